use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_workloads::SPEC_WRITTEN;

use crate::backend::Backend;
use crate::rules::{
    probe_on_service_port, selects_job_pods, selects_nothing, selects_other_workload,
    service_name_mismatch, unknown_target_port, wrong_target_port,
};
use crate::service::Service;

pub const DECLARATION: Declaration = Declaration {
    id: "service-backends",
    summary: "Services that reach no pod, or the wrong ones",
    judges: Kinds::Only(concat_slices!([Api]: &[api::SERVICE], pitfall_workloads::KINDS)),
    routes: &[
        Route::to(concat_slices!([Api]: &[api::SERVICE], pitfall_workloads::ROUTED))
            .when(SPEC_WRITTEN),
        pitfall_workloads::ROLLOUT_ROUTE,
    ],
    lookups: concat_slices!([Lookup]: Service::LOOKUPS, Backend::LOOKUPS),
    codes: &[
        selects_nothing::CODE,
        unknown_target_port::CODE,
        wrong_target_port::CODE,
        selects_job_pods::CODE,
        selects_other_workload::CODE,
        probe_on_service_port::CODE,
        service_name_mismatch::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy service-backends";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["does not have any active Endpoint"],
        example: "Service \"shop/web\" does not have any active Endpoint.",
        cause: "The Service has no ready pod on that port. If its pods run and are ready, either \
                its selector does not match their labels, or its targetPort is a name that they \
                do not declare.",
        confirm: &[AUDIT, "kubectl get endpointslices -A"],
        fix: "Copy the selector from the labels of the pod template, and give targetPort the name \
              or number of a container's port.",
    },
    Symptom {
        fragments: &["probe failed", "dial tcp", "connection refused"],
        example: "Readiness probe failed: Get \"http://192.0.2.20:80/status\": dial tcp \
                  192.0.2.20:80: connect: connection refused",
        cause: "Nothing listens on the probed port. That is normal while a container starts or \
                stops. If it lasts, the program has failed, listens on localhost only, or listens \
                on another port: a probe dials the pod, so the Service's port is the wrong one.",
        confirm: &[AUDIT, "kubectl get events -A --field-selector reason=Unhealthy"],
        fix: "Read the container's log for the address that it listens on, and probe that port.",
    },
];
