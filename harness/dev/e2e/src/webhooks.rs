//! What Kubewarden's controller makes of a ClusterAdmissionPolicy.

use std::net::SocketAddr;

use anyhow::Result;
use serde_json::{Value, json};

use crate::pki;
use crate::process::Work;

pub const KINDS: &str = "validatingwebhookconfigurations,mutatingwebhookconfigurations";
/// Kubewarden labels its webhook configurations so, and our late one joins them.
pub const LABEL: (&str, &str) = ("app.kubernetes.io/part-of", "kubewarden");
/// The end of each webhook's name.
pub const SUFFIX: &str = ".kubewarden.admission";

/// How the controller names a policy's webhook configuration, and its path on the server.
#[derive(Clone, Copy)]
pub enum Naming {
    /// Before Kubewarden 1.37.2.
    Clusterwide,
    /// Since then. The suite's servers have no alias for the old path, as is to come.
    KwCap,
}

impl Naming {
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Clusterwide => "clusterwide-",
            Self::KwCap => "kw.cap.",
        }
    }

    pub fn id(self, policy: &Value) -> String {
        format!("{}{}", self.prefix(), policy["metadata"]["name"].as_str().unwrap_or_default())
    }
}

pub fn implied_by(
    policy: &Value,
    naming: Naming,
    work: &Work,
    server: SocketAddr,
) -> Result<Value> {
    let (id, spec) = (naming.id(policy), &policy["spec"]);
    let not_its_own = json!({"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["kubewarden"]});
    // Older controllers drop `matchLabels`, and ours have none.
    let given = spec["namespaceSelector"]["matchExpressions"].as_array().into_iter().flatten();
    let mut webhook = json!({
        "name": format!("{id}{SUFFIX}"),
        "clientConfig": pki::client_config(work, server, &format!("/validate/{id}"))?,
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "namespaceSelector": {"matchExpressions": Vec::from_iter([&not_its_own].into_iter().chain(given))},
    });
    let copied = "rules failurePolicy matchPolicy matchConditions objectSelector timeoutSeconds";
    for field in copied.split(' ').filter(|field| !spec[field].is_null()) {
        webhook[field] = spec[field].clone();
    }
    let phase = if spec["mutating"] == true { "Mutating" } else { "Validating" };
    Ok(json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": format!("{phase}WebhookConfiguration"),
        "metadata": {"name": id, "labels": {LABEL.0: LABEL.1}},
        "webhooks": [webhook],
    }))
}

/// Its entry in the server's `policies.yml`.
pub fn server_entry(policy: &Value, module: &str) -> Value {
    let spec = &policy["spec"];
    let mut entry = json!({
        "module": module,
        "policyMode": spec["mode"],
        "allowedToMutate": spec["mutating"],
        "hostCapabilities": ["*"],
    });
    for field in ["settings", "contextAwareResources", "timeoutEvalSeconds", "message"] {
        if !spec[field].is_null() {
            entry[field] = spec[field].clone();
        }
    }
    entry
}

/// Points the webhooks of a configuration at `server`, in place of their Service.
pub fn redirect(configuration: &mut Value, work: &Work, server: SocketAddr) -> Result<()> {
    for webhook in configuration["webhooks"].as_array_mut().into_iter().flatten() {
        let path = webhook["clientConfig"]["service"]["path"].as_str().unwrap_or_default();
        webhook["clientConfig"] = pki::client_config(work, server, path)?;
    }
    Ok(())
}
