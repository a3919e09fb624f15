//! `pitfall audit`: what is already wrong in a live cluster.

use std::path::PathBuf;
use std::process::ExitCode;

use pitfall_check::{Inputs, Remark};
use pitfall_cluster::{Access, Reader};

use crate::judging;
use crate::terminal::Progress;

const AFTER_HELP: &str = "\
It only reads, and never requests a Secret. Kinds that you may not list are reported as skipped.

Exit codes:
  0  nothing reaches --fail-on
  1  something does
  2  the cluster, or a part of it, could not be read";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    #[command(flatten)]
    cluster: ClusterOptions,

    #[command(flatten)]
    judging: judging::Options,
}

#[derive(clap::Args)]
#[group(id = "cluster")]
pub struct ClusterOptions {
    /// The kubeconfig to use [default: kubectl's]
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,

    /// The context of the kubeconfig to use [default: the current one]
    #[arg(long, value_name = "NAME")]
    kube_context: Option<String>,
}

impl ClusterOptions {
    pub fn is_given(&self) -> bool {
        self.kubeconfig.is_some() || self.kube_context.is_some()
    }

    pub fn connect(self) -> anyhow::Result<Reader> {
        Reader::connect(&Access { kubeconfig: self.kubeconfig, context: self.kube_context })
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let judging = args.judging.load(Vec::new())?;
    let reader = args.cluster.connect()?;

    let mut inputs = Inputs::default();
    let progress = Progress::start("Listing kinds");
    let unread =
        reader.audit(judging.policies(), &mut inputs, |done, all| progress.update(done, all));
    drop(progress);

    let mut outcome = judging.check(&inputs);
    unread.add_to(&mut outcome);
    if outcome.objects == 0 && outcome.errors.is_empty() {
        outcome
            .errors
            .push(Remark::new("found no object that the policies judge and you may list"));
    }
    judging.finish(outcome)
}
