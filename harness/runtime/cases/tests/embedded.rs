//! A small request must not buy much work with what it embeds: Kubewarden turns a missed deadline
//! or a lack of memory into a denial. These tests need the built modules.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use pitfall_host::cluster::Manifests;
use pitfall_host::{AdmissionRequest, Host, Limits, Sandbox, Settings};
use serde_json::{Map, Value, json};

/// About 250 ms of parsing, a quarter of Kubewarden's shortest deadline.
const MAX_FUEL: u64 = 1_000_000_000;

/// Whether an answer must say `not-checked`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Judged,
    NotChecked,
}

use Answer::{Judged, NotChecked};

fn assert_prompt(policy: &str, requests: Vec<(&str, Value, Answer)>) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap();
    let wasm = root.join(format!("artifacts/wasm/{policy}.wasm"));
    let module = Host::metered().unwrap().load(&wasm).unwrap();
    let limits = Limits { deadline: Duration::from_secs(60), ..Limits::default() };
    let cluster = Arc::new(Manifests::default());
    let sandbox = Sandbox::new(cluster, module.declared_lookups()).with_limits(limits);
    for (name, object, expected) in requests {
        let request = AdmissionRequest::for_object(object, None, "alice");
        let call = module.validate(&request, &Settings::new(), &sandbox);
        let response = call.result.unwrap_or_else(|failure| panic!("{name}: {failure}"));
        let is_checked = !format!("{response:?}").contains("/not-checked");
        let fuel = call.fuel.unwrap();
        println!("{policy}, {name}: {fuel} fuel");
        assert_eq!(if is_checked { Judged } else { NotChecked }, expected, "{name}");
        assert!(fuel <= MAX_FUEL, "{name} took {fuel} fuel");
    }
}

fn object(api_version: &str, kind: &str, spec: Value) -> Value {
    let metadata = json!({"name": "gatekeeper", "namespace": "shop"});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec})
}

/// 500 bytes of YAML that stand for 100,000 values.
fn aliases() -> String {
    let level = |depth: usize, value: &str| {
        let entries: Vec<_> = (0..10).map(|key| format!("k{key}: {value} ")).collect();
        format!("a{depth}: &a{depth} {{{}}}\n", entries.join(","))
    };
    let upper = (1..5).map(|depth| level(depth, &format!("*a{}", depth - 1)));
    level(0, "1") + &upper.collect::<String>()
}

fn flow_list(item: &str, count: usize) -> String {
    format!("a: [{}]\n", format!("{item},").repeat(count))
}

fn wide(count: usize) -> Value {
    (0..count).map(|key| (format!("k{key}"), json!(1))).collect::<Map<_, _>>().into()
}

/// Whatever copies a value's path copies this key for each.
fn under_a_long_key() -> Value {
    json!({"k".repeat(20_000): wide(20_000)})
}

#[test]
fn helm_values() {
    let application = |values: &str, sources| {
        let source = json!({"chart": "gatekeeper", "helm": {"values": values}});
        object("argoproj.io/v1alpha1", "Application", json!({"sources": vec![source; sources]}))
    };
    let chart = |spec| object("helm.cattle.io/v1", "HelmChart", spec);
    assert_prompt(
        "gatekeeper-exemptions",
        vec![
            ("aliases in each source", application(&aliases(), 50), NotChecked),
            ("many sources", application("a: 1", 20_000), NotChecked),
            ("the longest list", application(&flow_list("1", 24_000), 1), Judged),
            ("a longer list", application(&flow_list("1", 120_000), 1), NotChecked),
            ("Go's spellings", application(&flow_list("-", 20_000), 1), NotChecked),
            ("a long key", chart(json!({"values": under_a_long_key()})), Judged),
            ("many keys", chart(json!({"values": wide(100_000)})), NotChecked),
            ("many assignments", chart(json!({"set": wide(100_000)})), NotChecked),
        ],
    );
}

