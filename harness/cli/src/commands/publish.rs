//! `pitfall publish`: the modules to a registry, and manifests pinned to them.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use pitfall_deploy::{Published, Release};
use pitfall_registry::{Artifact, Change, Destination, Options, Plan, Registry};

#[derive(clap::Args)]
pub struct Args {
    /// Where to push: each module becomes REGISTRY/PREFIX/<id>:v<version>
    #[arg(value_name = "REGISTRY/PREFIX")]
    destination: Destination,
    /// The folder of <id>.wasm modules
    #[arg(long, value_name = "DIR", default_value = "artifacts/wasm")]
    modules: PathBuf,
    /// Where to write manifests pinned to the digests [default: `published`, beside the modules' folder]
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Use HTTP, which sends the login in the clear
    #[arg(long, conflicts_with = "ca_file")]
    plain_http: bool,
    /// Also trust the authorities in this PEM file; may be repeated
    #[arg(long, value_name = "FILE")]
    ca_file: Vec<PathBuf>,
    /// Replace other bytes under an existing version tag
    #[arg(long)]
    force: bool,
    /// How long the registry may take over one request, or ask it to wait
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let artifacts = Artifact::all_in(&args.modules)?;
    let options = Options {
        plain_http: args.plain_http,
        ca_files: args.ca_file,
        timeout: Duration::from_secs(args.timeout),
    };
    let registry = Registry::new(&args.destination, &options)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;

    let plans = runtime.block_on(registry.plan(&artifacts, args.force))?;
    // A reader that goes away must not leave half a release behind.
    let mut printed = Ok(());
    for plan in &plans {
        runtime.block_on(registry.carry_out(plan))?;
        printed = printed.and_then(|()| print(&args.destination, plan));
    }

    let modules = plans.into_iter().map(|Plan { artifact, digest, .. }| {
        (artifact.id().into(), Published { version: artifact.version().into(), digest })
    });
    let release = Release::pinned(&args.destination.to_string(), modules.collect());
    // There are no manifests for other people's modules.
    if release.modules().next().is_some() {
        let output = args.output.unwrap_or_else(|| beside(&args.modules));
        write(&release, &output)?;
        writeln!(io::stderr(), "Manifests pinned to these digests are in {}", output.display())?;
    }
    printed?;
    Ok(ExitCode::SUCCESS)
}

fn print(destination: &Destination, plan: &Plan) -> io::Result<()> {
    let change = match plan.change {
        Change::Unchanged => "unchanged",
        Change::Pushed => "pushed",
        Change::Replaced => "replaced",
    };
    let repository = destination.repository(plan.artifact);
    writeln!(io::stdout(), "{change:<9} {repository}:{}@{}", plan.artifact.tag(), plan.digest)
}

fn beside(modules: &Path) -> PathBuf {
    modules.file_name().and(modules.parent()).unwrap_or(modules).join("published")
}

fn write(release: &Release, folder: &Path) -> anyhow::Result<()> {
    for (path, text) in pitfall_deploy::pinned_files(release) {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .with_context(|| {
            format!("the modules are published, but {} cannot be written", path.display())
        })?;
    }
    Ok(())
}
