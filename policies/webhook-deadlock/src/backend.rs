//! The pods that answer a webhook.

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{Namespace, Webhook};

use crate::block::Caveat;
use crate::context::Context;
use crate::services::Services;
use crate::workloads::{Pods, Workloads};

pub struct Backend {
    pub namespace: Namespace,
    /// Never empty. The webhook answers as soon as any of them run.
    pub pods: Vec<Pods>,
    /// Why it is not proven that these are the pods.
    pub caveat: Option<Caveat<'static>>,
}

impl Backend {
    /// Whether a block of it can be proven at all.
    pub fn is_known(&self) -> bool {
        matches!(self.caveat, None | Some(Caveat::KubewardenElsewhere))
    }

    /// `None` if the webhook is served from outside the cluster, or through an aggregated API.
    pub fn of(webhook: &Webhook, context: Context) -> Option<Self> {
        let [namespace, name] = webhook.service()?;
        if is_aggregated(webhook) {
            return None;
        }
        let services = Services::of(context.cluster);
        // Files may leave the namespace to kubectl or Helm.
        let (mut versions, mut caveat) = (services.named(namespace, name), None);
        if versions.is_empty() {
            (versions, caveat) = (services.named("", name), Some(Caveat::NamespaceLeftOut));
        }
        // A fleet's repository holds a version for each cluster, and they select the same pods.
        versions.dedup_by(|a, b| a.pod_selector() == b.pod_selector());
        let mut pods = Vec::new();
        for service in versions {
            let selector = service.pod_selector()?;
            let workloads = Workloads::of(context.cluster);
            let mut selected = workloads.selected(namespace, selector);
            if selected.is_empty() {
                selected = workloads.selected("", selector);
                caveat = caveat.or((!selected.is_empty()).then_some(Caveat::NamespaceLeftOut));
            }
            if selected.is_empty() {
                selected.push(Pods::carrying(selector.clone()));
            }
            pods.extend(selected);
        }
        if pods.is_empty() && webhook.policy.is_some() {
            pods.push(Pods::carrying(policy_server_labels(name)));
            caveat =
                context.kubewarden_namespace().is_none().then_some(Caveat::KubewardenElsewhere);
        } else if pods.is_empty() {
            // Without the Service, any workload in its namespace may be the backend.
            pods.extend(
                Workloads::of(context.cluster).in_namespace(namespace).into_iter().cloned(),
            );
            if pods.is_empty() {
                pods.push(Pods::carrying(Labels::default()));
            }
            caveat = Some(Caveat::ServiceUnseen);
        }
        Some(Self { namespace: context.namespace(namespace), pods, caveat })
    }
}

/// Whether it goes down with the cluster's pods.
pub fn runs_in_cluster(webhook: &Webhook, context: Context) -> bool {
    let Some([namespace, name]) = webhook.service() else { return false };
    let services = Services::of(context.cluster);
    let mut versions = [namespace, ""].into_iter().map(|namespace| services.named(namespace, name));
    let versions = versions.find(|versions| !versions.is_empty()).unwrap_or_default();
    is_aggregated(webhook) || versions.iter().all(|service| service.pod_selector().is_some())
}

/// The API server calls itself, and passes the review on to pods that the webhook does not name.
fn is_aggregated(webhook: &Webhook) -> bool {
    webhook.service() == Some(["default", "kubernetes"])
}

/// Some of those that Kubewarden's controller sets.
fn policy_server_labels(service: &str) -> Labels {
    Labels::from_iter([
        ("app", format!("kubewarden-{service}").as_str()),
        ("app.kubernetes.io/component", "policy-server"),
        ("app.kubernetes.io/instance", service),
        ("app.kubernetes.io/part-of", "kubewarden"),
    ])
}
