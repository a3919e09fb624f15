use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Autoscaler, LimitRange, PodMutators, ROLLOUT_ROUTE, ROUTE};

use crate::quota::Quota;
use crate::rules::{
    claim_outside_limit_range, default_limit_below_request, default_over_pod_resources,
    no_quota_for_surge, outside_limit_range, pod_over_quota, pod_security_forbids,
    pod_security_requires, quota_needs_resources, replicas_over_quota,
};
use crate::template::Template;

pub const DECLARATION: Declaration = Declaration {
    id: "namespace-limits",
    summary: "Pods that a quota, a LimitRange or Pod Security refuses",
    judges: Kinds::Only(
        concat_slices!([Api]: &[api::LIMIT_RANGE, api::RESOURCE_QUOTA], pitfall_workloads::KINDS),
    ),
    routes: &[ROUTE, ROLLOUT_ROUTE],
    lookups: concat_slices!([Lookup]:
        LimitRange::LOOKUPS,
        Quota::LOOKUPS,
        Autoscaler::LOOKUPS,
        PodMutators::LOOKUPS,
        Template::LOOKUPS,
    ),
    codes: &[
        default_limit_below_request::CODE,
        default_over_pod_resources::CODE,
        outside_limit_range::CODE,
        claim_outside_limit_range::CODE,
        quota_needs_resources::CODE,
        pod_over_quota::CODE,
        replicas_over_quota::CODE,
        no_quota_for_surge::CODE,
        pod_security_forbids::CODE,
        pod_security_requires::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy namespace-limits";
const RANGES: &[&str] = &[AUDIT, "kubectl describe limitranges -n NAMESPACE"];
const QUOTAS: &[&str] = &[AUDIT, "kubectl describe resourcequotas -n NAMESPACE"];

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["resources.requests: Invalid value", "must be less than or equal to", "limit"],
        example: "Error creating: Pod \"web-68c6d565cf-ckrrz\" is invalid: \
                  spec.containers[0].resources.requests: Invalid value: \"1Gi\": must be less than \
                  or equal to memory limit of 512Mi",
        cause: "The request is over the container's limit. If the template has no such limit, a \
                LimitRange of the namespace added it as a default.",
        confirm: RANGES,
        fix: "Give the container a limit that is at least its request.",
    },
    Symptom {
        fragments: &["must be less than or equal to pod limits of"],
        example: "Error creating: Pod \"web-5d9c7b6f4-x2x7q\" is invalid: \
                  spec.resources.containers[0][memory].limits: Invalid value: \"512Mi\": must be \
                  less than or equal to pod limits of 256Mi",
        cause: "A container's limit is over the pod's own. A LimitRange gives its default limit to \
                each container, whatever the pod's resources say.",
        confirm: RANGES,
        fix: "Give each container a limit that fits the pod's, or raise the pod's.",
    },
    Symptom {
        fragments: &["must be greater than or equal to aggregate container requests"],
        example: "Error creating: Pod \"web-5d9c7b6f4-x2x7q\" is invalid: \
                  spec.resources.requests[memory]: Invalid value: \"128Mi\": must be greater than \
                  or equal to aggregate container requests of 256Mi",
        cause: "The containers request more than the pod's own request. A LimitRange gives its \
                default request to each container that has none.",
        confirm: RANGES,
        fix: "Give each container a request that fits, or raise the pod's.",
    },
    Symptom {
        fragments: &["minimum", "usage per"],
        example: "Error creating: pods \"web-7dc4b48855-8rr4w\" is forbidden: minimum memory usage \
                  per Container is 256Mi, but request is 64Mi",
        cause: "A LimitRange sets a minimum. It is held against pods and claims, so their workload \
                was accepted.",
        confirm: RANGES,
        fix: "Raise the value to the minimum, or lower the minimum.",
    },
    Symptom {
        fragments: &["maximum", "usage per"],
        example: "Error creating: pods \"web-7dc4b48855-8rr4w\" is forbidden: maximum cpu usage per \
                  Container is 1, but limit is 2",
        cause: "A LimitRange sets a maximum for a container, a pod or a claim. One for a pod bounds \
                the sum of its containers, and needs a limit on at least one.",
        confirm: RANGES,
        fix: "Set a limit within the maximum, or raise the maximum.",
    },
    Symptom {
        fragments: &["max limit to request ratio per"],
        example: "Error creating: pods \"web-7dc4b48855-8rr4w\" is forbidden: cpu max limit to \
                  request ratio per Container is 2, but provided ratio is 10.000000",
        cause: "A LimitRange bounds the limit divided by the request, and needs both. Either may \
                be a default that the template does not show.",
        confirm: RANGES,
        fix: "Set both in the container, close enough to each other.",
    },
    Symptom {
        fragments: &["failed quota", "must specify"],
        example: "Error creating: pods \"web-697b9b4f9c-dwq62\" is forbidden: failed quota: \
                  compute: must specify requests.cpu for: migrate; requests.memory for: migrate",
        cause: "A quota on CPU or memory makes that value compulsory in every container, init \
                containers and injected ones included.",
        confirm: QUOTAS,
        fix: "Give the container resources, or the namespace a LimitRange with defaults.",
    },
    Symptom {
        fragments: &["exceeded quota", "requested:", "limited:"],
        example: "Error creating: pods \"web-5c6cdc5bf4-mdnc8\" is forbidden: exceeded quota: \
                  compute, requested: requests.memory=1Gi, used: requests.memory=3Gi, limited: \
                  requests.memory=3Gi",
        cause: "The quota has no room for one more. An update of up to three replicas hangs on \
                that by default, because it stops no old pod until an extra one is ready.",
        confirm: QUOTAS,
        fix: "Raise the quota. For an update that hangs, maxSurge: 0 with maxUnavailable: 1 works \
              too. A controller that has failed often may take minutes to try again.",
    },
    Symptom {
        fragments: &["violate", "PodSecurity"],
        example: "Error creating: pods \"log-agent-cgbfl\" is forbidden: violates PodSecurity \
                  \"baseline:latest\": hostPath volumes (volume \"logs\")",
        cause: "The pod breaks a Pod Security level of its namespace. An enforced level refuses \
                only pods, so the workload is accepted, with a warning that it \"would violate\" it.",
        confirm: &[AUDIT, "kubectl get namespace NAMESPACE --show-labels"],
        fix: "Change the fields that the error names, or move the workload to a namespace whose \
              level allows them.",
    },
];
