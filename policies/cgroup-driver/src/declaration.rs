use pitfall_node::kubeadm;
use pitfall_sdk::prelude::*;

pub const DRIVER_MISMATCH: Code = Code::deny(
    "driver-mismatch",
    "The kubelet and the container runtime are given different cgroup drivers.",
)
.evidence(Evidence::FromSource);
pub const INVALID_DRIVER: Code = Code::deny(
    "invalid-driver",
    "A cgroup driver is neither `systemd` nor `cgroupfs`, or `SystemdCgroup` is not a boolean.",
)
.evidence(Evidence::FromSource);
pub const LEGACY_SYSTEMD_CGROUP: Code = Code::deny(
    "legacy-systemd-cgroup",
    "containerd is given `systemd_cgroup = true`, which 1.x refuses and 2.x ignores.",
)
.evidence(Evidence::FromSource);
pub const INIT_JOIN_MISMATCH: Code = Code::warn(
    "init-join-mismatch",
    "The first node and the nodes that join it get different cgroup drivers.",
)
.evidence(Evidence::FromReports);
pub const RUNTIME_LEFT_OUT: Code = Code::warn(
    "runtime-left-out",
    "One of containerd's runc runtimes has `SystemdCgroup = true`, and another does not.",
)
.evidence(Evidence::FromReports);
pub const WRONG_PLUGIN: Code = Code::warn(
    "wrong-plugin",
    "`SystemdCgroup` is under a plugin name that the file's version of containerd does not read.",
)
.evidence(Evidence::FromSource);
pub const CONMON_CGROUP: Code = Code::warn(
    "conmon-cgroup",
    "CRI-O is given the cgroupfs driver, and a systemd slice for conmon.",
)
.evidence(Evidence::FromSource);
pub const CGROUPFS_ON_OPENSHIFT: Code = Code::warn(
    "cgroupfs-on-openshift",
    "A MachineConfig selects cgroupfs, where OpenShift is built for systemd.",
)
.evidence(Evidence::FromSource);
pub const CGROUP_V1: Code =
    Code::warn("cgroup-v1", "A MachineConfig boots cgroup v1 under a kubelet of 1.35 or later.")
        .evidence(Evidence::FromSource);
pub const DELEGATE_IN_SLICE: Code =
    Code::warn("delegate-in-slice", "A slice unit has `Delegate=`, which systemd ignores there.")
        .evidence(Evidence::FromSource);

const fn bootstrap(api_version: &'static str) -> [Api; 2] {
    [
        Api::namespaced(api_version, "KubeadmConfig", "kubeadmconfigs"),
        Api::namespaced(api_version, "KubeadmConfigTemplate", "kubeadmconfigtemplates"),
    ]
}

const fn control_plane(api_version: &'static str) -> [Api; 2] {
    [
        Api::namespaced(api_version, "KubeadmControlPlane", "kubeadmcontrolplanes"),
        Api::namespaced(api_version, "KubeadmControlPlaneTemplate", "kubeadmcontrolplanetemplates"),
    ]
}

const BOOTSTRAP: [Api; 2] = bootstrap("bootstrap.cluster.x-k8s.io/v1beta2");
const CONTROL_PLANE: [Api; 2] = control_plane("controlplane.cluster.x-k8s.io/v1beta2");

pub const KUBEADM_CONFIG: Api = BOOTSTRAP[0];
pub const KUBEADM_CONFIG_TEMPLATE: Api = BOOTSTRAP[1];
pub const KUBEADM_CONTROL_PLANE: Api = CONTROL_PLANE[0];
pub const KUBEADM_CONTROL_PLANE_TEMPLATE: Api = CONTROL_PLANE[1];
pub const INIT_CONFIGURATION: Api = Api::document("kubeadm.k8s.io/v1beta4", "InitConfiguration");
pub const JOIN_CONFIGURATION: Api = Api::document("kubeadm.k8s.io/v1beta4", "JoinConfiguration");

