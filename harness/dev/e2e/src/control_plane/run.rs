//! Applying one check, and waiting for what it expects.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use k8s_openapi::api::core::v1::ServiceAccount;
use pitfall_cases::control_plane::Expectation;
use pitfall_cases::{Case, Check, Trial, input};
use serde_json::Value;

use super::entries::{Observer, Seen};
use super::placement::Placement;
use super::snapshot::Snapshot;
use super::{ControlPlane, settled};
use crate::process::eventually;

/// A check whose entries held.
pub struct Outcome<'a> {
    pub trial: &'a Trial,
    seen: Vec<Seen>,
    /// For each check of the case, in order, whether its entries held here too.
    pub satisfies: Vec<bool>,
}

pub fn check<'a>(
    plane: &ControlPlane,
    case: &Case,
    trial: &'a Trial,
    namespace: &str,
) -> Result<Outcome<'a>> {
    let Check { input, with, old, control_plane: entries, .. } = &trial.check;
    let read = |file: &PathBuf| case.folder.join(file);
    let mut old = input::objects_in_all(old.iter().map(read))?;
    let mut new = input::objects_in_all(with.iter().flatten().chain([input]).map(read))?;
    let placement = Placement::new(namespace, &new);
    let namespaces = placement.place([&mut old, &mut new])?;
    create_namespaces(plane, &namespaces)?;

    if !old.is_empty() {
        plane.cluster.feed("apply", &old).context("`old` was refused")?;
        eventually(|| settle(plane, namespace)).context("`old` did not settle")?;
        // They say nothing of the input.
        plane.cluster.must(&format!("delete --raw /api/v1/namespaces/{namespace}/events"))?;
    }
    let applied = plane.cluster.try_feed("apply", &new)?;
    let refusal = (applied.code != Some(0)).then_some(applied.stderr);
    match (&refusal, expects_refusal(entries)) {
        (Some(refusal), false) => bail!("the input was refused: {refusal}"),
        (None, true) => bail!("the input was not refused"),
        _ => {}
    }

    let outcome = eventually(|| {
        let snapshot = settle(plane, namespace)?;
        let observer = Observer { plane, namespace, snapshot, refusal: refusal.as_deref() };
        let seen = observer.look_for(entries)?;
        for (entry, seen) in entries.iter().zip(&seen) {
            ensure!(seen.holds, "expected {entry:?}\nlast seen: {}", seen.text);
        }
        let satisfies = |other: &Trial| {
            let entries = &other.check.control_plane;
            let all_hold = observer.look_for(entries)?.iter().all(|seen| seen.holds);
            Ok(all_hold && expects_refusal(entries) == refusal.is_some())
        };
        let satisfies = case.trials.iter().map(satisfies).collect::<Result<_>>()?;
        Ok(Outcome { trial, seen, satisfies })
    });

    // Gives the nodes' room and ports back. Deleting the namespace would take far more work.
    plane.cluster.feed("delete --ignore-not-found --wait=false", &[old, new].concat())?;
    outcome
}

fn expects_refusal(entries: &[Expectation]) -> bool {
    entries.iter().any(|entry| matches!(entry, Expectation::Refused(_)))
}

fn create_namespaces(plane: &ControlPlane, namespaces: &[Value]) -> Result<()> {
    plane.cluster.feed("create --validate=false", namespaces)?;
    // A pod is refused until a controller has made its account.
    for name in namespaces.iter().filter_map(|namespace| namespace["metadata"]["name"].as_str()) {
        eventually(|| {
            let accounts = plane.connection.list::<ServiceAccount>(name, "")?;
            ensure!(!accounts.is_empty(), "{name} has no default ServiceAccount");
            Ok(())
        })?;
    }
    Ok(())
}

fn settle(plane: &ControlPlane, namespace: &str) -> Result<Snapshot> {
    let snapshot = Snapshot::take(&plane.connection, namespace)?;
    settled::require(&snapshot).context("the controllers have not finished")?;
    Ok(snapshot)
}

impl fmt::Display for Outcome<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.trial)?;
        self.seen.iter().try_for_each(|seen| write!(f, "\n  {}", seen.text))
    }
}
