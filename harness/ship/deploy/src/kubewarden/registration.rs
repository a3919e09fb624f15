//! One route of one module, as Kubewarden and the API server need it spelled.

use std::collections::BTreeSet;

use pitfall_catalogue::Module;
use pitfall_sdk::api::BUILT_IN_GROUPS;
use pitfall_sdk::declaration::{Phase, Route, Target};
use pitfall_sdk::{Api, Operation};
use serde_json::{Value, json};

use super::{NAMESPACE, POLICY_SERVER};
use crate::{Release, object};

/// Both for the webhook and for the module. A module that runs out of time is a denial, which
/// `failurePolicy` does not cover, so it gets all the time that Kubewarden allows.
const TIMEOUT_SECONDS: u8 = 3;
/// Below the module's deadline, so that a slow answer always fails open.
const LATE_TIMEOUT_SECONDS: u8 = 2;

/// How Kubewarden's id of a policy begins, before 1.37.2 and since, each with the name of the late
/// webhook that calls it so.
const ID_PREFIXES: [(&str, &str); 2] = [("clusterwide-", "late"), ("kw.cap.", "late-kw-cap")];

pub struct Registration {
    pub module: Module,
    pub route: &'static Route,
}

impl Registration {
    pub fn all(module: Module) -> impl Iterator<Item = Self> {
        module.declaration.routes.iter().map(move |route| Self { module, route })
    }

    pub fn name(&self) -> String {
        object::name(&[self.module.id(), self.route.name])
    }

    pub fn file_stem(&self) -> String {
        self.name().trim_start_matches("pitfall-").into()
    }

