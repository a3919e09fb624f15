//! When Helm creates and deletes an object.

use pitfall_sdk::prelude::*;

/// Helm's events, in the order that they can first come in a release's life.
const EVENTS: [&str; 9] = [
    "pre-install",
    "post-install",
    "pre-upgrade",
    "post-upgrade",
    "pre-rollback",
    "post-rollback",
    "test",
    "pre-delete",
    "post-delete",
];

/// An object's annotations. Without any it is an ordinary part of the release.
#[derive(Default, Deserialize)]
pub struct Hook {
    #[serde(rename = "helm.sh/hook")]
    events: Text,
    #[serde(rename = "helm.sh/hook-weight")]
    weight: Lenient<String>,
    #[serde(rename = "helm.sh/hook-delete-policy")]
    delete_policy: Text,
    #[serde(rename = "helm.sh/resource-policy")]
    resource_policy: Text,
    #[serde(rename = "argocd.argoproj.io/hook")]
    argo_phases: Text,
}

impl Hook {
    pub fn of(object: &Object) -> Self {
        object.read_at(&path!["metadata", "annotations"]).unwrap_or_default()
    }

    pub fn is_hook(&self) -> bool {
        self.events().next().is_some()
    }

    /// Argo CD goes by its own annotation where there is one.
    pub fn is_ordered_by_helm(&self) -> bool {
        self.argo_phases.is_empty() && self.weight != Lenient::Unknown
    }

    pub fn events(&self) -> impl Iterator<Item = &'static str> {
        EVENTS.into_iter().filter(|event| self.has_event(event))
    }

    pub fn has_event(&self, event: &str) -> bool {
        self.events.split(',').any(|own| own.trim().trim_end_matches("-success") == event)
    }

    /// Helm takes what is no number for 0.
    pub fn weight(&self) -> i64 {
        self.weight.given().and_then(|weight| weight.parse().ok()).unwrap_or(0)
    }

    pub fn is_deleted_after_its_event(&self) -> bool {
        self.is_hook() && self.delete_policy.contains("hook-succeeded")
    }

    /// Whether the object can be there when a hook of this event and weight runs. Tools differ on
    /// equal weights, so those pass.
    pub fn may_exist_at(&self, event: &str, weight: i64) -> bool {
        if !self.is_hook() {
            return match event {
                "pre-install" => false,
                "post-delete" => self.resource_policy == "keep",
                _ => true,
            };
        }
        let mut earlier = EVENTS.iter().take_while(|earlier| **earlier != event);
        let is_left_over =
            !self.is_deleted_after_its_event() && earlier.any(|earlier| self.has_event(earlier));
        is_left_over || (self.has_event(event) && self.weight() <= weight)
    }
}
