use serde_json::Value;

use crate::support::*;

const FORBIDS: &str = "warn pod-security-forbids";
const REQUIRES: &str = "warn pod-security-requires";

fn namespace(level: &str, version: &str) -> Value {
    let label = "pod-security.kubernetes.io/enforce";
    let labels = format!("{{{label}: '{level}', {label}-version: '{version}'}}");
    with(object("v1", "Namespace", ""), &format!("metadata: {{name: shop, labels: {labels}}}"))
}

/// A Pod that passes `restricted`, with these fields laid over its spec and over its container.
fn hardened(pod: &str, container: &str) -> Value {
    let mut hardened = workload(
        "Pod",
        "securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}, \
         web: {securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}",
    );
    let own = &mut hardened["spec"]["containers"][0];
    *own = with(own.take(), container);
    with(hardened, &format!("spec: {{{pod}}}"))
}

#[test]
fn both_levels_forbid_what_baseline_does() {
    for (pod, container) in [
        ("hostNetwork: true", ""),
        ("hostIPC: true", ""),
        ("volumes: [{name: a, emptyDir: {}}, {name: b, hostPath: {path: /}}]", ""),
        ("securityContext: {sysctls: [{name: net.core.somaxconn}]}", ""),
        ("securityContext: {windowsOptions: {hostProcess: true}}", ""),
        ("securityContext: {seLinuxOptions: {user: root}}", ""),
        ("securityContext: {appArmorProfile: {type: Unconfined}}", ""),
        ("", "ports: [{containerPort: 80, hostPort: 80}]"),
        ("", "securityContext: {privileged: true}"),
        ("", "securityContext: {capabilities: {add: [NET_RAW]}}"),
        ("", "securityContext: {seLinuxOptions: {type: spc_t}}"),
        ("", "securityContext: {seccompProfile: {type: Unconfined}}"),
        ("", "securityContext: {procMount: Unmasked}"),
        ("", "readinessProbe: {tcpSocket: {host: localhost}}"),
        ("", "lifecycle: {preStop: {httpGet: {host: localhost}}}"),
    ] {
        for (level, expected) in
            [("baseline", FORBIDS), ("restricted", FORBIDS), ("privileged", "")]
        {
            check_finds(expected, &[namespace(level, "latest"), hardened(pod, container)]);
        }
    }
}

#[test]
fn restricted_asks_more() {
    for (pod, container, expected) in [
        ("volumes: [{name: a, nfs: {}}]", "", FORBIDS),
        ("securityContext: {runAsUser: 0}", "", FORBIDS),
        ("", "securityContext: {runAsNonRoot: false}", FORBIDS),
        ("", "securityContext: {allowPrivilegeEscalation: true}", FORBIDS),
        ("", "securityContext: {capabilities: {add: [CHOWN]}}", FORBIDS),
        ("", "securityContext: {capabilities: {drop: [all]}}", REQUIRES),
        ("", "securityContext: {allowPrivilegeEscalation: null}", REQUIRES),
        ("securityContext: {runAsNonRoot: null}", "", REQUIRES),
        ("initContainers: [{name: a}]", "", REQUIRES),
    ] {
        check_finds(expected, &[namespace("restricted", "latest"), hardened(pod, container)]);
        check_finds("", &[namespace("baseline", "latest"), hardened(pod, container)]);
    }
}

#[test]
fn restricted_allows_these() {
    for (pod, container) in [
        ("hostNetwork: false, volumes: [{name: a}, {name: b, image: {}, hostPath: null}]", ""),
        ("", "ports: [{containerPort: 80, hostPort: 0}]"),
        ("", "securityContext: {capabilities: {add: [NET_BIND_SERVICE]}}"),
        ("", "securityContext: {seLinuxOptions: {level: 's0:c1'}, procMount: Default}"),
        ("securityContext: {runAsNonRoot: null}", "securityContext: {runAsNonRoot: true}"),
        ("os: {name: windows}, securityContext: {seccompProfile: null}", "securityContext: null"),
        ("hostPID: '${HOST_PID}'", "securityContext: '${CONTEXT}'"),
        ("", "securityContext: {capabilities: {add: ['${ADD}'], drop: ['${DROP}']}}"),
    ] {
        check_finds("", &[namespace("restricted", "latest"), hardened(pod, container)]);
    }
}

#[test]
fn a_pinned_version_has_the_rules_of_its_release() {
    let keepalive = "securityContext: {sysctls: [{name: net.ipv4.tcp_keepalive_time}]}";
    for (pod, container, passing, failing, expected) in [
        (keepalive, "", "v1.29", "v1.28", FORBIDS),
        ("hostUsers: false, securityContext: {runAsUser: 0}", "", "v1.35", "v1.34", FORBIDS),
        ("", "livenessProbe: {httpGet: {host: localhost}}", "v1.33", "v1.34", FORBIDS),
        ("", "securityContext: {capabilities: null}", "v1.21", "v1.22", REQUIRES),
        ("", "securityContext: {capabilities: null}", "${VERSION}", "latest", REQUIRES),
    ] {
        check_finds("", &[namespace("restricted", passing), hardened(pod, container)]);
        check_finds(expected, &[namespace("restricted", failing), hardened(pod, container)]);
    }
}

#[test]
fn the_annotations_of_a_template_count() {
    for (profile, expected) in [("unconfined", FORBIDS), ("localhost/web", "")] {
        let annotation = format!("container.apparmor.security.beta.kubernetes.io/web: {profile}");
        let changes =
            format!("spec: {{template: {{metadata: {{annotations: {{{annotation}}}}}}}}}");
        let workload = with(workload("StatefulSet", ""), &changes);
        check_finds(expected, &[namespace("baseline", "latest"), workload]);
    }
}

#[test]
fn openshift_fills_in_what_is_required_and_removes_nothing() {
    let marked = "metadata: {annotations: {openshift.io/sa.scc.uid-range: 1000/100}}";
    let namespace = with(namespace("restricted", "latest"), marked);
    audit_finds("", &[namespace.clone(), workload("CronJob", "")]);
    audit_finds(FORBIDS, &[namespace, workload("CronJob", "hostPID: true")]);
}

#[test]
fn only_the_workloads_own_namespace_counts() {
    for name in ["other", "null"] {
        let changes = format!("metadata: {{namespace: {name}}}");
        let workload = with(workload("Deployment", "hostPID: true"), &changes);
        check_finds("", &[namespace("baseline", "latest"), workload]);
    }
}
