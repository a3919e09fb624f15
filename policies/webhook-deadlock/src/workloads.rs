//! The pods that Deployments, StatefulSets and DaemonSets will create.

use std::rc::Rc;

use pitfall_sdk::join::{Index, Scope};
use pitfall_sdk::prelude::*;
use pitfall_webhooks::{KnownLabels, User};
use pitfall_workloads::{Kind, Workload};

use crate::declaration::{DAEMON_SETS, DEPLOYMENTS, STATEFUL_SETS};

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
            creator: creator(Kind::Deployment),
            is_scheduled: true,
        }
    }

    pub fn is_seen(&self) -> bool {
        self.labels.is_complete
    }
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Placement {
    node_name: Text,
}

impl Joinable for Pods {
    const LOOKUPS: &[Lookup] = &[DEPLOYMENTS, STATEFUL_SETS, DAEMON_SETS];

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Some(workload) = Workload::read(api, object)? else { return Ok(None) };
        // Every workload of a cluster is read here, and hardly any names a node.
        let is_pinned = object.json().contains(r#""nodeName""#)
            && !workload.pod::<Placement>(object)?.node_name.is_empty();
        Ok(Some(Self {
            creator: creator(workload.kind),
            labels: KnownLabels::all(workload.labels),
            is_scheduled: !is_pinned,
        }))
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.labels.labels)
    }
}

pub struct Workloads(Index<Listed<Pods>>);

impl Workloads {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.derive(|cluster| Self(Index::new(cluster.list_joinable())))
    }

    pub fn in_namespace(&self, namespace: &str) -> Vec<&Pods> {
        self.0.within(Scope::namespace(namespace)).map(|pods| &pods.view).collect()
    }

    /// The pods that a Service with this selector leads to.
    pub fn selected(&self, namespace: &str, selector: &Labels) -> Vec<Pods> {
        let selector = Selector { match_labels: selector.clone(), ..Selector::default() };
        let selected = self.0.selected_by(Scope::namespace(namespace), &selector);
        selected.map(|pods| pods.view.clone()).collect()
    }
}

/// The controller that creates the pods of a workload of this kind.
fn creator(kind: Kind) -> User {
    let name = match kind {
        Kind::StatefulSet => "system:serviceaccount:kube-system:statefulset-controller",
        Kind::DaemonSet => "system:serviceaccount:kube-system:daemon-set-controller",
        _ => "system:serviceaccount:kube-system:replicaset-controller",
    };
    let groups =
        &["system:authenticated", "system:serviceaccounts", "system:serviceaccounts:kube-system"];
    User { name, groups }
}
