//! How much each address and each socket has asked for lately. None of it is stored.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::options::Limits;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// A count that goes back to zero when its period is over.
pub struct Quota {
    most: u32,
    period: Duration,
    used: u32,
    since: Instant,
}

impl Quota {
    pub fn new(most: u32, period: Duration) -> Quota {
        Quota { most, period, used: 0, since: Instant::now() }
    }

    fn used(&self) -> u32 {
        if self.since.elapsed() < self.period { self.used } else { 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.used() >= self.most
    }

    /// Uses one, and returns false if there was none left.
    pub fn take(&mut self) -> bool {
        if self.used() == 0 {
            (self.used, self.since) = (0, Instant::now());
        }
        self.used = self.used.saturating_add(1);
        self.used <= self.most
    }
}

pub struct Usage {
    pub sockets: u32,
    pub failed_joins: Quota,
    pub tables: Quota,
}

pub struct Addresses {
    limits: Limits,
    usage: Mutex<HashMap<IpAddr, Usage>>,
}

impl Addresses {
    pub fn new(limits: Limits) -> Addresses {
        Addresses { limits, usage: Mutex::default() }
    }

    pub fn with<T>(&self, address: IpAddr, change: impl FnOnce(&mut Usage) -> T) -> T {
        let unused = || Usage {
            sockets: 0,
            failed_joins: Quota::new(self.limits.max_failed_joins, MINUTE),
            tables: Quota::new(self.limits.max_tables_per_address, HOUR),
        };
        change(
            self.usage
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(household(address))
                .or_insert_with(unused),
        )
    }

    /// Counts a socket for as long as the result is kept, unless the address has too many.
    pub fn admit(&self, address: IpAddr) -> Option<Admission<'_>> {
        let count = self.with(address, |usage| {
            usage.sockets += 1;
            usage.sockets
        });
        let admission = Admission { addresses: self, address };
        (count <= self.limits.max_sockets_per_address).then_some(admission)
    }

    pub fn forget_old(&self) {
        let mut usage = self.usage.lock().unwrap_or_else(PoisonError::into_inner);
        usage
            .retain(|_, usage| usage.sockets > 0 || usage.failed_joins.used() > 0 || usage.tables.used() > 0);
    }
}

pub struct Admission<'a> {
    addresses: &'a Addresses,
    address: IpAddr,
}

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        self.addresses.with(self.address, |usage| usage.sockets -= 1);
    }
}

/// A home on IPv6 is given 2⁶⁴ addresses, which count as one.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
