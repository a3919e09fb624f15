//! The pods that Deployments, StatefulSets and DaemonSets will create.

use std::rc::Rc;

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{KnownLabels, User};

use crate::declaration::{DAEMON_SETS, DEPLOYMENTS, STATEFUL_SETS};
use crate::index::Index;
use crate::view::View;

/// The pods of one template.
#[derive(Clone)]
pub struct Pods {
    pub labels: KnownLabels,
    pub creator: User,
    /// A pod that names its node needs no binding.
    pub is_scheduled: bool,
}

impl Pods {
    /// Pods of which no template was seen.
    pub fn carrying(labels: Labels) -> Self {
        Self {
            labels: KnownLabels::at_least(labels),
            creator: REPLICA_SET.user(),
            is_scheduled: true,
        }
    }

    pub fn is_seen(&self) -> bool {
        self.labels.is_complete
    }
}

#[derive(Default)]
pub struct Workloads {
    pods: Vec<Pods>,
    /// By namespace, and by namespace and label.
    index: Index,
}

impl Workloads {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.derive(|cluster| {
            let mut workloads = Self::default();
            workloads.add(cluster.list(&DEPLOYMENTS).unwrap_or_default(), &REPLICA_SET);
            workloads.add(cluster.list_optional(&STATEFUL_SETS), &STATEFUL_SET);
            workloads.add(cluster.list_optional(&DAEMON_SETS), &DAEMON_SET);
            workloads
        })
    }

    pub fn in_namespace(&self, namespace: &str) -> Vec<&Pods> {
        self.index.get(&[namespace]).iter().map(|&position| &self.pods[position]).collect()
    }

    /// The pods that a Service with this selector leads to.
    pub fn selected(&self, namespace: &str, selector: &Labels) -> Vec<Pods> {
        let selector: Vec<_> = selector.iter().collect();
        let carriers = selector.iter().map(|(key, value)| self.index.get(&[namespace, key, value]));
        (carriers.min_by_key(|carriers| carriers.len()).unwrap_or_default().iter())
            .map(|&position| &self.pods[position])
            .filter(|pods| pods.labels.labels.includes(&selector))
            .cloned()
            .collect()
    }

    fn add(&mut self, workloads: Vec<Listed<View>>, controller: &Controller) {
        for Listed { metadata, view } in workloads {
            let View { metadata: template, spec } = *view.spec.0.template.unwrap_or_default();
            let mut labels = template.0.labels;
            controller.added_labels.iter().for_each(|key| labels.insert(*key, "generated"));
            let (namespace, position) = (metadata.namespace.as_str(), self.pods.len());
            self.index.add(&[namespace], position);
            for (key, value) in labels.iter() {
                self.index.add(&[namespace, key, value], position);
            }
            self.pods.push(Pods {
                labels: KnownLabels::all(labels),
                creator: controller.user(),
                is_scheduled: spec.node_name.is_empty(),
            });
        }
    }
}

struct Controller {
    account: &'static str,
    added_labels: &'static [&'static str],
}

const REPLICA_SET: Controller = Controller {
    account: "system:serviceaccount:kube-system:replicaset-controller",
    added_labels: &["pod-template-hash"],
};
const STATEFUL_SET: Controller = Controller {
    account: "system:serviceaccount:kube-system:statefulset-controller",
    added_labels: &[
        "apps.kubernetes.io/pod-index",
        "controller-revision-hash",
        "statefulset.kubernetes.io/pod-name",
    ],
};
const DAEMON_SET: Controller = Controller {
    account: "system:serviceaccount:kube-system:daemon-set-controller",
    added_labels: &["controller-revision-hash", "pod-template-generation"],
};

impl Controller {
    fn user(&self) -> User {
        let groups = &[
            "system:authenticated",
            "system:serviceaccounts",
            "system:serviceaccounts:kube-system",
        ];
        User { name: self.account, groups }
    }
}
