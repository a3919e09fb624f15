//! The pods of the network plugin and of DNS, in whichever namespace they were installed.

use std::collections::BTreeMap;
use std::rc::Rc;

use pitfall_sdk::prelude::*;
use pitfall_workloads::Kind;

use crate::context::Context;
use crate::workloads::{Pods, Workloads};

const PLUGIN: &str = "the network plugin";
const DNS: &str = "DNS";

/// The labels under which these projects' manifests and charts name a program.
const NAME_KEYS: [&str; 5] = ["k8s-app", "app.kubernetes.io/name", "app", "component", "name"];

/// Programs that run on every node. Their projects' Deployments may carry the same name.
#[rustfmt::skip]
const PLUGIN_AGENTS: [&str; 15] = [
    "antrea-agent", "aws-node", "calico-node", "canal", "cilium", "cilium-agent", "flannel",
    "kindnet", "kube-ovn-cni", "kube-proxy", "kube-router", "multus", "multus-cni", "ovnkube-node",
    "weave-net",
];
/// What the agents wait for.
const PLUGIN_SERVERS: [&str; 2] = ["calico-typha", "cilium-operator"];
/// As `k8s-app`, which CoreDNS's chart sets only on the cluster's own DNS.
const DNS_SERVERS: [&str; 3] = ["coredns", "kube-dns", "node-local-dns"];
const OPENSHIFT_DNS_LABEL: &str = "dns.operator.openshift.io/daemonset-dns";

/// Namespaces whose workloads files seldom hold, since an operator or an installer makes them.
const NAMESPACES: [(&str, &str); 6] = [
    ("calico-system", PLUGIN),
    ("kube-flannel", PLUGIN),
    ("openshift-dns", DNS),
    ("openshift-multus", PLUGIN),
    ("openshift-ovn-kubernetes", PLUGIN),
    ("openshift-sdn", PLUGIN),
];

/// The pods by namespace and role. Namespaces that are critical anyway are left out.
pub struct Networking(pub BTreeMap<(String, &'static str), Vec<Pods>>);

impl Networking {
    pub fn of(context: Context) -> Rc<Self> {
        context.cluster.derive(|cluster| {
            let mut found = BTreeMap::<_, Vec<_>>::new();
            for Listed { metadata, view: pods } in Workloads::of(cluster).all() {
                if let Some(role) = role_of(pods) {
                    found
                        .entry((metadata.namespace.0.clone(), role))
                        .or_default()
                        .push(pods.clone());
                }
            }
            for (name, role) in NAMESPACES {
                if !cluster.is_complete() && context.seen_namespace(name).is_some() {
                    let unseen = || vec![Pods::carrying(Labels::default())];
                    found.entry((name.into(), role)).or_insert_with(unseen);
                }
            }
            found.retain(|(namespace, _), _| {
                !namespace.is_empty() && context.critical_namespaces().all(|name| name != namespace)
            });
            Self(found)
        })
    }
}

fn role_of(pods: &Pods) -> Option<&'static str> {
    let labels = &pods.labels.labels;
    let mut names = NAME_KEYS.into_iter().filter_map(|key| labels.get(key));
    let is_plugin = |name| {
        PLUGIN_SERVERS.contains(&name)
            || (pods.kind == Some(Kind::DaemonSet) && PLUGIN_AGENTS.contains(&name))
    };
    let is_dns = labels.get("k8s-app").is_some_and(|name| DNS_SERVERS.contains(&name))
        || labels.has(OPENSHIFT_DNS_LABEL);
    if is_dns { Some(DNS) } else { names.any(is_plugin).then_some(PLUGIN) }
}
