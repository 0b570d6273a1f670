//! What the server prints when it starts.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::path::{self, Path};

use qrcodegen::{QrCode, QrCodeEcc};

/// A scanner needs this many light squares round a code.
const MARGIN: i32 = 4;

/// `public` is the origin at which others reach the server, if there is one besides its own.
pub fn print(origin: &str, public: Option<&str>, data: &Path) {
    let data = path::absolute(data).unwrap_or(data.into());
    let mut banner = format!("Bayou Club is at {origin}/\nIt keeps its tables in {}\n", data.display());
    if let Some(public) = public {
        banner += &format!("Friends can join at {public}/\n{}", qr_code(&format!("{public}/")));
    }
    // Whoever started the server may have stopped reading.
    let _ = io::stdout().write_all(banner.as_bytes());
}

/// The origin at which this machine reaches a listener.
pub fn own_origin(listening: SocketAddr) -> String {
    let ip = if listening.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { listening.ip() };
    format!("http://{}", SocketAddr::new(ip, listening.port()))
}

/// The origin at which other machines on the network reach a listener, if they can.
pub fn network_origin(listening: SocketAddr) -> Option<String> {
    let ip = if listening.ip().is_unspecified() { address_on_the_network()? } else { listening.ip() };
    (!ip.is_loopback()).then(|| own_origin(SocketAddr::new(ip, listening.port())))
}

/// Asks the system which address it would send from. Connecting a UDP socket sends nothing.
fn address_on_the_network() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    // This address is set aside for examples, and belongs to no machine.
    let ip = socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).and_then(|()| socket.local_addr());
    ip.inspect_err(|_| tracing::warn!("this machine seems to be on no network")).ok().map(|it| it.ip())
}

/// Each character draws two squares. A terminal is asked for black on white, whatever its theme.
fn qr_code(text: &str) -> String {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return String::new() };
    let (start, end) = if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let places = || -MARGIN..code.size() + MARGIN;
    let pair = |x, y| {
        [' ', '▀', '▄', '█'][usize::from(code.get_module(x, y)) + 2 * usize::from(code.get_module(x, y + 1))]
    };
    let row = |y| format!("{start}{}{end}\n", places().map(|x| pair(x, y)).collect::<String>());
    places().step_by(2).map(row).collect()
}
