//! `pitfall check` on a fleet's repository: one webhook and its backend, rendered for each cluster.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use serde_json::{Value, json};

use crate::check::MOST_GROWTH;
use crate::process::Cost;
use crate::table::{Table, judged, time};

const CLUSTERS: [usize; 2] = [400, 4000];

/// What the copies differ in.
#[derive(Clone, Copy, PartialEq)]
enum Difference {
    OwnLabels,
    Selectors,
}

pub fn growth(pitfall: &Path, scratch: &Path) -> Result<Table> {
    let mut table = Table::new(&["Copies of a webhook", "400", "4,000", "Growth of CPU time"]);
    for (title, difference) in [
        ("Each with a label of its own", Difference::OwnLabels),
        ("And with that in its pods and selectors", Difference::Selectors),
    ] {
        let [few, many] = CLUSTERS.map(|clusters| -> Result<Command> {
            let folder = scratch.join(format!("webhook-fleet-{clusters}"));
            for cluster in (0..clusters).map(|number| format!("c{number}")) {
                fs::create_dir_all(folder.join(&cluster))?;
                let list = json!({"apiVersion": "v1", "kind": "List", "items": copy(&cluster, difference)});
                fs::write(folder.join(cluster).join("all.json"), list.to_string())?;
            }
            let mut command = Command::new(pitfall);
            command.arg("check").arg(folder);
            Ok(command)
        });
        let [few, many] = Cost::of_each([few?, many?])?;
        let growth = many.cpu.div_duration_f64(few.cpu);
        let growth = judged(format!("{growth:.1} ×"), growth <= MOST_GROWTH);
        table.row(&[title, &time(few.cpu), &time(many.cpu), &growth]);
    }
    Ok(table)
}

fn copy(cluster: &str, difference: Difference) -> [Value; 4] {
    let variant = if difference == Difference::Selectors { cluster } else { "all" };
    let (labels, pods) = (json!({"cluster": cluster}), json!({"app": "guard", "cluster": variant}));
    let (own, namespaced) = (
        json!({"name": "guard", "labels": labels}),
        json!({"name": "guard", "namespace": "guard", "labels": labels}),
    );
    [
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": own}),
        json!({"apiVersion": "v1", "kind": "Service", "metadata": namespaced,
            "spec": {"selector": pods, "ports": [{"port": 443}]}}),
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": namespaced,
            "spec": {"selector": {"matchLabels": pods}, "template": {"metadata": {"labels": pods},
                "spec": {"containers": [{"name": "guard", "image": "guard:1"}]}}}}),
        json!({"apiVersion": "admissionregistration.k8s.io/v1",
            "kind": "ValidatingWebhookConfiguration", "metadata": own,
            "webhooks": [{"name": "guard.example.com",
                "admissionReviewVersions": ["v1"], "sideEffects": "None",
                "clientConfig": {"service": {"namespace": "guard", "name": "guard"}},
                "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"],
                    "resources": ["pods"]}],
                "namespaceSelector": {"matchExpressions": [{"key": "kubernetes.io/metadata.name",
                    "operator": "NotIn", "values": ["kube-system", "guard", variant]}]}}]}),
    ]
}
