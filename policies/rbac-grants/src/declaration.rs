use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_workloads::SPEC_WRITTEN;

use crate::accounts::Client;
use crate::binding::Binding;
use crate::rules::{
    binds_default_account, cluster_resource_in_role, create_with_names,
    deletecollection_with_names, missing_account, missing_role, misspelt_name, misspelt_resource,
    misspelt_verb, partial_wildcard, user_for_account, wrong_group,
};
use crate::targets::Target;

pub const DECLARATION: Declaration = Declaration {
    id: "rbac-grants",
    summary: "Roles and bindings that grant nothing",
    judges: Kinds::Only(&[
        api::ROLE,
        api::CLUSTER_ROLE,
        api::ROLE_BINDING,
        api::CLUSTER_ROLE_BINDING,
    ]),
    routes: &[Route::to(&[api::ROLE, api::CLUSTER_ROLE]).when(SPEC_WRITTEN)],
    // The targets include roles, ServiceAccounts and CRDs.
    lookups: concat_slices!([Lookup]: Binding::LOOKUPS, Target::LOOKUPS, Client::LOOKUPS),
    codes: &[
        wrong_group::CODE,
        misspelt_resource::CODE,
        misspelt_verb::CODE,
        partial_wildcard::CODE,
        cluster_resource_in_role::CODE,
        create_with_names::CODE,
        deletecollection_with_names::CODE,
        misspelt_name::CODE,
        missing_role::CODE,
        missing_account::CODE,
        user_for_account::CODE,
        binds_default_account::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy rbac-grants";
const BINDINGS: &str = "kubectl get rolebindings,clusterrolebindings -A -o wide";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["is forbidden: User", "cannot", "resource", "in API group"],
        example: "deployments.apps is forbidden: User \"system:serviceaccount:shop:agent\" cannot \
                  list resource \"deployments\" in API group \"apps\" in the namespace \"shop\"",
        cause: "No bound rule matches the request. If one seems to, it differs from the error in \
                its group, resource or verb, which must match exactly; or its binding names \
                another account or namespace. \"At the cluster scope\" needs a ClusterRoleBinding.",
        confirm: &[AUDIT, BINDINGS],
        fix: "Copy the verb, resource and group from the error into a rule, and bind its role to \
              the account that the error names.",
    },
    Symptom {
        fragments: &["cannot create resource", "leases", "coordination.k8s.io"],
        example: "leases.coordination.k8s.io is forbidden: User \
                  \"system:serviceaccount:shop:agent\" cannot create resource \"leases\" in API \
                  group \"coordination.k8s.io\" in the namespace \"shop\"",
        cause: "Leader election cannot make its Lease. A rule with resourceNames does not allow \
                that, even if `kubectl auth can-i create leases/NAME` says yes.",
        confirm: &[AUDIT],
        fix: "Grant create on leases in a rule without resourceNames.",
    },
    Symptom {
        fragments: &["RBAC:", "role.rbac.authorization.k8s.io", "not found"],
        example: "cannot list resource \"pods\" in API group \"\" in the namespace \"shop\": RBAC: \
                  role.rbac.authorization.k8s.io \"agent\" not found",
        cause: "A binding of this user names a role that does not exist. Often the role is there, \
                and is a ClusterRole where roleRef says Role, or the reverse.",
        confirm: &[AUDIT, BINDINGS],
        fix: "Create the role, or make the binding anew with the right roleRef, which is immutable.",
    },
    Symptom {
        fragments: &["rolebindings.rbac.authorization.k8s.io", "not found"],
        example: "Error from server (NotFound): error when creating \"binding.yaml\": \
                  rolebindings.rbac.authorization.k8s.io \"agent\" not found",
        cause: "If this comes of creating a binding, the name is that of its role, and it is the \
                role that is missing. Only someone who may bind any role can bind one that does \
                not exist yet.",
        confirm: &["kubectl get roles,clusterroles -A"],
        fix: "Apply the role first, and check the kind and name in roleRef.",
    },
];
