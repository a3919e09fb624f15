//! Selectors that are absent, empty or invalid.

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::config::Config;
use crate::declaration::{EMPTY_SELECTOR, INVALID_SELECTOR, MISSING_SELECTOR};
use crate::pool::Pool;

const POOL_SELECTOR: &str = "machineConfigPoolSelector";
const SELECT_WORKERS: &str = "For the workers, write matchLabels: \
                              {pools.operator.machineconfiguration.openshift.io/worker: \"\"}.";

/// Where a config's selector is.
pub fn of_config() -> Path {
    path!["spec", POOL_SELECTOR]
}

pub fn check_config(config: &Config, cluster: &Cluster, report: &mut Report) {
    let Some(selector) = &config.spec.selector else {
        report_missing(config, cluster, report);
        return;
    };
    if selector.is_empty() {
        report.add(
            EMPTY_SELECTOR,
            of_config(),
            "is empty, which here selects no pool, and from OpenShift 4.14 may keep every pool \
             from rendering.",
            format!(
                "Labels go under matchLabels, and one without a value is dropped. {SELECT_WORKERS}"
            ),
        );
        return;
    }
    let consequence = "the operator applies this config to no pool, and others can fail with it";
    check_syntax(selector, &of_config(), consequence, cluster, report);
}

fn report_missing(config: &Config, cluster: &Cluster, report: &mut Report) {
    let bodies = [&config.spec.kubelet_config, &config.spec.container_runtime_config];
    let is_misplaced = bodies.into_iter().flatten().any(|body| body.get(POOL_SELECTOR).is_some());
    let remedy = if is_misplaced {
        "It is indented one level too deep: move it up, directly under spec.".into()
    } else {
        format!("Select a pool by its labels. {SELECT_WORKERS}")
    };
    // A file may be applied onto an object that has the selector, and HyperShift sets it itself.
    let is_file = cluster.venue() == Venue::Files;
    let unless = if is_file { ", unless something else sets it" } else { "" };
    let problem = format!("is absent, so the operator applies this config to no pool{unless}.");
    report.add(MISSING_SELECTOR, of_config(), problem, remedy).by_omission().certain_if(!is_file);
}

/// An absent selector is no fault here: files often hold only the labels to add to a pool.
pub fn check_pool(pool: &Pool, cluster: &Cluster, report: &mut Report) {
    for (field, selector, consequence) in [
        (
            "machineConfigSelector",
            &pool.machine_config_selector,
            "the operator renders no configuration for this pool",
        ),
        ("nodeSelector", &pool.node_selector, "the operator updates no node of this pool"),
    ] {
        let path = path!["spec", field];
        match selector {
            Some(selector) if selector.is_empty() => {
                let problem = format!("is empty, so {consequence}.");
                let remedy = "Give it matchLabels or matchExpressions.";
                report.add(EMPTY_SELECTOR, path, problem, remedy).certain_if(false);
            }
            Some(selector) => check_syntax(selector, &path, consequence, cluster, report),
            None => {}
        }
    }
}

fn check_syntax(
    selector: &Selector,
    path: &Path,
    consequence: &str,
    cluster: &Cluster,
    report: &mut Report,
) {
    let Some((field, problem)) = selector.fault() else { return };
    if cluster.is_complete() || !has_placeholder(selector) {
        report.add(
            INVALID_SELECTOR,
            path.join(&field),
            format!("{problem}, so {consequence}."),
            "Use legal labels, and In or NotIn with values, or Exists or DoesNotExist without.",
        );
    }
}

/// Flux, Argo CD and the like fill these in between a file and the cluster.
fn has_placeholder(selector: &Selector) -> bool {
    is_placeholder(&selector.to_string())
}
