//! The policies of network plugins and of administrators, which can allow what a NetworkPolicy
//! does not.

use pitfall_sdk::prelude::*;

/// Any of them. Their rules are not read.
pub struct OtherPolicy;

const fn namespaced(version: &'static str, kind: &'static str, resource: &'static str) -> Lookup {
    Lookup::all(Api::namespaced(version, kind, resource)).offline_only()
}

const fn global(version: &'static str, kind: &'static str, resource: &'static str) -> Lookup {
    Lookup::all(Api::cluster_scoped(version, kind, resource)).offline_only()
}

const ADMIN: &str = "policy.networking.k8s.io/v1alpha1";

impl Joinable for OtherPolicy {
    const LOOKUPS: &[Lookup] = &[
        global(ADMIN, "AdminNetworkPolicy", "adminnetworkpolicies"),
        global("policy.networking.k8s.io/v1alpha2", "ClusterNetworkPolicy", CLUSTER_POLICIES),
        namespaced("cilium.io/v2", "CiliumNetworkPolicy", "ciliumnetworkpolicies"),
        global("cilium.io/v2", "CiliumClusterwideNetworkPolicy", CILIUM_CLUSTERWIDE),
        namespaced("projectcalico.org/v3", "NetworkPolicy", "networkpolicies"),
        global("projectcalico.org/v3", "GlobalNetworkPolicy", "globalnetworkpolicies"),
        namespaced("crd.projectcalico.org/v1", "NetworkPolicy", "networkpolicies"),
        global("crd.projectcalico.org/v1", "GlobalNetworkPolicy", "globalnetworkpolicies"),
        namespaced("crd.antrea.io/v1beta1", "NetworkPolicy", "networkpolicies"),
        global("crd.antrea.io/v1beta1", "ClusterNetworkPolicy", CLUSTER_POLICIES),
        namespaced("networking.k8s.aws/v1alpha1", "ApplicationNetworkPolicy", AWS_APPLICATION),
        global("networking.k8s.aws/v1alpha1", "ClusterNetworkPolicy", CLUSTER_POLICIES),
        namespaced("networking.gke.io/v1alpha1", "FQDNNetworkPolicy", "fqdnnetworkpolicies"),
    ];

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}

const CLUSTER_POLICIES: &str = "clusternetworkpolicies";
const CILIUM_CLUSTERWIDE: &str = "ciliumclusterwidenetworkpolicies";
const AWS_APPLICATION: &str = "applicationnetworkpolicies";
