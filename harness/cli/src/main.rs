//! The `pitfall` command.

mod commands;
mod judging;
mod manual;
mod terminal;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// A check is mostly small allocations, on several threads, and this is faster at them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ABOUT: &str = "\
Catches Kubernetes mistakes that the API server accepts, or blames on the wrong
thing.

A policy is a built-in set of checks on one subject. Each kind of mistake that
it finds has a code, written POLICY/CODE, as in selector-values/not-a-string.";

const EXAMPLES: &str = "\
Examples:
  pitfall check .                            Check a repository
  pitfall audit                              Check kubectl's current cluster
  kubectl get events -A | pitfall explain -  Explain the errors in a log
  pitfall explain 'field is immutable'       Explain a pasted error
  pitfall explain webhook-deadlock           Read about a policy
  pitfall check --help                       See the options of a command";

#[derive(Parser)]
#[command(name = "pitfall", version, about = ABOUT, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Exit code 1 is for answers: a finding, a failed case, an unknown error text.
const COULD_NOT_RUN: u8 = 2;

fn main() -> ExitCode {
    Cli::parse().command.run().unwrap_or_else(|error| {
        if !is_closed_pipe(&error) {
            let text = pitfall_sdk::text::printable_lines(&format!("{error:#}"));
            // Nowhere is left to report a failure to write this.
            let _ = writeln!(std::io::stderr(), "error: {text}");
        }
        ExitCode::from(COULD_NOT_RUN)
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
