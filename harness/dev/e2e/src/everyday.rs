//! One call for a write: the bundle among real controllers, on a cluster of its own.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::controllers::Controllers;
use crate::gatekeeper::{self, Audits};
use crate::process::{Ran, Work, eventually, http_get};
use crate::registry::{PUBLISHED, PULLED};
use crate::servers::{Engine, Server};
use crate::webhooks::Naming;
use crate::{Suite, admission, chart, crds, webhooks};

const DEPLOYMENT: &str = "everyday-deployment.yaml";
const STARTUP_FAULT: &str = "pod-startup/unknown-port-name";
const BUDGET_FAULT: &str = "disruption-budgets/needs-every-pod";

/// How many calls our policies have had so far.
type Calls<'a> = &'a dyn Fn() -> Result<u64>;

pub fn under_kubewarden(outer: &Suite, engine: Engine, source: Option<&Path>) -> Result<()> {
    let folder = match engine {
        Engine::Pitfall => "everyday-serve",
        Engine::PolicyServer => "everyday-policy-server",
    };
    let suite = &on_a_new_cluster(outer, folder)?;
    let Suite { cluster, report, work, .. } = suite;
    crds::install_kubewarden(suite, source)?;
    let server = admission::deploy(suite, engine, Naming::KwCap, &json!({}))?;
    let _controllers = Controllers::start(work, cluster)?;

    let count =
        |what: &str| cluster.counter(&format!("apiserver_admission_{what}"), webhooks::SUFFIX);
    counts_calls(suite, &|| count("webhook_admission_duration_seconds_count"));
    report.step("no match condition has failed to evaluate", || {
        let errors = count("match_condition_evaluation_errors_total")?;
        ensure!(errors == 0, "{errors} have");
        Ok("")
    });
    report.step("by default it looks nothing up, and may not", || {
        let account = "system:serviceaccount:kubewarden:policy-server";
        cluster
            .kubectl(&format!("auth can-i list poddisruptionbudgets -A --as {account}"))?
            .failed()?;
        cluster.must("apply -f everyday-budget.yaml")?;
        let created = eventually(|| create_deployment(cluster)?.saying(STARTUP_FAULT))?;
        created.not_saying(BUDGET_FAULT)?.not_saying("/not-checked").map(|_| "")
    });
    drop(server);

    let mut values = admission::only_these_policies(one_member_enforcing())?;
    values["everyday"]["lookups"] = true.into();
    let _server = admission::deploy(suite, engine, Naming::KwCap, &values)?;
    enforces_and_looks_up(suite);
    Ok(())
}

pub fn under_gatekeeper(outer: &Suite, source: Option<&Path>) -> Result<()> {
    let suite = &on_a_new_cluster(outer, "everyday-gatekeeper")?;
    // Gatekeeper keeps its status objects there.
    suite.cluster.must("create namespace gatekeeper-system")?;
    // An audit's calls would be counted too.
    let installed = gatekeeper::deploy(suite, source, Audits::Off)?;
    let provider = gatekeeper::start_provider(suite, installed.provider_addr)?;
    let _controllers = Controllers::start(&suite.work, &suite.cluster)?;

    // The API server calls Gatekeeper for everything, so it is the provider that has to count.
    counts_calls(suite, &|| evaluations(&provider));

    let mut values = installed.values.clone();
    values["policies"] = one_member_enforcing()["policies"].take();
    chart::install(&suite.work, &values, "")?;
    enforces_and_looks_up(suite);
    Ok(())
}

/// Controllers would set to work on the other parts' fixtures, and give their webhooks endpoints.
fn on_a_new_cluster(outer: &Suite, folder: &str) -> Result<Suite> {
    let work = Work::create(&outer.work.path(folder))?;
    for shared in [PUBLISHED, PULLED] {
        std::os::unix::fs::symlink(outer.work.path(shared), work.path(shared))?;
    }
    Ok(Suite {
        cluster: Cluster::start(&work)?,
        pitfall: outer.pitfall.clone(),
        registry: outer.registry.clone(),
        report: outer.report.clone(),
        work,
    })
}

fn one_member_enforcing() -> Value {
    json!({"policies": {
        "pod-startup": {"settings": {"warnOnly": false}},
        "disruption-budgets": {},
    }})
}