pub const DECLARATION: Declaration = Declaration {
    id: "cgroup-driver",
    summary: "A kubelet and a container runtime that disagree on cgroups",
    judges: Kinds::Only(&[
        api::MACHINE_CONFIG,
        KUBEADM_CONFIG,
        KUBEADM_CONFIG_TEMPLATE,
        KUBEADM_CONTROL_PLANE,
        KUBEADM_CONTROL_PLANE_TEMPLATE,
        api::CONFIG_MAP,
        INIT_CONFIGURATION,
        JOIN_CONFIGURATION,
        api::KUBELET_CONFIGURATION,
    ]),
    routes: &[
        Route::to(&[api::MACHINE_CONFIG]),
        Route::to(&bootstrap("bootstrap.cluster.x-k8s.io/v1beta1")).named("bootstrap-v1beta1"),
        Route::to(&BOOTSTRAP).named("bootstrap-v1beta2"),
        Route::to(&control_plane("controlplane.cluster.x-k8s.io/v1beta1"))
            .named("control-plane-v1beta1"),
        Route::to(&CONTROL_PLANE).named("control-plane-v1beta2"),
        kubeadm::ROUTE,
    ],
    codes: &[
        DRIVER_MISMATCH,
        INVALID_DRIVER,
        LEGACY_SYSTEMD_CGROUP,
        INIT_JOIN_MISMATCH,
        RUNTIME_LEFT_OUT,
        WRONG_PLUGIN,
        CONMON_CGROUP,
        CGROUPFS_ON_OPENSHIFT,
        CGROUP_V1,
        DELEGATE_IN_SLICE,
    ],
    symptoms: SYMPTOMS,
    ..Declaration::DEFAULT
};

const FIND_KUBELET_DRIVER: &str = "grep -rsi 'cgroup-\\?driver' /var/lib/kubelet/config.yaml \
    /var/lib/kubelet/kubeadm-flags.env /etc/kubernetes/kubelet.conf /etc/systemd/system";
const SYSTEMD_ON_BOTH: &str = "Give the kubelet and the runtime the systemd driver, in the manifest \
    that provisions the node, then replace or reboot the node.";
const SLICE_DELEGATION_FIX: &str = "Upgrade the kubelet to 1.10.4 or later. If you fall back on \
    cgroupfs meanwhile, switch the kubelet and the runtime together: one alone is a driver mismatch.";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["Delegation not available for unit type"],
        example: "Failed to start ContainerManager Delegation not available for unit type",
        cause: "systemd 238 and later refuse to delegate a slice, and kubelets before 1.10.4 ask \
                for that when they use the systemd cgroup driver. Updating Docker or runc alone \
                does not help, since the kubelet creates the slice itself.",
        confirm: &["systemctl --version", "kubelet --version", FIND_KUBELET_DRIVER],
        fix: SLICE_DELEGATION_FIX,
    },
    Symptom {
        fragments: &["Failed to create", "/kubepods", "cgroup"],
        example: "Failed to create \"/kubepods\" cgroup",
        cause: "The kubelet could not create the parent cgroup of all pods, and its next line says \
                why. With the systemd driver and a kubelet before 1.10.4, the reason is that \
                systemd 238 and later refuse to delegate a slice.",
        confirm: &["journalctl -u kubelet | grep -A1 'Failed to create'", "kubelet --version"],
        fix: SLICE_DELEGATION_FIX,
    },
    Symptom {
        fragments: &["kubelet cgroup driver", "is different from docker cgroup driver"],
        example: "misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker \
                  cgroup driver: \"cgroupfs\"",
        cause: "The cgroup driver was changed for the kubelet or for Docker, and not for both.",
        confirm: &["docker info --format '{{.CgroupDriver}}'", FIND_KUBELET_DRIVER],
        fix: SYSTEMD_ON_BOTH,
    },
    Symptom {
        fragments: &["expected cgroupsPath to be of format", "slice:prefix:name"],
        example: "runc create failed: expected cgroupsPath to be of format \"slice:prefix:name\" \
                  for systemd cgroups, got \"/kubepods/burstable/pod1/a1\" instead",
        cause: "The runtime uses the systemd cgroup driver and the kubelet uses cgroupfs, so runc \
                refuses every pod.",
        confirm: &["containerd config dump | grep SystemdCgroup", FIND_KUBELET_DRIVER],
        fix: SYSTEMD_ON_BOTH,
    },
    Symptom {
        fragments: &["cri-o configured with", "cgroup manager, but", "slice as parent"],
        example: "cri-o configured with cgroupfs cgroup manager, but received systemd slice as \
                  parent: /kubepods.slice/kubepods-burstable.slice",
        cause: "CRI-O and the kubelet use different cgroup drivers, so CRI-O refuses every pod.",
        confirm: &["grep -r cgroup_manager /etc/crio", FIND_KUBELET_DRIVER],
        fix: SYSTEMD_ON_BOTH,
    },
    Symptom {
        fragments: &["systemd_cgroup", "only works for runtime"],
        example: "invalid plugin config: `systemd_cgroup` only works for runtime \
                  io.containerd.runtime.v1.linux",
        cause: "containerd's configuration has the old key systemd_cgroup, so its CRI plugin did \
                not load, and the kubelet finds no runtime.",
        confirm: &["grep -rn systemd_cgroup /etc/containerd"],
        fix: "Remove systemd_cgroup, and set SystemdCgroup = true in the options of each runc \
              runtime.",
    },
];
