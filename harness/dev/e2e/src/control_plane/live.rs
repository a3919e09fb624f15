//! `pitfall audit` and `pitfall check --live`, among the objects that controllers make.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use super::ControlPlane;
use crate::process::{Ran, eventually, run};
use crate::report::Report;

pub fn prove(plane: &ControlPlane, report: &Report, pitfall: &Path) -> Result<()> {
    let ControlPlane { cluster, work, .. } = plane;
    let pitfall = |words: &str| run(&mut work.command(pitfall, words));
    cluster.must("create namespace shop")?;
    cluster.must("apply -n shop -f overlapping-budgets.yaml")?;
    eventually(|| cluster.must("rollout status -n shop deployment web --timeout 5s"))?;

    let audit = pitfall("audit --format json")?;
    report.step("pitfall audit denies two stored budgets on one pod, once", || {
        ensure!(audit.code == Some(1), "it ended with {:?}:\n{audit}", audit.code);
        let overlap = only_finding(&audit, "disruption-budgets")?;
        ensure!(overlap["code"] == "overlap" && overlap["level"] == "deny", "{overlap:#}");
        Ok(message(&overlap))
    });
    report.step("it blames a Deployment, and not the ReplicaSet and pods made from it", || {
        let probe = only_finding(&audit, "pod-startup")?;
        ensure!(probe["object"]["kind"] == "Deployment", "{probe:#}");
        ensure!(findings(&audit)?.len() == 2, "there are other findings:\n{audit}");
        Ok(message(&probe))
    });

    report.step("check --live puts a file into the kubeconfig's namespace", || {
        cluster.must("apply -n shop -f queue-budget.yaml")?;
        let check = "check queue.yaml --live --format json";
        let in_default = pitfall(check)?.succeeded()?;
        ensure!(findings(&in_default)?.is_empty(), "the budget is not in default:\n{in_default}");

        std::fs::copy(work.path("admin.kubeconfig"), work.path("shop.kubeconfig"))?;
        cluster
            .must("config set-context --current --namespace shop --kubeconfig shop.kubeconfig")?;
        let in_shop = pitfall(&format!("{check} --kubeconfig shop.kubeconfig"))?.succeeded()?;
        let blocked = only_finding(&in_shop, "disruption-budgets")?;
        ensure!(blocked["level"] == "warn" && blocked["object"]["name"] == "queue", "{blocked:#}");
        Ok(message(&blocked))
    });

    // A dry run goes through admission, and stores nothing.
    let create_pod = || cluster.kubectl("run probe -n shop --image probe --dry-run=server");
    let audit = "audit --policy api-backends,webhook-deadlock --format json";
    cluster.must("apply -f left-behind.yaml")?;
    report.step("pitfall audit denies a pod webhook whose Service is gone", || {
        eventually(|| create_pod()?.failed()?.saying(r#"service "guard" not found"#))?;
        let audit = pitfall(audit)?.not_saying("unless")?;
        ensure!(audit.code == Some(1), "it ended with {:?}:\n{audit}", audit.code);
        let missing = only_finding(&audit, "api-backends")?;
        ensure!(missing["code"] == "missing-service" && missing["level"] == "deny", "{missing:#}");
        Ok(message(&missing))
    });
    cluster.remove("-f left-behind.yaml")?;
    report.step("once that is deleted, pods can be created and the audit passes", || {
        eventually(|| create_pod()?.succeeded())?;
        let audit = pitfall(audit)?.succeeded()?;
        ensure!(findings(&audit)?.is_empty(), "there are findings:\n{audit}");
        Ok("")
    });
    Ok(())
}

fn findings(ran: &Ran) -> Result<Vec<Value>> {
    let mut outcome = ran.json()?;
    ensure!(outcome["errors"] == json!([]), "there are errors:\n{ran}");
    Ok(serde_json::from_value(outcome["findings"].take())?)
}

fn only_finding(ran: &Ran, policy: &str) -> Result<Value> {
    let mut found = findings(ran)?;
    found.retain(|finding| finding["policy"] == policy);
    match <[Value; 1]>::try_from(found) {
        Ok([finding]) => Ok(finding),
        Err(found) => bail!("{policy} has {} findings, and should have one:\n{ran}", found.len()),
    }
}

fn message(finding: &Value) -> String {
    finding["message"].as_str().unwrap_or_default().into()
}