fn counts_calls(Suite { cluster, report, .. }: &Suite, calls: Calls) {
    // Counts until the controllers have finished what the command set off.
    let expect = |expected: u64, command: &dyn Fn() -> Result<Ran>| {
        let before = calls()?;
        let ran = command()?;
        cluster.must("rollout status deployment shop --timeout 2m")?;
        let made = calls()? - before;
        ensure!(made == expected, "there were {made} calls for:\n{ran}");
        Ok(ran)
    };
    let kubectl = |expected, words: &str| expect(expected, &|| cluster.must(words));

    report.step("creating a Deployment makes one call, its ReplicaSet and pods none", || {
        // The first calls may meet a webhook that is not yet registered, or a slow server.
        let warned = || create_deployment(cluster)?.succeeded()?.saying(STARTUP_FAULT);
        eventually(warned)?;
        let created = expect(1, &warned)?.saying("Warning: ")?;
        Ok(format!("{created}{} pods are ready", ready_pods(cluster, 2)?))
    });
    report.step("a scale makes none", || {
        kubectl(0, "scale deployment shop --replicas 4")?;
        Ok(format!("{} pods are ready", ready_pods(cluster, 4)?))
    });
    report.step("a label patch makes none", || kubectl(0, "label deployment shop tier=front"));
    report.step("a new image makes one, and its roll-out none", || {
        kubectl(1, "set image deployment/shop web=registry.example.com/shop:2").map(|_| "")
    });
    report.step("each other kind of workload makes one, and its pods none", || {
        let created = expect(6, &|| {
            let created = cluster.must("create -f everyday-workloads.yaml")?;
            // Three of the DaemonSet, and one each of the others but the CronJob.
            eventually(|| {
                let pods =
                    cluster.list("pods -l part=others --field-selector status.phase=Running")?;
                ensure!(pods.len() == 7, "{} pods run", pods.len());
                Ok(())
            })?;
            Ok(created)
        })?;
        created.not_saying("Warning:")
    });
    report
        .step("a CronJob's Job makes none", || kubectl(0, "create job now --from cronjob/nightly"));
    report.step("a ClusterRole makes one, and the roles that aggregate it none", || {
        let created = kubectl(1, "create clusterrole node-reader --verb get --resource nodes")?;
        expect(0, &|| {
            let label = "rbac.authorization.k8s.io/aggregate-to-view=true";
            cluster.must(&format!("label clusterrole node-reader {label}"))?;
            eventually(|| cluster.must("get clusterrole admin -o yaml")?.saying("- nodes\n"))
        })?;
        created.not_saying("Warning:")
    });
}

fn enforces_and_looks_up(Suite { cluster, report, .. }: &Suite) {
    report.step("a member that is told to enforce refuses", || {
        eventually(|| create_deployment(cluster)?.failed()?.saying(STARTUP_FAULT))
    });
    report.step("the other members still only warn", || {
        let apply = "apply --dry-run=server -f everyday-numberless-budget.yaml";
        eventually(|| cluster.must(apply)?.saying("disruption-budgets/no-number"))
    });
    report.step("with look-ups, a Deployment is told of the budget that blocks its drain", || {
        cluster.must("apply -f everyday-budget.yaml")?;
        let create = "create deployment shop --image registry.example.com/shop:1 --replicas 2";
        eventually(|| {
            cluster.remove("deployment shop")?;
            cluster.must(create)?.saying(BUDGET_FAULT)?.not_saying("/not-checked")
        })
    });
}

/// Deleting calls no policy.
fn create_deployment(cluster: &Cluster) -> Result<Ran> {
    cluster.remove(&format!("-f {DEPLOYMENT} --cascade=foreground"))?;
    cluster.kubectl(&format!("create -f {DEPLOYMENT}"))
}

fn ready_pods(cluster: &Cluster, expected: u64) -> Result<u64> {
    let ready = &cluster.get("deployment shop")?["status"]["readyReplicas"];
    ensure!(*ready == expected, "{ready} pods are ready");
    Ok(expected)
}

fn evaluations(provider: &Server) -> Result<u64> {
    let metrics = String::from_utf8(http_get(provider.health_addr, "/metrics")?)?;
    crate::cluster::sum_of_counter(&metrics, "pitfall_evaluations_total", "")
}
