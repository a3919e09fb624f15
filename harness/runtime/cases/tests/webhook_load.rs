//! The policies on webhooks and CEL answer the costliest requests in time. They need the built
//! modules.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use pitfall_host::cluster::Manifests;
use pitfall_host::{AdmissionRequest, Host, Limits, Sandbox, Settings};
use serde_json::{Value, json};

/// About 250 ms, at the three to five units in a nanosecond that these requests were seen to spend.
const MOST_FUEL: u64 = 700_000_000;

static HOST: LazyLock<Host> = LazyLock::new(|| Host::metered().unwrap());

/// The fuel that the module spends on creating each object, and its reply.
fn answers<const N: usize>(
    id: &str,
    cluster: Vec<Value>,
    objects: [Value; N],
) -> [(u64, String); N] {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap();
    let module = HOST.load(&root.join(format!("artifacts/wasm/{id}.wasm"))).unwrap();
    let limits = Limits { deadline: Duration::from_secs(600), ..Limits::default() };
    let sandbox = Sandbox::new(Arc::new(Manifests::new(cluster)), module.declared_lookups())
        .with_limits(limits);
    objects.map(|object| {
        let payload = AdmissionRequest::for_object(object, None, "alice").payload(&Settings::new());
        let call = module.call("validate", payload, &sandbox);
        (call.fuel.unwrap(), String::from_utf8(call.result.unwrap()).unwrap())
    })
}

#[track_caller]
fn assert_prompt((fuel, reply): &(u64, String), says: &str) {
    assert!(*fuel <= MOST_FUEL && reply.contains(says), "{fuel} fuel for {reply}");
}

fn on_pods() -> Value {
    json!([{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE", "UPDATE"], "resources": ["pods"]}])
}

fn kubewarden_policy(conditions: &[String]) -> Value {
    let conditions =
        conditions.iter().map(|expression| json!({"name": "c", "expression": expression}));
    json!({"apiVersion": "policies.kubewarden.io/v1", "kind": "ClusterAdmissionPolicy",
        "metadata": {"name": "p"},
        "spec": {"module": "m", "rules": on_pods(), "matchConditions": Vec::from_iter(conditions)}})
}

/// Each with a Service.
fn deployments(namespace: &str, count: usize) -> Vec<Value> {
    let app = |number| {
        let name = format!("app-{number}");
        let labels = json!({"app": name, "app.kubernetes.io/name": name, "app.kubernetes.io/version": "1.2.3"});
        let metadata = json!({"name": name, "namespace": namespace, "labels": labels});
        [
            json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": {"selector": {"app": name}}}),
            json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata,
                "spec": {"template": {"metadata": {"labels": labels}}}}),
        ]
    };
    (0..count).flat_map(app).collect()
}

fn names(prefix: &str, count: usize) -> Vec<String> {
    (0..count).map(|number| format!("{prefix}{number}")).collect()
}

#[test]
fn webhook_deadlock_on_costly_match_conditions() {
    let squared =
        |count| format!("{:?}.all(x, !(x in {:?}))", names("a", count), names("b", count));
    let chain = |count| vec!["request.namespace != 'n'"; count].join(" && ");
    let long_text = format!("{:?}.all(x, !'{}'.contains(x))", names("a", 1000), "a".repeat(80_000));
    let conditions = [
        vec![squared(3000)],
        vec![squared(40); 64],
        vec![chain(40_000)],
        vec![chain(3000); 8],
        vec![long_text],
    ];
    let policies = conditions.map(|conditions| kubewarden_policy(&conditions));
    for answer in answers("webhook-deadlock", deployments("kube-system", 30), policies) {
        assert_prompt(&answer, "blocks-startup");
    }
}

#[test]
fn webhook_deadlock_in_a_cluster_that_is_too_large_to_read() {
    let [answer] =
        answers("webhook-deadlock", deployments("apps", 15_001), [kubewarden_policy(&[])]);
    assert_prompt(&answer, "looking up services failed: the cluster holds more than");
    assert!(answer.1.contains(r#""accepted":true"#) && !answer.1.contains("deployments"));
}

#[test]
fn pod_mutators_on_deep_and_long_cel() {
    let patch = "JSONPatch{op: 'add', path: '/spec/hostPID', value: ";
    let expressions = [
        patch.repeat(20_000) + &"}".repeat(20_000),
        format!("[{}]", format!("{patch}true}},").repeat(20_000)),
        format!("{patch}true}}") + &"(".repeat(1_000_000),
    ];
    let policies = expressions.map(|expression| {
        json!({"apiVersion": "policies.kyverno.io/v1alpha1", "kind": "MutatingPolicy",
            "metadata": {"name": "p"},
            "spec": {"matchConstraints": {"resourceRules": on_pods()},
                "mutations": [{"jsonPatch": {"expression": expression}}]}})
    });
    for answer in answers("pod-mutators", Vec::new(), policies) {
        assert_prompt(&answer, "pod-mutators/");
    }
}

#[test]
fn gatekeeper_exemptions_on_many_variables_and_flags() {
    let gatekeeper = |mut args: Vec<String>, env: Vec<Value>| {
        args.push("--exempt-namespace=a,b".into());
        json!({"apiVersion": "apps/v1", "kind": "Deployment",
            "metadata": {"name": "g", "labels": {"gatekeeper.sh/operation": "webhook"}},
            "spec": {"template": {"spec": {"containers": [{"name": "m", "args": args, "env": env}]}}}})
    };
    let variable = |name: &str, bytes| json!({"name": name, "value": "v".repeat(bytes)});
    let objects = [
        gatekeeper(vec!["$(A)".into(); 10_000], vec![variable("A", 30_000)]),
        gatekeeper(vec!["$(A)".into(); 20_000], vec![variable("A", 512)]),
        gatekeeper(
            vec!["--x=$(B)".into(); 12_000],
            names("A", 12_000).iter().map(|name| variable(name, 1)).collect(),
        ),
        json!({"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease",
            "metadata": {"name": "gatekeeper"},
            "spec": {"values": {
                "controllerManager": {"exemptNamespaces": ["a,b"], "exemptNamespacePrefixes": names("a", 10_000)},
                "postInstall": {"labelNamespace": {"extraNamespaces": vec!["a9999"; 10_000]}}}}}),
    ];
    for answer in answers("gatekeeper-exemptions", Vec::new(), objects) {
        assert_prompt(&answer, "gatekeeper-exemptions/");
    }
}
