//! HTTPS, with a certificate that the server gets and renews by itself.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::http::Uri;
use axum::response::Redirect;
use futures_util::StreamExt;
use rustls_acme::caches::DirCache;
use rustls_acme::rustls::crypto::ring;
use rustls_acme::rustls::pki_types::CertificateDer;
use rustls_acme::rustls::pki_types::pem::PemObject;
use rustls_acme::rustls::{ClientConfig, RootCertStore, ServerConfig};
use rustls_acme::{AcmeConfig, AcmeState, EventError, EventOk, OrderError, is_tls_alpn_challenge};
use socket2::{Domain, Socket, Type};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::server::TlsStream;

use crate::listener::{self, PATIENCE, Peer};
use crate::options::Options;
use crate::{Server, database};

/// Let's Encrypt allows five failed checks of a domain in an hour.
const AFTER_A_FAILED_CHECK: Duration = Duration::from_secs(15 * 60);

pub struct Https {
    secure: TcpListener,
    plain: TcpListener,
    acme: AcmeState<io::Error>,
    domain: String,
    /// Where the site is, with no slash at the end.
    pub origin: String,
}

impl Https {
    pub fn listen(options: &Options, domain: &str) -> Result<Https> {
        let cache = options.data.join("certificates");
        database::make_private_folder(&cache).with_context(|| format!("cannot make {}", cache.display()))?;
        let mut config =
            AcmeConfig::new([domain]).directory(&options.acme_directory).cache(DirCache::new(cache));
        if let Some(root) = &options.acme_root {
            let client = client_trusting(root).with_context(|| format!("cannot use {}", root.display()))?;
            config = config.client_tls_config(client);
        }
        let (secure, plain) =
            (bind(options.bind, options.port.unwrap_or(443))?, bind(options.bind, options.http_port)?);
        let origin = match secure.local_addr()?.port() {
            443 => format!("https://{domain}"),
            port => format!("https://{domain}:{port}"),
        };
        Ok(Https { secure, plain, acme: config.state(), domain: domain.into(), origin })
    }

    pub async fn serve(self, server: Arc<Server>, routes: Router) {
        let configs = [self.acme.default_rustls_config(), self.acme.challenge_rustls_config()];
        let secure = listener::accept(server.clone(), self.secure, |stream, mut peer: Peer| {
            let (configs, routes) = (configs.clone(), routes.clone());
            peer.is_secure = true;
            async move {
                if let Ok(Ok(Some(stream))) = timeout(PATIENCE, shake_hands(stream, configs)).await {
                    listener::serve(stream, peer, routes).await;
                }
            }
        });
        let redirect = Router::new().fallback(async move |address: Uri| {
            let path = address.path_and_query().map(|it| it.as_str()).filter(|path| path.starts_with('/'));
            Redirect::permanent(&format!("{}{}", self.origin, path.unwrap_or("/")))
        });
        let plain = listener::accept(server, self.plain, |stream, peer| {
            listener::serve(stream, peer, redirect.clone())
        });
        tokio::join!(secure, plain, keep_certificate(self.acme, &self.domain));
    }
}

/// Returns no stream if it is the authority, which has come to see that the domain is ours.
async fn shake_hands(
    stream: TcpStream,
    [usual, for_the_authority]: [Arc<ServerConfig>; 2],
) -> io::Result<Option<TlsStream<TcpStream>>> {
    let handshake = LazyConfigAcceptor::new(Default::default(), stream).await?;
    if is_tls_alpn_challenge(&handshake.client_hello()) {
        return handshake.into_stream(for_the_authority).await?.shutdown().await.map(|()| None);
    }
    handshake.into_stream(usual).await.map(Some)
}

async fn keep_certificate(mut acme: AcmeState<io::Error>, domain: &str) {
    while let Some(event) = acme.next().await {
        match event {
            Ok(EventOk::DeployedCachedCert) => tracing::info!("the stored certificate is in use"),
            Ok(EventOk::DeployedNewCert) => tracing::info!("a new certificate is in use"),
            Ok(EventOk::CertCacheStore) => tracing::info!("the certificate is stored"),
            Ok(EventOk::AccountCacheStore) => {}
            Err(EventError::Order(error @ OrderError::Acme(_))) => tracing::error!(
                "no certificate was issued. Check that this machine can reach the internet, that its clock is \
                 right, and that the authority accepts the name {domain}. The cause: {error}"
            ),
            Err(EventError::Order(error)) => {
                tracing::error!(
                    "no certificate was issued, since the authority could not reach this server. Check that the \
                     A and AAAA records of {domain} point at this machine, and that no firewall, router or \
                     proxy stands before its port 443. Then restart, or wait 15 minutes. The cause: {error}"
                );
                sleep(AFTER_A_FAILED_CHECK).await;
            }
            Err(error) => tracing::error!("check the data folder's certificates/. The cause: {error}"),
        }
    }
}

#[expect(deprecated, reason = "ring has no post-quantum keys, but the alternative takes minutes to compile")]
fn client_trusting(root: &Path) -> Result<Arc<ClientConfig>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(root)? {
        roots.add(certificate?)?;
    }
    ensure!(!roots.is_empty(), "it holds no certificate in PEM");
    let builder = ClientConfig::builder_with_provider(ring::default_provider().into());
    Ok(builder
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth()
        .into())
}

/// By default it listens on IPv6 too, where the machine has that, since a domain may point at either.
fn bind(address: Option<IpAddr>, port: u16) -> Result<TcpListener> {
    let open = |ip: IpAddr| {
        let address = SocketAddr::new(ip, port);
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        if ip.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // On Windows this would let two programs share the port.
        socket.set_reuse_address(cfg!(unix))?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        socket.listen(1024)?;
        TcpListener::from_std(socket.into())
    };
    match address {
        Some(ip) => open(ip),
        None => open(Ipv6Addr::UNSPECIFIED.into()).or_else(|_| open(Ipv4Addr::UNSPECIFIED.into())),
    }
    .with_context(|| {
        format!("cannot listen on port {port}: stop any other web server, and see that this one may use ports below 1024")
    })
}