    /// The APIs that it names, each of which has the rule at the same position.
    pub fn apis(&self) -> &'static [Api] {
        apis(self.route)
    }

    /// What it may look up from the start. The bundle's look-ups are opt-in, because a first list
    /// counts against the deadline, and a missed deadline is a denial even under `warnOnly`.
    pub fn granted(&self) -> BTreeSet<Api> {
        if self.module.is_bundle() { BTreeSet::new() } else { self.module.looked_up() }
    }

    /// What the audit scanner lists for it.
    pub fn audited(&self) -> Vec<Api> {
        if self.is_audited() { self.apis().to_vec() } else { Vec::new() }
    }

    /// The scanner skips wildcards, and replays every object as a CREATE.
    fn is_audited(&self) -> bool {
        !self.is_wildcard() && !self.is_late() && self.route.operations.contains(&Operation::Create)
    }

    pub fn is_wildcard(&self) -> bool {
        matches!(self.route.target, Target::CustomResources)
    }

    fn is_late(&self) -> bool {
        self.route.phase == Phase::LastMutating
    }

    /// The ClusterAdmissionPolicy.
    pub fn policy(&self, release: &Release) -> Value {
        let mut spec = self.matching(&[]);
        spec["module"] = release.module_uri(&self.module).into();
        spec["policyServer"] = POLICY_SERVER.into();
        spec["mode"] = "protect".into();
        spec["mutating"] = self.is_late().into();
        spec["backgroundAudit"] = self.is_audited().into();
        spec["timeoutSeconds"] = TIMEOUT_SECONDS.into();
        spec["timeoutEvalSeconds"] = TIMEOUT_SECONDS.into();
        spec["settings"] = object::default_settings(&self.module);
        if self.module.is_bundle() {
            spec["settings"]["lookups"] = false.into();
        }
        if !self.granted().is_empty() {
            spec["contextAwareResources"] =
                pitfall_catalogue::context_aware_resources(&self.module).into();
        }
        if self.is_late() {
            // It only loads the module. Kubewarden's webhook would run too early, and refuse
            // changes that a later mutator undoes.
            spec["matchConditions"] = json!([condition("called-by-the-late-webhook", "false")]);
        }
        let mut metadata = object::metadata(&self.name());
        metadata["annotations"] = json!({
            "io.kubewarden.policy.category": "Resource validation",
            "io.kubewarden.policy.description": self.module.declaration.summary,
        });
        json!({
            "apiVersion": "policies.kubewarden.io/v1",
            "kind": "ClusterAdmissionPolicy",
            "metadata": metadata,
            "spec": spec,
        })
    }

    /// Mutating webhooks run in the order of their names, and Kubewarden's begin with `c` or `k`.
    ///
    /// It calls the policy by both ids, so that it outlives an upgrade of Kubewarden. The one that
    /// the server does not know gets a 404, and fails open.
    pub fn late_webhook(&self) -> Option<Value> {
        if !self.is_late() {
            return None;
        }
        let name = self.name();
        let webhooks = ID_PREFIXES.map(|(prefix, label)| {
            let mut webhook = self.matching(&[NAMESPACE]);
            webhook["name"] = format!("{name}.{label}.kubewarden.admission").into();
            webhook["admissionReviewVersions"] = json!(["v1"]);
            webhook["reinvocationPolicy"] = "IfNeeded".into();
            webhook["timeoutSeconds"] = LATE_TIMEOUT_SECONDS.into();
            webhook["clientConfig"] = json!({"service": {
                "namespace": NAMESPACE,
                "name": format!("policy-server-{POLICY_SERVER}"),
                "port": 443,
                "path": format!("/validate/{prefix}{name}"),
            }});
            webhook
        });
        let mut metadata = object::metadata(&format!("zzz-{name}"));
        // When Kubewarden rotates its CA, it updates the configurations that carry this label.
        metadata["labels"]["app.kubernetes.io/part-of"] = "kubewarden".into();
        Some(json!({
            "apiVersion": "admissionregistration.k8s.io/v1",
            "kind": "MutatingWebhookConfiguration",
            "metadata": metadata,
            "webhooks": webhooks,
        }))
    }

    /// The fields that a policy and a webhook have in common.
    fn matching(&self, excluded_namespaces: &[&str]) -> Value {
        let mut fields = json!({
            "rules": pitfall_catalogue::rules(self.route),
            "failurePolicy": "Ignore",
            "sideEffects": "None",
            "matchPolicy": if self.shares_a_resource() { "Exact" } else { "Equivalent" },
        });
        let conditions = self.conditions();
        if !conditions.is_empty() {
            fields["matchConditions"] = conditions.into();
        }
        if let Some(selector) = object::label_selector(self.route) {
            fields["objectSelector"] = selector;
        }
        // Older Kubewardens drop the `matchLabels` of a namespace selector.
        let by_name = |operator: &str, names: &[&str]| {
            (!names.is_empty()).then(
                || json!({"key": "kubernetes.io/metadata.name", "operator": operator, "values": names}),
            )
        };
        let spared = object::spared_namespace(self.route);
        let only = self.route.object.map(|(namespace, _)| namespace);
        let expressions = [
            by_name("NotIn", &[excluded_namespaces, spared.as_slice()].concat()),
            by_name("In", only.as_slice()),
        ];
        let expressions: Vec<_> = expressions.into_iter().flatten().collect();
        if !expressions.is_empty() {
            fields["namespaceSelector"] = json!({"matchExpressions": expressions});
        }
        fields
    }

    fn conditions(&self) -> Vec<Value> {
        let mut conditions = Vec::new();
        if self.is_wildcard() {
            let expression = format!("!(request.resource.group in {BUILT_IN_GROUPS:?})");
            conditions.push(condition("custom-resources-only", &expression));
        }
        if let Some((_, name)) = self.route.object {
            let expression = format!("has(request.name) && request.name == {name:?}");
            conditions.push(condition("one-object-only", &expression));
        }
        let declared = self.route.conditions.iter();
        conditions.extend(declared.map(|each| condition(each.name, each.expression)));
        conditions
    }

    /// Whether another route takes one of its resources in another version. Matching equivalent
    /// versions would then judge every request twice.
    fn shares_a_resource(&self) -> bool {
        let mut all = self.module.declaration.routes.iter().flat_map(apis);
        all.any(|other| {
            self.apis().iter().any(|api| {
                (api.group(), api.resource) == (other.group(), other.resource)
                    && api.version() != other.version()
            })
        })
    }
}

fn apis(route: &Route) -> &'static [Api] {
    match route.target {
        Target::Apis(apis) => apis,
        Target::CustomResources | Target::Configured => &[],
    }
}

fn condition(name: &str, expression: &str) -> Value {
    json!({"name": name, "expression": expression})
}
