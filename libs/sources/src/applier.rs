//! How Flux and Argo CD write objects to a cluster.

use pitfall_sdk::text::quote;
use serde_json::Value;

/// How a manifest is laid over the stored object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// As `kubectl apply` does, with a patch and the last-applied annotation.
    ClientSide,
    ServerSide,
    /// The whole object is written.
    Replace,
    /// Either of the first two, by Helm's version, and with no annotation.
    Helm,
}

impl Method {
    /// The one that Argo CD's sync options ask for, if they do.
    pub fn of_sync_options(options: &[&str]) -> Option<Self> {
        let by_precedence = [
            ("Replace=true", Self::Replace),
            ("ServerSideApply=true", Self::ServerSide),
            ("ServerSideApply=false", Self::ClientSide),
        ];
        by_precedence.iter().find(|(option, _)| options.contains(option)).map(|(_, method)| *method)
    }
}

/// A Flux Kustomization or HelmRelease, or an Argo CD Application.
#[derive(Clone, Debug)]
pub struct Applier {
    /// Ready for a message.
    pub name: String,
    pub method: Method,
    /// Whether it deletes and creates an object whose update is refused.
    pub is_forced: bool,
    /// Whether it leaves the stored `spec.replicas` of some workloads alone.
    pub keeps_replicas: bool,
}

impl Applier {
    pub fn read(kind: &str, name: &str, json: &str) -> Option<Self> {
        let object: Value = serde_json::from_str(json).ok()?;
        let spec = &object["spec"];
        let (tool, method, is_forced) = match kind {
            "Kustomization" => ("Flux", Method::ServerSide, spec["force"] == true),
            "HelmRelease" => ("Flux", Method::Helm, false),
            "Application" => {
                let options = spec["syncPolicy"]["syncOptions"].as_array().into_iter().flatten();
                let options: Vec<_> = options.filter_map(Value::as_str).collect();
                let method = Method::of_sync_options(&options).unwrap_or(Method::ClientSide);
                ("Argo CD", method, options.contains(&"Force=true"))
            }
            _ => return None,
        };
        let name = format!("the {tool} {kind} {}", quote(name));
        Some(Self { name, method, is_forced, keeps_replicas: keeps_replicas(spec) })
    }
}

/// Without the sync option, Argo CD only hides the difference, and a sync still writes the field.
fn keeps_replicas(application: &Value) -> bool {
    let has = |list: &Value, wanted: &str| {
        list.as_array().is_some_and(|items| items.iter().any(|item| item == wanted))
    };
    let mut ignored = application["ignoreDifferences"].as_array().into_iter().flatten();
    has(&application["syncPolicy"]["syncOptions"], "RespectIgnoreDifferences=true")
        && ignored.any(|entry| {
            has(&entry["jsonPointers"], "/spec/replicas")
                || has(&entry["jqPathExpressions"], ".spec.replicas")
                || has(&entry["managedFieldsManagers"], "kube-controller-manager")
        })
}
