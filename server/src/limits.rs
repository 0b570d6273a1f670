//! How much each address and each socket has asked for lately. None of it is stored.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::options::Limits;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);
/// An address may have this many connections besides its sockets, over which its browsers load the site.
const SPARE_CONNECTIONS: u32 = 100;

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

/// Keeps a warning that visitors can cause from filling the log.
pub struct OnceAMinute(Mutex<Option<Instant>>);

impl OnceAMinute {
    pub const fn new() -> OnceAMinute {
        OnceAMinute(Mutex::new(None))
    }

    pub fn is_due(&self) -> bool {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = last.is_none_or(|last| last.elapsed() >= MINUTE);
        if is_due {
            *last = Some(Instant::now());
        }
        is_due
    }
}

pub struct Usage {
    connections: u32,
    sockets: u32,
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
            connections: 0,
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

    pub fn admit_socket(self: &Arc<Self>, address: IpAddr) -> Option<Admission> {
        self.admit(address, |usage| &mut usage.sockets, self.limits.max_sockets_per_address)
    }

    pub fn admit_connection(self: &Arc<Self>, address: IpAddr) -> Option<Admission> {
        let most = self.limits.max_sockets_per_address.saturating_add(SPARE_CONNECTIONS);
        self.admit(address, |usage| &mut usage.connections, most)
    }

    /// Counts one more for as long as the result is kept, unless the address has too many.
    fn admit(self: &Arc<Self>, address: IpAddr, count: Count, most: u32) -> Option<Admission> {
        let held = self.with(address, |usage| {
            *count(usage) += 1;
            *count(usage)
        });
        let admission = Admission { addresses: self.clone(), address, count };
        (held <= most).then_some(admission)
    }

    pub fn forget_old(&self) {
        let mut usage = self.usage.lock().unwrap_or_else(PoisonError::into_inner);
        usage.retain(|_, usage| {
            [usage.connections, usage.sockets, usage.failed_joins.used(), usage.tables.used()] != [0; 4]
        });
    }
}

type Count = fn(&mut Usage) -> &mut u32;

pub struct Admission {
    addresses: Arc<Addresses>,
    address: IpAddr,
    count: Count,
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.addresses.with(self.address, |usage| *(self.count)(usage) -= 1);
    }
}

/// A home on IPv6 is given 2⁶⁴ addresses, which count as one.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
