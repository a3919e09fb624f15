//! The chart and the kustomization, for Kubewarden.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::*;

const POLICY: &str = "ClusterAdmissionPolicy";
const FOLDER: &str = "artifacts/kubewarden";

#[test]
fn the_chart_renders_the_plain_manifests() {
    assert_same(render(json!({"apis": every_api(true)})), plain(FOLDER));
}

#[test]
fn the_kustomizations_options_do_what_the_charts_values_do() {
    let tree = Tree::generated();
    assert_same(tree.kustomize(FOLDER), plain(FOLDER));

    let path = format!("{FOLDER}/kustomization.yaml");
    let edited = (tree.read(&path))
        .replace("registry=registry.example.com", "registry=example.com:5000/a/b")
        .replace("namespace=kubewarden", "namespace=admission")
        .replace("warnOnly=false", "warnOnly=true")
        .replace("# components:", "components:");
    tree.write(&path, &edited);
    let rendered = render(json!({
        "registry": "example.com:5000/a/b",
        "kubewarden": {"namespace": "admission"},
        "warnOnly": true,
        "everyday": {"lookups": true},
        "apis": every_api(true),
    }));
    let module = &named(&rendered, POLICY, "pitfall-selector-values")["spec"]["module"];
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(*module, format!("registry://example.com:5000/a/b/selector-values:v{version}"));
    assert_same(tree.kustomize(FOLDER), rendered);
}

#[test]
fn optional_apis_follow_the_cluster_unless_switched() {
    let tree = Tree::generated();
    let has_openshift = |values: Value, served: &[&str]| {
        let flags: Vec<_> = served.iter().flat_map(|api| ["--api-versions", api]).collect();
        mentions(&tree.template(&values, &flags).unwrap(), "pitfall-kubeletconfig-pools")
    };
    let version = "machineconfiguration.openshift.io/v1";
    let kind = "machineconfiguration.openshift.io/v1/KubeletConfig";
    assert!(!has_openshift(json!({}), &[]));
    assert!(has_openshift(json!({}), &[version]));
    assert!(has_openshift(json!({}), &["v1/Pod", version, kind]));
    assert!(!has_openshift(json!({}), &["v1/Pod", version]), "a cluster lists its kinds");
    assert!(has_openshift(json!({"apis": {"openshift": true}}), &[]));
    assert!(!has_openshift(json!({"apis": {"openshift": false}}), &[version, kind]));
}

