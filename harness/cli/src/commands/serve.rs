//! `pitfall serve`: modules over TLS, for the API server and for Gatekeeper.

use std::net::SocketAddr;
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::PathBuf;
use std::pin::pin;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use pitfall_cases::input;
use pitfall_cluster::{Access, Watches};
use pitfall_host::cluster::{Cluster, Kind, List, Manifests, NoCluster};
use pitfall_host::{Budget, Limits};
use pitfall_server::{Config, Server, TlsFiles};
use tracing_subscriber::EnvFilter;

/// Longer than any webhook of ours waits for its answer.
const PATIENCE: Duration = Duration::from_secs(5);
/// With the buffers of every connection, requests then take under 512 MiB.
const DEFAULT_BUDGET_MIB: usize = 320;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of modules: each ID.wasm is served as the policy ID
    #[arg(long, value_name = "DIR", required_unless_present = "policies")]
    modules: Option<PathBuf>,
    /// Policies with settings, in the format of policy-server's policies.yml
    #[arg(long, value_name = "FILE")]
    policies: Option<PathBuf>,
    /// Where to listen; port 0 takes a free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8443", value_parser = address)]
    addr: SocketAddr,
    /// Also serve /healthz, /readyz and /metrics here, without TLS
    #[arg(long, value_name = "HOST:PORT", value_parser = address)]
    health_addr: Option<SocketAddr>,
    /// The server's certificate chain, in PEM
    #[arg(long, value_name = "FILE")]
    cert_file: PathBuf,
    /// Its private key, in PEM
    #[arg(long, value_name = "FILE")]
    key_file: PathBuf,
    /// Admit only clients with a certificate from this CA; may be repeated
    #[arg(long, value_name = "FILE")]
    client_ca_file: Vec<PathBuf>,
    /// Answer look-ups from these manifests, as if they were the whole cluster
    #[arg(long, value_name = "PATH", conflicts_with = "kubeconfig")]
    context: Vec<PathBuf>,
    /// The cluster that answers look-ups [default: kubectl's, or else the pod's own]
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// Save each review in this folder as a case, with Secret data redacted
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// How long a module may run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = timeout)]
    policy_timeout: Duration,
    /// How much memory one run of a module may take
    #[arg(long, value_name = "MIB", default_value = "256")]
    memory_limit: NonZeroU16,
    /// How much memory all requests and their modules may take together; the excess gets a 503
    /// [default: 320, or a quarter more than --memory-limit]
    #[arg(long, value_name = "MIB")]
    memory_budget: Option<NonZeroU16>,
    /// How many requests each policy judges at once
    #[arg(long, value_name = "N", default_value = "8")]
    workers: NonZeroU16,
    /// How long to go on serving after SIGTERM, with /readyz failing
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = seconds)]
    shutdown_delay: Duration,
    /// The least that is logged; debug adds the requests that pass
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    #[arg(value_parser = ["error", "warn", "info", "debug"])]
    log_level: String,
    #[arg(long, value_name = "FORMAT", default_value = "json")]
    log_format: LogFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Json,
    Text,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    start_logging(&args.log_level, args.log_format);
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(serve(args));
    // Whatever is still compiling or running has nobody left to answer.
    runtime.shutdown_background();
    served.map(|()| ExitCode::SUCCESS)
}

async fn serve(args: Args) -> anyhow::Result<()> {
    // First, since a container's first process ignores the signals that it does not handle.
    let mut stop = pin!(stop_signal()?);
    let budget = budget(&args)?;
    let (cluster, watches) = cluster(&args).await?;
    let starting = Server::bind(Config {
        modules: args.modules,
        policies: args.policies,
        addr: args.addr,
        health_addr: args.health_addr,
        tls: TlsFiles { cert: args.cert_file, key: args.key_file, client_cas: args.client_ca_file },
        cluster,
        limits: Limits {
            deadline: args.policy_timeout,
            memory: usize::from(args.memory_limit.get()) << 20,
        },
        budget,
        workers: NonZeroUsize::from(args.workers).get(),
        patience: PATIENCE,
        shutdown_delay: args.shutdown_delay,
        record: args.record,
    });
    let server = tokio::select! {
        server = starting => server?,
        () = &mut stop => return Ok(()),
    };
    if let Some(watches) = watches {
        expected_lookups(&server).for_each(|query| watches.warm(&query));
    }
    server.run(stop).await;
    Ok(())
}

fn budget(args: &Args) -> anyhow::Result<Budget> {
    let one_run = usize::from(args.memory_limit.get());
    let mebibytes = match args.memory_budget {
        Some(given) => given.get().into(),
        None => DEFAULT_BUDGET_MIB.max(one_run + one_run / 4),
    };
    anyhow::ensure!(mebibytes > one_run, "--memory-budget must exceed --memory-limit ({one_run})");
    Ok(Budget::new(mebibytes << 20))
}

async fn cluster(args: &Args) -> anyhow::Result<(Arc<dyn Cluster>, Option<Arc<Watches>>)> {
    if !args.context.is_empty() {
        return Ok((Arc::new(Manifests::new(input::objects_in_all(&args.context)?)), None));
    }
    match Watches::new(&Access { kubeconfig: args.kubeconfig.clone(), context: None }).await {
        Ok(watches) => {
            let watches = Arc::new(watches);
            Ok((watches.clone(), Some(watches)))
        }
        Err(error) if args.kubeconfig.is_some() => Err(error),
        Err(error) => {
            tracing::warn!(error = format!("{error:#}"), "every look-up will fail");
            Ok((Arc::new(NoCluster("the server has no kubeconfig and no --context".into())), None))
        }
    }
}

/// The lists that Pitfall's own modules ask for. Other modules' watches start on first use.
fn expected_lookups(server: &Server) -> impl Iterator<Item = List> {
    server.grants().flat_map(|(module, granted)| {
        let ours = pitfall_catalogue::find_module(module).into_iter();
        (ours.flat_map(|module| module.lookups()))
            .map(|lookup| List {
                label_selector: lookup.label_selector(),
                field_masks: Some(lookup.fields.iter().map(|field| (*field).into()).collect()),
                ..List::all(Kind::new(lookup.api.api_version, lookup.api.kind))
            })
            .filter(|query| granted.contains(&query.kind))
    })
}

/// Only Pitfall's own events: the libraries below it log what they fail to parse.
fn start_logging(level: &str, format: LogFormat) {
    let logs = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(format!("pitfall={level}")))
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false);
    match format {
        LogFormat::Json => logs.json().flatten_event(true).init(),
        LogFormat::Text => logs.init(),
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let found = std::net::ToSocketAddrs::to_socket_addrs(text).map_err(|error| error.to_string());
    found?.min_by_key(SocketAddr::is_ipv6).ok_or("the host has no address".into())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to 3600")
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|timeout| !timeout.is_zero()).ok_or("it must be more than 0")
}
