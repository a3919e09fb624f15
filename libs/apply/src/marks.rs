//! The labels and annotations that deployment tools write, or obey.

use pitfall_sdk::prelude::*;
use pitfall_sources::{Method, helm};

/// The annotation in which client-side apply keeps the whole manifest.
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

const FLUX_FORCE: &str = "kustomize.toolkit.fluxcd.io/force";

/// What an object's metadata says of how it is deployed.
#[derive(Debug, Default)]
pub struct Marks {
    annotations: Labels,
    labels: Labels,
}

/// Annotations with which a tool makes the object anew, or leaves a stored one alone. Each comes
/// with the values that say so, or with none if any does.
const NEVER_UPDATED: &[(&str, &[&str])] = &[
    ("helm.sh/hook", &[]),
    ("argocd.argoproj.io/hook", &[]),
    (FLUX_FORCE, &["enabled"]),
    ("kustomize.toolkit.fluxcd.io/reconcile", &["disabled"]),
    ("kustomize.toolkit.fluxcd.io/ssa", &["IfNotPresent", "Ignore"]),
    ("kapp.k14s.io/update-strategy", &["always-replace", "fallback-on-replace", "skip"]),
    ("kapp.k14s.io/versioned", &[]),
];

impl Marks {
    pub fn of(object: &Object) -> Result<Self, Unreadable> {
        let annotations: Lenient<Labels> = object.read_at(&path!["metadata", "annotations"])?;
        Ok(Self {
            annotations: annotations.or(Labels::default()).unwrap_or_default(),
            labels: object.metadata()?.labels.clone(),
        })
    }

    /// The manifest of the last client-side apply, as JSON.
    pub fn last_applied(&self) -> Option<&str> {
        self.annotations.get(LAST_APPLIED).filter(|json| !json.is_empty())
    }

    /// Whether a change replaces the object or is left out, so that no update can be refused.
    pub fn is_never_updated(&self) -> bool {
        let is_marked = |(key, values): &(&str, &[&str])| {
            self.annotations.get(key).is_some_and(|value| {
                values.is_empty() || values.iter().any(|known| known.eq_ignore_ascii_case(value))
            })
        };
        NEVER_UPDATED.iter().any(is_marked)
            || self
                .labels
                .get(FLUX_FORCE)
                .is_some_and(|value| value.eq_ignore_ascii_case("enabled"))
            || self.sync_options().contains(&"Force=true")
    }

    /// Whether it comes from a chart, whichever tool applies it.
    pub fn is_from_chart(&self) -> bool {
        helm::is_from_chart(&self.labels)
    }

    /// Whether Helm itself stored it.
    pub fn is_in_release(&self) -> bool {
        self.annotations.has("meta.helm.sh/release-name")
    }

    /// The method that it asks Argo CD for.
    pub(crate) fn method(&self) -> Option<Method> {
        Method::of_sync_options(&self.sync_options())
    }

    fn sync_options(&self) -> Vec<&str> {
        let options = self.annotations.get("argocd.argoproj.io/sync-options").unwrap_or_default();
        options.split(',').map(str::trim).collect()
    }
}
