//! `pitfall test`: case folders against the modules, and against the linked policies.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use pitfall_cases::{CASE_FILE, Case, Outcome, Snapshot};
use pitfall_host::{Host, Limits, Module};
use pitfall_sdk::text::{printable, printable_lines};

#[derive(clap::Args)]
pub struct Args {
    /// Case folders, or folders to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// The folder that holds a <policy>.wasm for each case
    #[arg(long, value_name = "DIR", default_value = "artifacts/wasm")]
    modules: PathBuf,
    /// Write the responses of each case whose verdicts hold to its snapshots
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
            module.exists() || !case.has_admission_checks(),
            "{} needs {}, which is missing; build it, or name its folder with --modules",
            folder.display(),
            module.display()
        );
        by_module.entry(module).or_default().push(case);
    }

    let snapshot = if args.bless { Snapshot::Bless } else { Snapshot::Compare };
    let (host, mut out, mut failed) = (Host::new()?, io::stdout().lock(), 0);
    for (module, cases) in by_module {
        let is_needed = cases.iter().any(Case::has_admission_checks);
        let module = is_needed.then(|| host.load(&module)).transpose()?;
        for case in cases {
            let outcome = run_case(&case, module.as_ref(), snapshot)?;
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

fn run_case(case: &Case, module: Option<&Module>, snapshot: Snapshot) -> anyhow::Result<Outcome> {
    let mut outcome = match module {
        Some(module) => case.run_module(module, Limits::default(), snapshot)?,
        None => Outcome::default(),
    };
    if case.has_offline_checks() {
        let policy = pitfall_catalogue::find(&case.policy).with_context(|| {
            let (folder, id) = (case.folder.display(), printable(&case.policy));
            format!("{folder}: `files` and `audit` need a built-in policy, and {id} is none")
        })?;
        let offline = case.run_offline(policy, snapshot)?;
        outcome.problems.extend(offline.problems);
        outcome.blessed |= offline.blessed;
    }
    Ok(outcome)
}
