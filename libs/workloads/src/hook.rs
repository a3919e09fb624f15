//! When a Helm hook exists beside the rest of its release.

use pitfall_sdk::prelude::*;

/// An object's hook annotations. Without them it is an ordinary part of the release.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Hook {
    #[serde(rename = "helm.sh/hook")]
    events: Text,
    #[serde(rename = "helm.sh/hook-delete-policy")]
    delete_policy: Text,
}

impl Hook {
    /// Whether its pods can be running while the release is in use.
    pub fn runs_beside_release(&self) -> bool {
        self.has_event_besides(&["pre-install", "pre-delete", "post-delete"])
    }

    /// Whether its pods, even finished ones, can exist while the release is in use.
    pub fn stays_beside_release(&self) -> bool {
        let is_kept = !self.delete_policy.contains("hook-succeeded");
        self.runs_beside_release() || (is_kept && self.events.contains("pre-install"))
    }

    fn has_event_besides(&self, events: &[&str]) -> bool {
        self.events.split(',').any(|event| !events.contains(&event.trim()))
    }
}
