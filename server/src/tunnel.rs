//! A Cloudflare quick tunnel, which gives a server that has no domain a public address for one evening.

use std::net::SocketAddr;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use tokio::io::{self, AsyncBufReadExt, BufReader};
use tokio::process::{Child, ChildStderr, Command};
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it closes the tunnel.
pub struct Tunnel {
    process: Child,
    /// Where the site is, with no slash at the end.
    pub origin: String,
}

impl Tunnel {
    pub async fn open(to: SocketAddr) -> Result<Tunnel> {
        let mut process = Command::new("cloudflared")
            .args(["tunnel", "--no-autoupdate", "--url", &format!("http://{to}")])
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .context(
                "--share needs Cloudflare's cloudflared on PATH, and it could not be started; \
                Cloudflare offers it at https://github.com/cloudflare/cloudflared/releases",
            )?;
        let mut log = BufReader::new(process.stderr.take().context("cloudflared has no log")?);
        let origin =
            timeout(PATIENCE, read_origin(&mut log)).await.context("cloudflared gave no address")??;
        // The rest of its log could hold visitors' addresses and tables' codes.
        tokio::spawn(async move { io::copy(&mut log, &mut io::sink()).await });
        Ok(Tunnel { process, origin })
    }

    /// Waits until the tunnel closes by itself.
    pub async fn failure(&mut self) -> anyhow::Error {
        let _ = self.process.wait().await;
        anyhow!("cloudflared has stopped, so the link no longer works; start again for a new one")
    }
}

async fn read_origin(log: &mut BufReader<ChildStderr>) -> Result<String> {
    // An error quotes the service's own address too, but that has a path.
    let is_origin = |word: &&str| word.starts_with("https://") && word.ends_with(".trycloudflare.com");
    let (mut lines, mut last) = (log.lines(), String::new());
    while let Some(line) = lines.next_line().await? {
        if let Some(origin) = line.split_whitespace().find(is_origin) {
            return Ok(origin.into());
        }
        last = line;
    }
    bail!("cloudflared stopped before it gave an address. Its last words were: {last}")
}
