//! What a control plane does with the cases, and what `pitfall` says of the objects that it makes.

mod entries;
mod live;
mod placement;
mod run;
mod settled;
mod snapshot;
mod twins;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pitfall_cases::Case;
use rayon::prelude::*;

use self::run::Outcome;
use crate::api::Connection;
use crate::cluster::Cluster;
use crate::controllers::Controllers;
use crate::process::Work;
use crate::report::Report;

/// Checks spend their time waiting, so this is more than there are cores.
const CHECKS_AT_ONCE: usize = 8;

/// A cluster with controllers. It is not the other parts' cluster, so no policy guards it.
struct ControlPlane {
    work: Work,
    connection: Connection,
    _controllers: Controllers,
    cluster: Cluster,
}

impl ControlPlane {
    fn start(folder: &Path) -> Result<Self> {
        let work = Work::create(folder)?;
        let cluster = Cluster::start(&work)?;
        let controllers = Controllers::start(&work, &cluster)?;
        Ok(Self { connection: Connection::open(&work)?, _controllers: controllers, cluster, work })
    }
}

pub fn prove(work: &Work, report: &Report, pitfall: &Path, cases: &Path) -> Result<()> {
    let mut cases = Case::load_all(cases)?;
    for case in &mut cases {
        case.trials.retain(|trial| !trial.check.control_plane.is_empty());
    }
    cases.retain(|case| !case.trials.is_empty());

    let plane = ControlPlane::start(&work.path("control-plane"))?;
    live::prove(&plane, report, pitfall)?;
    ensure!(!cases.is_empty(), "no check has `controlPlane`");

    let pool = rayon::ThreadPoolBuilder::new().num_threads(CHECKS_AT_ONCE).build()?;
    let results: Vec<_> = pool.install(|| {
        cases.par_iter().enumerate().map(|(number, case)| run_case(&plane, number, case)).collect()
    });

    for (case, outcomes) in cases.iter().zip(results) {
        let name = case.folder.file_name().unwrap_or_default().display();
        report.step(&format!("{}, {name}", case.policy), || {
            let outcomes = outcomes?;
            twins::differ(&outcomes)?;
            Ok(Vec::from_iter(outcomes.iter().map(ToString::to_string)).join("\n"))
        });
    }
    Ok(())
}

fn run_case<'a>(plane: &ControlPlane, number: usize, case: &'a Case) -> Result<Vec<Outcome<'a>>> {
    let outcomes = case.trials.par_iter().enumerate().map(|(index, trial)| {
        let namespace = format!("case-{number}-check-{index}");
        run::check(plane, case, trial, &namespace).with_context(|| trial.to_string())
    });
    outcomes.collect()
}