#[test]
fn a_bare_cluster_gets_no_rule_for_an_api_that_it_lacks() {
    let rendered = render(json!({}));
    for policy in of_kind(&rendered, POLICY) {
        let rules = policy["spec"]["rules"].to_string();
        for absent in ["openshift", "x-k8s", "gatekeeper", "kyverno", "mutatingadmissionpolicies"] {
            assert!(!rules.contains(absent), "{rules}");
        }
    }
    assert!(!mentions(&rendered, r#""pitfall-gatekeeper-exemptions""#), "it requires Gatekeeper");
    assert_same(rendered, render(json!({"apis": every_api(false)})));
}

#[test]
fn a_policy_that_is_off_takes_its_webhook_and_its_grants_along() {
    let off = json!({"enabled": false});
    let on = render(json!({"apis": every_api(true)}));
    let rendered = render(json!({
        "apis": every_api(true),
        "policies": {"toleration-updates": off, "cgroup-driver": off},
    }));
    for text in
        ["toleration-updates", "MutatingWebhookConfiguration\",\"metadata", "kubeadmconfigs"]
    {
        assert!(mentions(&on, text) && !mentions(&rendered, text), "{text}");
    }
}

#[test]
fn one_value_makes_everything_warn() {
    let enforcing = json!({"settings": {"warnOnly": false}});
    let policies = json!({"field-types": field_rules(), "selector-values": enforcing, "pod-startup": enforcing});
    let rendered = render(json!({"warnOnly": true, "apis": every_api(true), "policies": policies}));
    for policy in of_kind(&rendered, POLICY) {
        assert_eq!(policy["spec"]["settings"]["warnOnly"], true);
        // Monitor mode would hide the findings, and cannot be returned to.
        assert_eq!(policy["spec"]["mode"], "protect");
    }
}

#[test]
fn the_late_webhook_calls_the_policy_that_the_chart_loads_by_both_its_ids() {
    let rendered = render(json!({
        "excludedNamespaces": ["sandbox"],
        "kubewarden": {"namespace": "admission", "policyServer": "own", "caBundle": PEM},
    }));
    let late = named(&rendered, "MutatingWebhookConfiguration", "zzz-pitfall-toleration-updates");
    let ids = ["clusterwide-pitfall-toleration-updates", "kw.cap.pitfall-toleration-updates"];
    assert_eq!(items(&late["webhooks"]).len(), ids.len());
    for (webhook, id) in items(&late["webhooks"]).iter().zip(ids) {
        assert_eq!(webhook["reinvocationPolicy"], "IfNeeded");
        assert_eq!(
            webhook["clientConfig"],
            json!({"caBundle": BASE64_STANDARD.encode(PEM), "service": {
                "namespace": "admission",
                "name": "policy-server-own",
                "port": 443,
                "path": format!("/validate/{id}"),
            }})
        );
        let expressions = items(&webhook["namespaceSelector"]["matchExpressions"]).iter();
        let excluded: Vec<_> = expressions.flat_map(|each| items(&each["values"])).collect();
        assert_eq!(excluded, ["admission", "kube-system", "sandbox"]);
    }

    let spec = &named(&rendered, POLICY, "pitfall-toleration-updates")["spec"];
    assert_eq!((&spec["policyServer"], &spec["mutating"]), (&json!("own"), &json!(true)));
    assert_eq!(spec["matchConditions"][0]["expression"], "false");
}

#[test]
fn fixing_mutates_at_admission_and_still_reports_in_audits() {
    let audit = json!([{"apiVersion": "example.com/v1", "resource": "widgets"}]);
    let values =
        json!({"policies": {"selector-values": {"settings": {"fix": true}, "audit": audit}}});
    let rendered = render(values);

    let spec = &named(&rendered, POLICY, "pitfall-selector-values-mutating")["spec"];
    assert_eq!((&spec["mutating"], &spec["settings"]["fix"]), (&json!(true), &json!(true)));

    let spec =
        &named(&rendered, POLICY, "pitfall-selector-values-audit-widgets-example-com")["spec"];
    assert_eq!((&spec["backgroundAudit"], &spec["settings"]["fix"]), (&json!(true), &Value::Null));
    assert_eq!(spec["rules"], widgets());
    assert_eq!(spec["matchConditions"][0]["expression"], "false");
    let grants = items(&named(&rendered, "ClusterRole", "pitfall-audit-scanner")["rules"]);
    let list = json!({"apiGroups": ["example.com"], "resources": ["widgets"], "verbs": ["list"]});
    assert!(grants.contains(&list));
}

#[test]
fn field_types_is_deployed_for_the_resources_in_its_rules_only() {
    assert!(!mentions(&render(json!({})), "field-types"));
    let rendered = render(json!({"policies": {"field-types": field_rules()}}));
    assert_eq!(named(&rendered, POLICY, "pitfall-field-types")["spec"]["rules"], widgets());

    let with = |changes: Value| {
        let mut values = field_rules();
        let rule = values["settings"]["rules"][1].as_object_mut().unwrap();
        rule.extend(changes.as_object().unwrap().clone());
        rule.retain(|_, value| !value.is_null());
        json!({"policies": {"field-types": values}})
    };
    assert_refused(with(json!({"resource": null})), "rules[1] needs an apiVersion and a resource");
    let leases = json!({"apiVersion": "coordination.k8s.io/v1", "resource": "leases"});
    assert_refused(with(leases), "may cover leases or nodes");
    for resource in ["*", "nodes/status", "Widgets"] {
        assert_refused(with(json!({"resource": resource})), "is not a lower-case plural");
    }
}

#[test]
fn a_resource_is_audited_in_one_version() {
    let audit = ["example.com/v1", "example.com/v2"]
        .map(|version| json!({"apiVersion": version, "resource": "widgets"}));
    let values = json!({"policies": {"selector-values": {"audit": audit}}});
    assert_refused(values, "audit names widgets.example.com twice");
}

#[test]
fn the_policy_servers_own_deadline_can_apply() {
    assert!(mentions(&render(json!({})), "timeoutEvalSeconds"));
    let rendered = render(json!({"kubewarden": {"timeoutEvalSeconds": null}}));
    assert!(!mentions(&rendered, "timeoutEvalSeconds"));
}

#[test]
fn the_values_schema_refuses_typos() {
    let settings = |settings| json!({"policies": {"selector-values": {"settings": settings}}});
    for (values, cause) in [
        (json!({"warnonly": true}), "warnonly"),
        (json!({"warnOnly": "yes"}), "/warnOnly"),
        (json!({"engine": "kyverno"}), "/engine"),
        (json!({"registry": "https://example.com/a"}), "/registry"),
        (json!({"apis": {"openShift": true}}), "openShift"),
        (json!({"kubewarden": {"policyserver": "a"}}), "policyserver"),
        (json!({"gatekeeper": {"tls": {"caBundle": "AAAA"}}}), "/caBundle"),
        (json!({"policies": {"selector-value": {}}}), "selector-value'"),
        (json!({"policies": {"selector-values": {"digest": "abc"}}}), "/digest"),
        (json!({"everyday": {"warnonly": false}}), "warnonly"),
        (json!({"everyday": {"lookups": "on"}}), "/everyday/lookups"),
        (json!({"policies": {"everyday": {}}}), "everyday'"),
        (json!({"policies": {"pod-startup": {"digest": ""}}}), "digest"),
        (json!({"policies": {"pod-startup": {"settings": {"levels": {"x": "off"}}}}}), "'x'"),
        (settings(json!({"fixx": true})), "fixx"),
        (settings(json!({"levels": {"not-a-strng": "warn"}})), "not-a-strng"),
        // What YAML makes of an unquoted `off`.
        (settings(json!({"levels": {"not-a-string": false}})), "/not-a-string"),
    ] {
        assert_refused(values, cause);
    }
}

#[test]
fn the_manuals_values_are_taken() {
    let manual = include_str!("../../../../../docs/kubewarden.md");
    let example = manual.split("```yaml").nth(1).unwrap().split("```").next().unwrap();
    let rendered = render(documents(example).remove(0));
    let settings =
        &named(&rendered, POLICY, "pitfall-selector-values-mutating")["spec"]["settings"];
    assert_eq!(settings["levels"]["null-value"], "off");
}

fn widgets() -> Value {
    json!([{"apiGroups": ["example.com"], "apiVersions": ["v1"], "resources": ["widgets"],
        "operations": ["CREATE", "UPDATE"]}])
}
