//! Other projects' APIs: their real definitions if a checkout is given, or else bare ones of ours.

use std::path::Path;

use anyhow::{Result, ensure};
use pitfall_cases::input;
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::process::eventually;
use crate::{Suite, pki};

/// On each line a resource, its kind, its scope and its versions. `status` makes that a
/// subresource.
pub const OF_THE_INCIDENTS: &str = "
    kubeletconfigs.machineconfiguration.openshift.io KubeletConfig Cluster v1
    containerruntimeconfigs.machineconfiguration.openshift.io ContainerRuntimeConfig Cluster v1
    machineconfigpools.machineconfiguration.openshift.io MachineConfigPool Cluster v1
    machineconfigs.machineconfiguration.openshift.io MachineConfig Cluster v1
    kubeadmcontrolplanes.controlplane.cluster.x-k8s.io KubeadmControlPlane Namespaced v1beta1
    configs.config.gatekeeper.sh Config Namespaced v1alpha1 status
    widgets.example.com Widget Cluster v1";

const OF_KUBEWARDEN: &str = "
    clusteradmissionpolicies.policies.kubewarden.io ClusterAdmissionPolicy Cluster v1
    policyservers.policies.kubewarden.io PolicyServer Cluster v1";

/// That of the PolicyServer which comes with Kubewarden. Nothing pulls it.
pub const POLICY_SERVER_IMAGE: &str = "example.com/policy-server:v1";

pub const OF_GATEKEEPER: &str = "
    constrainttemplates.templates.gatekeeper.sh ConstraintTemplate Cluster v1,v1beta1 status
    providers.externaldata.gatekeeper.sh Provider Cluster v1beta1 status
    connections.connection.gatekeeper.sh Connection Namespaced v1alpha1 status
    expansiontemplate.expansion.gatekeeper.sh ExpansionTemplate Cluster v1beta1,v1alpha1 status
    syncsets.syncset.gatekeeper.sh SyncSet Cluster v1alpha1
    configpodstatuses.status.gatekeeper.sh ConfigPodStatus Namespaced v1beta1
    connectionpodstatuses.status.gatekeeper.sh ConnectionPodStatus Namespaced v1alpha1
    constraintpodstatuses.status.gatekeeper.sh ConstraintPodStatus Namespaced v1beta1
    constrainttemplatepodstatuses.status.gatekeeper.sh ConstraintTemplatePodStatus Namespaced v1beta1
    expansiontemplatepodstatuses.status.gatekeeper.sh ExpansionTemplatePodStatus Namespaced v1beta1
    providerpodstatuses.status.gatekeeper.sh ProviderPodStatus Namespaced v1beta1";

/// Definitions without a schema, as the KubeletConfig of the first incident had.
pub fn bare(table: &str) -> Vec<Value> {
    let definition = |line: &str| {
        let words = Vec::from_iter(line.split_whitespace());
        let [name, kind, scope, versions, subresources @ ..] = words.as_slice() else {
            return None;
        };
        let (plural, group) = name.split_once('.')?;
        let versions = versions.split(',').enumerate().map(|(index, version)| {
            let schema = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
            json!({
                "name": version, "served": true, "storage": index == 0,
                "schema": {"openAPIV3Schema": schema},
                "subresources": Value::from_iter(subresources.iter().map(|name| (*name, json!({})))),
            })
        });
        Some(json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": name},
            "spec": {
                "group": group, "scope": scope, "names": {"kind": kind, "plural": plural},
                "versions": Vec::from_iter(versions),
            },
        }))
    };
    table.lines().filter_map(definition).collect()
}

pub fn install(cluster: &Cluster, definitions: &[Value]) -> Result<()> {
    cluster.apply(definitions)?;
    eventually(|| cluster.must("wait --for condition=Established --timeout 60s crd --all"))?;
    // Discovery lags behind, and kubectl and Helm go by that.
    eventually(|| {
        let served = cluster.must("api-resources --output name")?.stdout;
        for name in definitions.iter().map(|definition| &definition["metadata"]["name"]) {
            ensure!(served.lines().any(|line| name == line), "{name} is not served");
        }
        Ok(())
    })
}

/// What the chart expects of a Kubewarden installation.
pub fn install_kubewarden(suite: &Suite, source: Option<&Path>) -> Result<()> {
    let definitions = match source {
        Some(source) => {
            let folder = source.join("charts/kubewarden-crds/templates/crds");
            let files = ["clusteradmissionpolicies", "policyservers"]
                .map(|name| folder.join(format!("policies.kubewarden.io_{name}.yaml")));
            input::objects_in_all(&files)?
        }
        None => {
            let what = "Validation against Kubewarden's real CRDs";
            suite.report.not_run(what, "PITFALL_E2E_KUBEWARDEN is not set");
            bare(OF_KUBEWARDEN)
        }
    };
    install(&suite.cluster, &definitions)?;
    suite.cluster.must("create namespace kubewarden")?;
    suite.cluster.must("create -n kubewarden serviceaccount policy-server")?;
    suite.cluster.apply(&[json!({
        "apiVersion": "policies.kubewarden.io/v1",
        "kind": "PolicyServer",
        "metadata": {"name": "default"},
        "spec": {"image": POLICY_SERVER_IMAGE, "replicas": 1, "serviceAccountName": "policy-server"},
    })])?;
    let secret =
        format!("create -n kubewarden secret generic kubewarden-ca --from-file {}", pki::CA);
    suite.cluster.must(&secret).map(drop)
}
