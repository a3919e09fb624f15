use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_workloads::{Autoscaler, SCALED_OBJECT, SPEC_WRITTEN, Workload};

use crate::budget::Budget;
use crate::rules::{needs_every_pod, no_number, overlap, uncountable_pods, zero_disruptions};

const BUILT_IN: &[Api] = &[api::POD_DISRUPTION_BUDGET, api::HORIZONTAL_POD_AUTOSCALER];

pub const DECLARATION: Declaration = Declaration {
    id: "disruption-budgets",
    summary: "Budgets that block every drain",
    judges: Kinds::Only(
        concat_slices!([Api]: BUILT_IN, &[SCALED_OBJECT], pitfall_workloads::KINDS),
    ),
    routes: &[
        Route::to(concat_slices!([Api]: BUILT_IN, pitfall_workloads::ROUTED)).when(SPEC_WRITTEN),
        pitfall_workloads::ROLLOUT_ROUTE,
    ],
    lookups: concat_slices!([Lookup]: Budget::LOOKUPS, Workload::LOOKUPS, Autoscaler::LOOKUPS),
    codes: &[
        no_number::CODE,
        zero_disruptions::CODE,
        needs_every_pod::CODE,
        overlap::CODE,
        uncountable_pods::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy disruption-budgets";
const LIST_BUDGETS: &str = "kubectl get poddisruptionbudgets -A";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["Cannot evict pod as it would violate the pod's disruption budget"],
        example: "error when evicting pods/\"web-9fdb55bfd-5smsb\" -n \"shop\" (will retry after \
                  5s): Cannot evict pod as it would violate the pod's disruption budget.",
        cause: "A budget allows no disruption just now. That passes if one of its pods is only \
                starting or unready. It lasts if the budget needs every pod, has no number at \
                all, or selects pods that it cannot count.",
        confirm: &[AUDIT, LIST_BUDGETS],
        fix: "Mend the pods that are not ready. If all are, give the budget maxUnavailable: 1 in \
              place of minAvailable, or add a replica.",
    },
    Symptom {
        fragments: &["This pod has more than one PodDisruptionBudget"],
        example: "error when evicting pods/\"web-6f5cb99cff-nmnnf\" -n \"shop\": This pod has \
                  more than one PodDisruptionBudget, which the eviction subresource does not \
                  support.",
        cause: "Two budgets select the pod. It cannot be evicted, although both report that \
                disruptions are allowed.",
        confirm: &[AUDIT, LIST_BUDGETS],
        fix: "Delete one of the budgets, or give them selectors that share no pod.",
    },
    Symptom {
        fragments: &["number of expected pods", "does not implement the scale subresource"],
        example: "Warning CalculateExpectedPodCountFailed: Failed to calculate the number of \
                  expected pods: jobs.batch does not implement the scale subresource",
        cause: "A budget with maxUnavailable or a percentage selects a pod of a Job or a \
                DaemonSet, even a finished one. The whole budget fails, and allows no eviction.",
        confirm: &[
            AUDIT,
            "kubectl get events -A --field-selector reason=CalculateExpectedPodCountFailed",
        ],
        fix: "To go on with the drain, delete the finished Job. Then change a selected label on \
              its pods: adding one more label is not enough.",
    },
];
