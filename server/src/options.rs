//! The command line.

use std::net::IpAddr;
use std::path::PathBuf;

use axum::http::Uri;
use bayou_club::internal::friends::{TableCode, TableLimits};
use clap::{Args, Parser, Subcommand};

/// Serves Bayou Club, and hosts its tables for friends.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    #[command(subcommand)]
    pub chore: Option<Chore>,
    /// The port to listen on. It is 8080, or 443 with --domain. With 0, the system picks a free one.
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Listens on this address, and not on localhost alone. With no address, it listens on all of them.
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "0.0.0.0")]
    #[arg(value_parser = read_bind)]
    pub bind: Option<IpAddr>,
    /// Opens a Cloudflare tunnel, and prints its public link. It needs cloudflared on PATH.
    #[arg(long, conflicts_with_all = ["bind", "domain"])]
    pub share: bool,
    /// Serves HTTPS at this name, with a certificate from Let's Encrypt, whose terms you thereby accept.
    #[arg(long, value_name = "NAME", value_parser = read_domain)]
    pub domain: Option<String>,
    /// With --domain, the port that sends browsers on to HTTPS.
    #[arg(long, default_value_t = 80, value_name = "N", requires = "domain")]
    pub http_port: u16,
    /// With --domain, the directory of the authority that issues the certificate.
    #[arg(long, default_value = "https://acme-v02.api.letsencrypt.org/directory", value_name = "URL")]
    #[arg(requires = "domain")]
    pub acme_directory: String,
    /// The certificate, in PEM, that a private authority's directory is to be trusted by.
    #[arg(long, value_name = "FILE", requires = "domain")]
    pub acme_root: Option<PathBuf>,
    /// The folder for the database. It is made if it is missing.
    #[arg(long, global = true, default_value = "data", value_name = "DIR")]
    pub data: PathBuf,
    /// The built site. By default it is the one inside this program, or dist if there is none.
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// The first character of this server's table codes, by which a proxy tells servers apart.
    #[arg(long, default_value_t = 'A', value_name = "CHARACTER", value_parser = read_name)]
    pub name: char,
    /// A proxy whose X-Forwarded-For header is believed. It may be given more than once.
    #[arg(long, value_name = "ADDRESS")]
    pub trust_proxy: Vec<IpAddr>,
    /// An origin besides the server's own that may open sockets, such as https://cards.example.
    #[arg(long, value_name = "ORIGIN", value_parser = read_origin)]
    pub allow_origin: Vec<String>,
    #[command(flatten, next_help_heading = "Limits")]
    pub limits: Limits,
}

#[derive(Subcommand)]
pub enum Chore {
    /// Copies the database to a file that only you can read. It is safe while the server runs.
    Backup { file: PathBuf },
    /// Puts a backup in the database's place, and keeps the old one beside it. Stop the server first.
    Restore { file: PathBuf },
}

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The largest message, in bytes.
    #[arg(long, default_value_t = 4096, value_name = "N")]
    pub max_message_bytes: usize,
    /// The most messages from one socket in a second.
    #[arg(long, default_value_t = 60, value_name = "N")]
    pub max_messages_per_second: u32,
    /// The most characters in a name. A seat has room for 12.
    #[arg(long, default_value_t = 12, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=12))]
    pub max_name_length: u8,
    /// The most people who may watch one table.
    #[arg(long, default_value_t = 20, value_name = "N")]
    pub max_spectators: usize,
    /// The most wrong codes from one address in a minute.
    #[arg(long, default_value_t = 10, value_name = "N")]
    pub max_failed_joins: u32,
    /// The most tables that one address may open in an hour.
    #[arg(long, default_value_t = 30, value_name = "N")]
    pub max_tables_per_address: u32,
    /// The most sockets that one address may have open. With --share it is 40, since a tunnel takes only 200.
    #[arg(default_value_if("share", "true", "40"))]
    #[arg(long, default_value_t = 200, value_name = "N")]
    pub max_sockets_per_address: u32,
    /// The most connections that may be open at once, sockets included.
    #[arg(long, default_value_t = 20_000, value_name = "N")]
    pub max_connections: u32,
}

impl Limits {
    pub fn of_a_table(self) -> TableLimits {
        TableLimits { most_watchers: self.max_spectators, longest_name: self.max_name_length.into() }
    }
}

fn read_name(text: &str) -> Result<char, &'static str> {
    let name = text.to_ascii_uppercase().parse().ok().filter(|&letter| TableCode::can_name_a_server(letter));
    name.ok_or("it must be one digit, or one letter other than I, L, O and U")
}

fn read_bind(text: &str) -> Result<IpAddr, &'static str> {
    let address = if text == "localhost" { "127.0.0.1" } else { text };
    address.parse().or(Err("it must be one of this machine's IP addresses, such as 192.168.1.20"))
}

/// A page's whole address will do, since a browser names only its start.
fn read_origin(text: &str) -> Result<String, &'static str> {
    if text == "null" {
        return Ok(text.into());
    }
    let address = text.split('#').next().and_then(|address| address.parse::<Uri>().ok()).unwrap_or_default();
    let parts = address.scheme_str().zip(address.authority()).filter(|(_, host)| !host.host().contains('*'));
    let (scheme, host) = parts.ok_or("it must be one site with its scheme, such as https://games.example")?;
    let usual_port = if scheme == "https" { ":443" } else { ":80" };
    Ok(format!("{scheme}://{}", host.as_str().trim_end_matches(usual_port)))
}

fn read_domain(text: &str) -> Result<String, &'static str> {
    let name = text.trim_start_matches("https://").trim_end_matches(['/', '.']).to_ascii_lowercase();
    let is_label =
        |label: &str| !label.is_empty() && label.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    match name.split('.').all(is_label) && name.parse::<IpAddr>().is_err() {
        true => Ok(name),
        false => {
            Err("it must be a name such as cards.example, with no port or path, and any accents in Punycode")
        }
    }
}
