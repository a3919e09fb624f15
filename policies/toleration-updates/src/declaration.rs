use pitfall_sdk::prelude::*;

/// An audit sees no updates.
const WITH_AN_OLD_POD: &[Venue] = &[Venue::Admission, Venue::Files];

pub const REMOVED: Code =
    Code::deny("removed", "A pod update lacks a toleration that the stored pod has.")
        .only_in(WITH_AN_OLD_POD)
        .evidence(Evidence::FromSource);
pub const CHANGED: Code = Code::deny(
    "changed",
    "A pod update alters a toleration in something other than `tolerationSeconds`.",
)
.only_in(WITH_AN_OLD_POD)
.evidence(Evidence::FromSource);
pub const RESTORED: Code =
    Code::warn("restored", "With `onChange: restore`, the stored tolerations were put back.")
        .only_in(&[Venue::Admission])
        .evidence(Evidence::FromSource);

const TOLERATIONS_DIFFER: Condition = Condition {
    name: "tolerations-differ",
    expression: "has(oldObject.spec.tolerations) && (!has(object.spec.tolerations) \
                 || object.spec.tolerations != oldObject.spec.tolerations)",
};

pub const DECLARATION: Declaration = Declaration {
    id: "toleration-updates",
    summary: "A pod update whose tolerations were changed on the way in",
    judges: Kinds::Only(&[api::POD]),
    operations: &[Operation::Update],
    routes: &[Route::to(&[api::POD])
        .on(&[Operation::Update])
        .when(&[TOLERATIONS_DIFFER])
        .last_mutating()],
    codes: &[REMOVED, CHANGED, RESTORED],
    symptoms: &[Symptom {
        fragments: &["existing toleration can not be modified"],
        example: "The Pod \"kafka-0\" is invalid: spec.tolerations: Forbidden: existing toleration \
                  can not be modified except its tolerationSeconds",
        cause: "The update reached validation without a toleration that the stored pod has. If the \
                request touched no toleration, something in admission changed them: a mutating \
                webhook or policy that also runs on pod UPDATE, perhaps only for some users, or \
                the PodTolerationRestriction plugin.",
        confirm: &[
            "kubectl label pod POD probe=1 --dry-run=server --as=USER",
            "kubectl get mutatingwebhookconfigurations -o yaml | pitfall check --policy pod-mutators -",
        ],
        fix: "Restrict the mutator to CREATE. Until then, `onChange: restore` lets updates of \
              metadata through. On Docker EE (UCP), grant the service account the Scheduler role.",
    }],
    mutation_setting: Some("onChange"),
    // A mutator that breaks label patches also keeps finalizers from being removed.
    judges_terminating: true,
    ..Declaration::DEFAULT
};
