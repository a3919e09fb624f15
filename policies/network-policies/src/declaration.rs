use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_workloads::SPEC_WRITTEN;

use crate::callers;
use crate::other_plugins::OtherPolicy;
use crate::pods::Pods;
use crate::policy::{NETWORK_POLICY, NetworkPolicy};
use crate::review::Namespace;
use crate::rules::{
    blocks_api_server, dns_tcp_only, egress_without_dns, ignored_rules, namespace_label,
    service_port, split_peer, unknown_port_name,
};
use crate::service::Service;

pub const DECLARATION: Declaration = Declaration {
    id: "network-policies",
    summary: "NetworkPolicies that block what they were meant to allow",
    judges: Kinds::Only(&[NETWORK_POLICY]),
    routes: &[Route::to(&[NETWORK_POLICY]).when(SPEC_WRITTEN)],
    lookups: concat_slices!([Lookup]:
        NetworkPolicy::LOOKUPS,
        Pods::LOOKUPS,
        Service::LOOKUPS,
        Namespace::LOOKUPS,
        callers::LOOKUPS,
        OtherPolicy::LOOKUPS,
    ),
    codes: &[
        egress_without_dns::CODE,
        dns_tcp_only::CODE,
        service_port::CODE,
        unknown_port_name::CODE,
        namespace_label::CODE,
        split_peer::CODE,
        ignored_rules::CODE,
        blocks_api_server::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const CONFIRM: &[&str] =
    &["pitfall audit --policy network-policies", "kubectl get networkpolicies -A"];

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["lookup", "i/o timeout"],
        example: "dial tcp: lookup db.shop.svc.cluster.local: i/o timeout",
        cause: "A DNS query got no answer. If other pods can resolve names, an egress policy on \
                this one has no rule for DNS, or has one for TCP only. If none can, look at the \
                cluster's DNS itself.",
        confirm: CONFIRM,
        fix: "Allow egress on port 53, UDP and TCP, to the namespace kube-system. On OpenShift it \
              is 5353, to openshift-dns.",
    },
    Symptom {
        fragments: &["failed calling webhook", "context deadline exceeded"],
        example: "Internal error occurred: failed calling webhook \"guard.example.com\": failed to \
                  call webhook: Post \"https://guard.guard-system.svc:443/?timeout=3s\": context \
                  deadline exceeded",
        cause: "The webhook did not answer in time. If its pods are ready and log no request, the \
                call is dropped on the way: by a firewall, or by a NetworkPolicy that admits only \
                pods, which the API server is not.",
        confirm: CONFIRM,
        fix: "Give the webhook's pods an ingress rule with their own port and no from.",
    },
];