#[test]
fn kyverno_patches() {
    let policy = |mutate: Value, rules| {
        let rule = json!({"match": {"resources": {"kinds": ["Pod"]}}, "mutate": mutate});
        object("kyverno.io/v1", "Policy", json!({"rules": vec![rule; rules]}))
    };
    let json_patch = |text: String| json!({"patchesJson6902": text});
    let merge = |patch| json!({"patchStrategicMerge": patch});
    let operation = "- op: add\n  path: /spec/hostPID\n  ";
    let aliased = format!("{operation}{}", aliases().replace('\n', "\n  "));
    assert_prompt(
        "pod-mutators",
        vec![
            ("aliases in each rule", policy(json_patch(aliased), 50), NotChecked),
            ("many operations", policy(json_patch("- {}\n".repeat(24_000)), 1), Judged),
            ("a long key", policy(merge(under_a_long_key()), 1), Judged),
            (
                "many fields",
                policy(merge(json!({"spec": {"containers": [wide(22_000)]}})), 1),
                Judged,
            ),
            ("many keys", policy(merge(wide(100_000)), 1), NotChecked),
        ],
    );
}

#[test]
fn kubeadms_config_map() {
    let config_map = |yaml: String| {
        let metadata = json!({"name": "kubelet-config", "namespace": "kube-system"});
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"kubelet": yaml}})
    };
    assert_prompt(
        "kubelet-settings",
        vec![
            ("aliases", config_map(aliases()), NotChecked),
            ("a long list", config_map(flow_list("1", 450_000)), NotChecked),
        ],
    );
}

#[test]
fn corefiles_and_aws_auth() {
    let config_map = |name: &str, key: &str, text: String| {
        let metadata = json!({"name": name, "namespace": "kube-system"});
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {key: text}})
    };
    let corefile = |text| config_map("coredns", "Corefile", text);
    let roles = |yaml| config_map("aws-auth", "mapRoles", yaml);
    let zones = (0..8_000).map(|zone| format!("z{zone} {{\n forward . ::1\n}}\n"));
    assert_prompt(
        "embedded-config",
        vec![
            ("many zones", corefile(zones.collect()), Judged),
            ("many words", corefile(format!(". {{\n{}}}", "a\n".repeat(130_000))), Judged),
            ("a long Corefile", corefile("{ ".repeat(450_000)), NotChecked),
            ("many roles", roles("- rolearn: arn:aws:iam::1:role/a\n".repeat(7_000)), Judged),
            ("aliases", roles(aliases()), NotChecked),
            ("a long list", roles(flow_list("1", 450_000)), NotChecked),
        ],
    );
}

#[test]
fn files_for_a_node() {
    let file = |path, encoding, content: String| {
        let file = json!({"path": path, "encoding": encoding, "content": content});
        object("bootstrap.cluster.x-k8s.io/v1beta1", "KubeadmConfig", json!({"files": [file]}))
    };
    let kubelet = |yaml: String| {
        let head = "kind: KubeletConfiguration\ncgroupDriver: systemd\n";
        file("/etc/kubelet.yaml", "", format!("{head}{yaml}"))
    };
    let containerd = |encoding, content| file("/etc/containerd/config.toml", encoding, content);
    // Three empty gzip members, in base64.
    let members =
        "H4sIAAAAAAAAAwMAAAAAAAAAAAAfiwgAAAAAAAADAwAAAAAAAAAAAB+LCAAAAAAAAAMDAAAAAAAAAAAA";
    // A gzip header with four empty blocks, twelve more at a time, and the end.
    let blocks =
        format!("H4sIAAAAAAAAAwIIIIAA{}AwAAAAAAAAAAAA==", "AggggAACCCCAAAIIIIAA".repeat(1_000));
    assert_prompt(
        "cgroup-driver",
        vec![
            ("aliases", kubelet(aliases()), NotChecked),
            ("a long list in YAML", kubelet(flow_list("1", 60_000)), NotChecked),
            (
                "a long list in TOML",
                containerd("", format!("# cgroup\na = [{}]", "1,".repeat(120_000))),
                Judged,
            ),
            ("empty gzip members", containerd("gzip", members.repeat(250)), Judged),
            ("empty deflate blocks", containerd("gzip", blocks), Judged),
            ("too many members", containerd("gzip", members.repeat(20_000)), NotChecked),
        ],
    );
}

#[test]
fn kubelet_settings_on_a_pool() {
    let config = |settings| {
        let selector = json!({"matchLabels": {"dense": ""}});
        let spec = json!({"machineConfigPoolSelector": selector, "kubeletConfig": settings});
        object("machineconfiguration.openshift.io/v1", "KubeletConfig", spec)
    };
    assert_prompt("kubeletconfig-pools", vec![("a long key", config(under_a_long_key()), Judged)]);
}
