//! `pitfall test`: case folders against the modules.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use pitfall_cases::{CASE_FILE, Case};
use pitfall_host::{Host, Limits};
use pitfall_sdk::text::{printable, printable_lines};

#[derive(clap::Args)]
pub struct Args {
    /// Case folders, or folders to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// The folder that holds a <policy>.wasm for each case
    #[arg(long, value_name = "DIR", default_value = "artifacts/wasm")]
    modules: PathBuf,
    /// Write the responses of each case whose verdicts hold to its responses.snap
    #[arg(long)]
    bless: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut folders = BTreeSet::new();
    for path in &args.paths {
        let found = pitfall_cases::find(path)?;
        ensure!(!found.is_empty(), "{}: no {CASE_FILE} is there or below", path.display());
        folders.extend(found);
    }
    let mut by_module = BTreeMap::<_, Vec<_>>::new();
    for folder in &folders {
        let case = Case::load(folder)?;
        let module = case.module_in(&args.modules);
        ensure!(
            module.exists(),
            "{} needs {}, which is missing; build it, or name its folder with --modules",
            folder.display(),
            module.display()
        );
        by_module.entry(module).or_default().push(case);
    }

    let run = if args.bless { Case::bless } else { Case::run };
    let (host, mut out, mut failed) = (Host::new()?, io::stdout().lock(), 0);
    for (module, cases) in by_module {
        let module = host.load(&module)?;
        for case in cases {
            let outcome = run(&case, &module, Limits::default())?;
            let status = match (outcome.problems.is_empty(), outcome.blessed) {
                (false, _) => "FAILED",
                (true, true) => "blessed",
                (true, false) => "ok",
            };
            writeln!(out, "{status:7} {}", printable(&case.folder.display().to_string()))?;
            for problem in &outcome.problems {
                let text = printable_lines(problem.trim_end()).replace('\n', "\n    ");
                writeln!(out, "  {text}")?;
            }
            failed += usize::from(!outcome.problems.is_empty());
        }
    }
    writeln!(out, "\n{} passed, {failed} failed", folders.len() - failed)?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
