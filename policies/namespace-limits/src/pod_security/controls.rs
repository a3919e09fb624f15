//! The values that each level forbids, as `k8s.io/pod-security-admission` checks them.

use pitfall_sdk::text::is_placeholder;
use serde_json::Value;

use super::{Level, Pod};

pub struct Control {
    pub in_pod: bool,
    pub in_containers: bool,
    /// A dotted path. `*` is each item of a list, and `a|b` is both keys.
    pub field: &'static str,
    /// Asked of each value that is there and is not null.
    pub forbids: fn(&Value, &Pod) -> bool,
}

type Forbids = fn(&Value, &Pod) -> bool;

const fn of_pod(field: &'static str, forbids: Forbids) -> Control {
    Control { in_pod: true, in_containers: false, field, forbids }
}

const fn of_container(field: &'static str, forbids: Forbids) -> Control {
    Control { in_pod: false, in_containers: true, field, forbids }
}

const fn of_both(field: &'static str, forbids: Forbids) -> Control {
    Control { in_pod: true, in_containers: true, field, forbids }
}

pub const CONTROLS: &[Control] = &[
    // Baseline, and so restricted too.
    of_pod("hostNetwork|hostPID|hostIPC", is_true),
    of_container("securityContext.privileged", is_true),
    of_both("securityContext.windowsOptions.hostProcess", is_true),
    of_pod("volumes.*.hostPath", |_, _| true),
    of_container("ports.*.hostPort", |port, _| port.as_i64().is_some_and(|port| port != 0)),
    of_container("securityContext.capabilities.add.*", is_forbidden_capability),
    of_both("securityContext.appArmorProfile.type", |name, _| is_none_of(name, CONFINED)),
    of_both("securityContext.seccompProfile.type", |name, pod| {
        pod.profile.minor >= 19 && is_none_of(name, CONFINED)
    }),
    of_both("securityContext.seLinuxOptions.type", |name, pod| {
        is_unlisted(name, SELINUX_TYPES, pod)
    }),
    of_both("securityContext.seLinuxOptions.user|role", |name, _| is_none_of(name, &[""])),
    of_container("securityContext.procMount", |name, pod| {
        let is_relaxed = pod.profile.level == Level::Baseline && pod.may_be_root();
        !is_relaxed && is_none_of(name, &["Default"])
    }),
    of_pod("securityContext.sysctls.*.name", |name, pod| is_unlisted(name, SYSCTLS, pod)),
    of_container("livenessProbe|readinessProbe|startupProbe.httpGet|tcpSocket.host", is_other_host),
    of_container("lifecycle.postStart|preStop.httpGet|tcpSocket.host", is_other_host),
    // Restricted alone.
    of_pod(
        "volumes.*.awsElasticBlockStore|azureDisk|azureFile|cephfs|cinder|fc|flexVolume|flocker|\
         gcePersistentDisk|gitRepo|glusterfs|iscsi|nfs|photonPersistentDisk|portworxVolume|quobyte|\
         rbd|scaleIO|storageos|vsphereVolume",
        |_, pod| pod.is_restricted_since(0),
    ),
    of_container("securityContext.allowPrivilegeEscalation", |value, pod| {
        *value == true && pod.is_restricted_since(8) && pod.is_held_to_linux_rules()
    }),
    of_both("securityContext.runAsNonRoot", |value, pod| {
        *value == false && pod.is_restricted_since(0) && !pod.may_be_root()
    }),
    of_both("securityContext.runAsUser", |user, pod| {
        *user == 0 && pod.is_restricted_since(23) && !pod.may_be_root()
    }),
];

const CONFINED: &[&str] = &["RuntimeDefault", "Localhost"];

const BASELINE_CAPABILITIES: &[&str] = &[
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];

/// Names, by the minor release that began to allow them.
type Allowed = &'static [(u32, &'static [&'static str])];

const SELINUX_TYPES: Allowed = &[
    (0, &["", "container_t", "container_init_t", "container_kvm_t"]),
    (31, &["container_engine_t"]),
];

const SYSCTLS: Allowed = &[
    (
        0,
        &[
            "kernel.shm_rmid_forced",
            "net.ipv4.ip_local_port_range",
            "net.ipv4.ip_unprivileged_port_start",
            "net.ipv4.ping_group_range",
            "net.ipv4.tcp_syncookies",
        ],
    ),
    (27, &["net.ipv4.ip_local_reserved_ports"]),
    (
        29,
        &[
            "net.ipv4.tcp_fin_timeout",
            "net.ipv4.tcp_keepalive_intvl",
            "net.ipv4.tcp_keepalive_probes",
            "net.ipv4.tcp_keepalive_time",
        ],
    ),
    (32, &["net.ipv4.tcp_rmem", "net.ipv4.tcp_wmem"]),
    (37, &["net.ipv4.tcp_notsent_lowat", "net.ipv4.tcp_slow_start_after_idle"]),
];

fn is_true(value: &Value, _: &Pod) -> bool {
    *value == true
}

fn is_none_of(value: &Value, allowed: &[&str]) -> bool {
    value.as_str().is_some_and(|text| !allowed.contains(&text) && !is_placeholder(text))
}

fn is_unlisted(value: &Value, allowed: Allowed, pod: &Pod) -> bool {
    allowed.iter().all(|(since, names)| pod.profile.minor < *since || is_none_of(value, names))
}

fn is_other_host(host: &Value, pod: &Pod) -> bool {
    pod.profile.minor >= 34 && is_none_of(host, &[""])
}

fn is_forbidden_capability(name: &Value, pod: &Pod) -> bool {
    if pod.is_restricted_since(22) {
        pod.is_held_to_linux_rules() && is_none_of(name, &["NET_BIND_SERVICE"])
    } else {
        is_none_of(name, BASELINE_CAPABILITIES)
    }
}

impl Pod {
    /// The annotations that came before the fields for AppArmor and seccomp.
    pub fn forbids_annotation(&self, key: &str, value: &Value) -> bool {
        let is_seccomp = key == "seccomp.security.alpha.kubernetes.io/pod"
            || key.starts_with("container.seccomp.security.alpha.kubernetes.io/");
        let allowed = if key.starts_with("container.apparmor.security.beta.kubernetes.io/") {
            ["runtime/default", ""]
        } else if is_seccomp && self.profile.minor < 19 {
            ["runtime/default", "docker/default"]
        } else {
            return false;
        };
        let is_local = value.as_str().is_some_and(|text| text.starts_with("localhost/"));
        !is_local && is_none_of(value, &allowed)
    }
}
