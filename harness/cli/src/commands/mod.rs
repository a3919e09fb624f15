//! One file for each subcommand.

mod audit;
mod check;
mod completions;
mod explain;
mod list;
mod publish;
mod run;
mod serve;
mod test;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find mistakes in manifests, Helm charts and kustomizations
    Check(check::Args),
    /// Find what is broken in a live cluster, without writing to it
    Audit(audit::Args),
    /// Say what an error really means, or describe a policy or a code
    Explain(explain::Args),
    /// List the policies, and where each runs
    List(list::Args),
    /// Print a script that completes these commands in your shell
    Completions(completions::Args),
    /// For installers: serve the policies to a cluster, to judge writes
    Serve(serve::Args),
    /// For installers: push the policies, image and chart to a registry
    Publish(publish::Args),
    /// For policy authors: try a compiled policy on a recorded request
    Run(run::Args),
    /// For policy authors: try compiled policies on folders of examples
    Test(test::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Check(args) => check::run(args),
            Self::Audit(args) => audit::run(args),
            Self::Explain(args) => explain::run(args),
            Self::List(args) => list::run(args),
            Self::Run(args) => run::run(args),
            Self::Test(args) => test::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Publish(args) => publish::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}
