//! Accepting connections, bounding what each may hold, and letting them finish.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use crate::tls;

/// Further clients wait in the kernel's backlog.
const MAX_CONNECTIONS: usize = 2048;
/// Longer than the 90 s for which the API server keeps an idle connection. Closing first could
/// lose a review that it is just sending.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);
/// Inside a pod's default grace period of 30 s.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_HEAD_BYTES: usize = 64 << 10;

pub(crate) struct Listener {
    socket: TcpListener,
    addr: SocketAddr,
    tls: Option<tls::Current>,
    patience: Duration,
}

impl Listener {
    pub fn new(
        socket: TcpListener,
        tls: Option<tls::Current>,
        patience: Duration,
    ) -> std::io::Result<Self> {
        Ok(Self { addr: socket.local_addr()?, socket, tls, patience })
    }

    pub fn addr(&self) -> SocketAddr {
        self.addr
    }

    pub async fn serve(self, router: Router, stop: impl Future<Output = ()>) {
        let connections = GracefulShutdown::new();
        tokio::select! {
            () = self.accept(&router, &connections) => {}
            () = stop => {}
        }
        drop(self.socket);
        if timeout(DRAIN_TIMEOUT, connections.shutdown()).await.is_err() {
            tracing::warn!("gave up waiting for open connections");
        }
    }

    async fn accept(&self, router: &Router, connections: &GracefulShutdown) {
        let slots = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        while let Ok(slot) = slots.clone().acquire_owned().await {
            let (stream, peer) = match self.socket.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    // Most likely no file descriptor is left, which passes.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            let connection = Connection {
                peer,
                router: router.clone(),
                shutdown: connections.watcher(),
                patience: self.patience,
            };
            let tls = self.tls.as_ref().map(|tls| TlsAcceptor::from(tls.borrow().clone()));
            tokio::spawn(async move {
                connection.open(stream, tls).await;
                drop(slot);
            });
        }
    }
}

struct Connection {
    peer: SocketAddr,
    router: Router,
    shutdown: Watcher,
    patience: Duration,
}

impl Connection {
    async fn open(self, stream: TcpStream, tls: Option<TlsAcceptor>) {
        let peer = self.peer;
        if let Err(error) = stream.set_nodelay(true) {
            tracing::debug!(%peer, %error, "cannot set TCP_NODELAY");
        }
        let Some(tls) = tls else { return self.serve(stream).await };
        match timeout(self.patience, tls.accept(stream)).await {
            Ok(Ok(stream)) => self.serve(stream).await,
            // A TCP probe.
            Ok(Err(error)) if error.kind() == std::io::ErrorKind::UnexpectedEof => {}
            Ok(Err(error)) => tracing::warn!(%peer, %error, "TLS handshake failed"),
            Err(_) => tracing::warn!(%peer, "TLS handshake timed out"),
        }
    }

    async fn serve(self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) {
        let has_asked = Arc::new(AtomicBool::new(false));
        let (router, asked) = (TowerToHyperService::new(self.router), has_asked.clone());
        let service = service_fn(move |request| {
            asked.store(true, Ordering::Relaxed);
            router.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE_TIMEOUT)
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        let mut connection = pin!(self.shutdown.watch(connection));
        // hyper has one timeout for slow headers and for idling, so the first request gets its own.
        let ended = match timeout(self.patience, &mut connection).await {
            Ok(ended) => ended,
            Err(_) if has_asked.load(Ordering::Relaxed) => connection.await,
            Err(_) => return tracing::debug!(peer = %self.peer, "no request came"),
        };
        if let Err(error) = ended {
            tracing::debug!(peer = %self.peer, %error, "connection ended");
        }
    }
}
