//! `pitfall run`: one module on one AdmissionReview.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use pitfall_cases::input;
use pitfall_host::cluster::{Cluster, Manifests, NoCluster};
use pitfall_host::{AdmissionRequest, Host, Sandbox};
use pitfall_sdk::text::{printable, printable_lines};

#[derive(clap::Args)]
pub struct Args {
    /// A Kubewarden waPC module
    module: PathBuf,
    /// An AdmissionReview or a bare AdmissionRequest, in JSON; - for standard input
    review: PathBuf,
    /// The policy's settings, in YAML or JSON
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Manifests that make up the whole cluster, for look-ups; without any, look-ups fail
    #[arg(long, value_name = "PATH")]
    context: Vec<PathBuf>,
    /// Make look-ups of a kind, such as Deployment, fail as they do in an outage
    #[arg(long, value_name = "KIND", requires = "context")]
    fail_lookups: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let request = read_request(&args.review).with_context(|| args.review.display().to_string())?;
    let settings = args.settings.as_deref().map(input::mapping).transpose()?.unwrap_or_default();
    let cluster = read_cluster(&args.context, args.fail_lookups)?;
    let module = Host::new()?.load(&args.module)?;
    let sandbox = Sandbox::new(cluster, module.declared_lookups());
    (module.validate_settings(&settings, sandbox.limits()))
        .context("the module failed to validate its settings")?
        .map_err(|reason| anyhow!("the module refused its settings: {reason}"))?;

    let call = module.validate(&request, &settings, &sandbox);
    let mut notes = io::stderr().lock();
    for line in &call.logs {
        writeln!(notes, "log: {}", printable(line))?;
    }
    for kind in call.undeclared_lookups(&module) {
        let kind = printable(&kind.to_string());
        writeln!(notes, "note: refused a look-up of {kind}, which the module's metadata lacks")?;
    }
    if let Err(failure) = &call.result {
        writeln!(notes, "note: the module failed: {}", printable_lines(&failure.to_string()))?;
    }
    let response = call.result.unwrap_or_else(|failure| failure.denial(&request.uid));
    writeln!(io::stdout(), "{:#}", response.to_review())?;
    Ok(ExitCode::SUCCESS)
}

fn read_request(path: &Path) -> anyhow::Result<AdmissionRequest> {
    let mut json = Vec::new();
    match path == "-" {
        true => io::stdin().read_to_end(&mut json)?,
        false => std::fs::File::open(path)?.read_to_end(&mut json)?,
    };
    input::request(&json).map_err(anyhow::Error::msg)
}

fn read_cluster(paths: &[PathBuf], failing: Vec<String>) -> anyhow::Result<Arc<dyn Cluster>> {
    if paths.is_empty() {
        return Ok(Arc::new(NoCluster("no --context was given".into())));
    }
    Ok(Arc::new(Manifests::new(input::objects_in_all(paths)?).failing(failing)))
}
