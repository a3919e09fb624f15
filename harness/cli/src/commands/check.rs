use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::ensure;
use pitfall_check::{Outcome, Remark};
use pitfall_cluster::Unread;
use pitfall_project::{Paths, Project, RenderFlags, STDIN};

use super::audit::ClusterOptions;
use crate::judging;
use crate::terminal::{self, Progress};

const AFTER_HELP: &str = "\
Examples:
  pitfall check .                          every manifest, chart and kustomization here
  pitfall check . --since origin/main      only what this branch brings
  pitfall check web --values live.yaml     a chart, as it is installed
  pitfall check new.yaml --old live.yaml   a change, judged as an update

Exit codes:
  0  nothing reaches --fail-on
  1  something does
  2  input could not be read, or held no object";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// Files and folders to check, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The state before the change: objects found here are checked as updates
    #[arg(long, value_name = "PATH")]
    old: Vec<PathBuf>,

    /// Report only what has changed since this git revision, and render only that
    #[arg(long, value_name = "REV", conflicts_with_all = ["old", "live"])]
    since: Option<String>,

    /// Render each chart with this values file; may be repeated, and later ones override
    #[arg(long, value_name = "FILE", conflicts_with = "no_render")]
    values: Vec<PathBuf>,

    /// Render no chart and no kustomization
    #[arg(long)]
    no_render: bool,

    /// Let Helm and kustomize fetch remote dependencies and bases
    #[arg(long, conflicts_with = "no_render")]
    download: bool,

    /// More objects for policies to look up; they are not checked
    #[arg(long, value_name = "PATH")]
    context: Vec<PathBuf>,

    /// The file that standard input stands for, in reports, exclusions, suppressions and baselines
    #[arg(long, value_name = "NAME")]
    stdin_filename: Option<PathBuf>,

    /// The namespace of objects that name none [default: the kubeconfig's with --live, or unknown]
    #[arg(long, short, value_name = "NS", value_parser = namespace)]
    namespace: Option<String>,

    /// Take the old objects, and what policies look up, from a cluster
    #[arg(long, conflicts_with = "old")]
    live: bool,

    #[command(flatten)]
    cluster: ClusterOptions,

    /// Put quotes around numbers and booleans where a string belongs, in place
    #[arg(long)]
    fix: bool,

    /// Skip named files that are not Kubernetes objects, as in a folder
    #[arg(long)]
    skip_non_manifests: bool,

    /// Name each unit, file and document that was skipped
    #[arg(long, short)]
    verbose: bool,

    #[command(flatten)]
    judging: judging::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let paths = Paths {
        subjects: &args.paths,
        context: &args.context,
        old: &args.old,
        since: args.since.as_deref(),
        stdin_name: args.stdin_filename.as_deref(),
        skip_non_manifests: args.skip_non_manifests,
    };
    check_use_of_stdin(paths, args.fix)?;
    ensure!(args.live || !args.cluster.is_given(), "a cluster is read only with --live");
    let judging = args.judging.load(named_subjects(paths))?;
    let reader = args.live.then(|| args.cluster.connect()).transpose()?;

    // A bar would draw over what is being pasted.
    let is_pasted = readers_of_stdin(paths) > 0 && terminal::prompt_for("the manifests");
    let progress = (!is_pasted).then(|| Progress::start("Reading files"));
    let flags = RenderFlags {
        no_render: args.no_render,
        download: args.download,
        values: args.values,
        namespace: args.namespace.or_else(|| Some(reader.as_ref()?.default_namespace().into())),
    };
    let show = |activity, done, all| {
        if let Some(progress) = &progress {
            progress.turn_to(activity);
            progress.update(done, all);
        }
    };
    let mut project =
        Project::read(paths, &flags, judging.config(), pitfall_catalogue::all(), &show)?;
    if args.live || args.since.is_some() || !args.old.is_empty() {
        project.find_random_fields();
    }
    drop(progress);

    let mut unread = Unread::default();
    if let Some(reader) = reader {
        let progress = Progress::start("Reading the cluster");
        unread = reader.complete(judging.policies(), &mut project.inputs, |done, all| {
            progress.update(done, all);
        });
    }

    let mut outcome = judging.check_project(&project);
    if !args.fix {
        outcome.tally.fixable = project.fixable(&outcome);
    } else if project.fix(&outcome) {
        outcome = judging.check_project(&project);
    }
    project.account(&mut outcome);
    unread.add_to(&mut outcome);
    if args.verbose {
        outcome.notes.extend(project.inputs.unchecked());
        outcome.notes.extend(outcome.omissions.iter().map(|omission| omission.remark.clone()));
    }
    project.abandon();
    // A hook is handed whichever files changed, and a commit need not hold a manifest.
    let may_be_empty = args.skip_non_manifests || args.since.is_some() || !outcome.units.is_empty();
    if outcome.objects == 0 && outcome.errors.is_empty() && !may_be_empty {
        outcome.errors.push(no_objects(&named_subjects(paths), &outcome));
    }
    judging.finish(outcome)
}

fn namespace(name: &str) -> Result<String, &'static str> {
    let is_legal = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    if name.is_empty() || !name.bytes().all(is_legal) {
        return Err("a namespace is named with lower-case letters, digits and '-'");
    }
    pitfall_sdk::labels::value_fault(name).map_or_else(|| Ok(name.into()), Err)
}

/// The paths to be checked, with standard input by its name if it has one.
fn named_subjects(paths: Paths) -> Vec<PathBuf> {
    let named = |path: &PathBuf| match paths.stdin_name {
        Some(name) if path == Path::new(STDIN) => name.into(),
        _ => path.clone(),
    };
    paths.subjects.iter().map(named).collect()
}

fn reads_stdin(paths: &[PathBuf]) -> bool {
    paths.iter().any(|path| path == Path::new(STDIN))
}

fn readers_of_stdin(paths: Paths) -> usize {
    [paths.subjects, paths.context, paths.old]
        .into_iter()
        .filter(|paths| reads_stdin(paths))
        .count()
}

fn check_use_of_stdin(paths: Paths, fix: bool) -> anyhow::Result<()> {
    ensure!(
        readers_of_stdin(paths) <= 1,
        "standard input can be read only once; put the rest in a file"
    );
    ensure!(
        paths.since.is_none() || !reads_stdin(paths.subjects),
        "git has no earlier state of standard input; name the files, or use --old"
    );
    ensure!(
        paths.stdin_name.is_none() || reads_stdin(paths.subjects),
        "--stdin-filename names standard input, so give - as a path to check"
    );
    ensure!(
        !(fix && reads_stdin(paths.subjects)),
        "--fix edits files in place, so it cannot take standard input; name the source files"
    );
    Ok(())
}

fn no_objects(paths: &[PathBuf], outcome: &Outcome) -> Remark {
    let hint = if outcome.tally.excluded > 0 {
        "; see `exclude` in pitfall.toml"
    } else if paths.iter().any(|path| path.is_dir()) {
        "; in a folder, only .yaml, .yml and .json files that git does not ignore are read"
    } else {
        ""
    };
    let error = Remark::new(format!("found no Kubernetes object{hint}"));
    match paths {
        [only] => error.in_file(pitfall_project::name_of(only)),
        _ => error,
    }
}
