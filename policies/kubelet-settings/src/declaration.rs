use pitfall_node::kubeadm;
use pitfall_sdk::prelude::*;

pub const REFUSED_FIELD: Code = Code::deny(
    "refused-field",
    "OpenShift's operator refuses a field or its value, and then applies none of the object.",
)
.evidence(Evidence::FromSource);
pub const WRONG_TYPE: Code =
    Code::deny("wrong-type", "A value cannot be decoded as its field's type.")
        .evidence(Evidence::FromSource);
pub const INVALID_VALUE: Code =
    Code::deny("invalid-value", "A value is out of range, or not one that the kubelet knows.")
        .evidence(Evidence::FromSource);
pub const INVALID_EVICTION: Code = Code::deny(
    "invalid-eviction",
    "An eviction signal, threshold, grace period or minimum reclaim is invalid.",
)
.evidence(Evidence::FromSource);
pub const MISSING_GRACE_PERIOD: Code =
    Code::deny("missing-grace-period", "A soft eviction threshold has no grace period.")
        .evidence(Evidence::FromSource);
pub const INVALID_RESERVATION: Code = Code::deny(
    "invalid-reservation",
    "A reserved resource or amount is invalid, or reserved memory does not add up.",
)
.evidence(Evidence::FromSource);
pub const CONFLICTING_SETTINGS: Code =
    Code::deny("conflicting-settings", "A setting contradicts another, or the default of another.")
        .evidence(Evidence::FromSource);
pub const MISSING_SETTING: Code =
    Code::deny("missing-setting", "A setting needs another, which is not set.")
        .evidence(Evidence::FromSource);
pub const UNKNOWN_KEY: Code =
    Code::warn("unknown-key", "A key is not one of the kubelet's, and is ignored.")
        .evidence(Evidence::FromSource);
pub const MISPLACED_KEY: Code =
    Code::warn("misplaced-key", "A key is at the wrong depth, and is ignored.")
        .evidence(Evidence::FromSource);
pub const IGNORED_VALUE: Code =
    Code::warn("ignored-value", "A value is accepted, and then replaced by another.")
        .evidence(Evidence::FromSource);
pub const DROPPED_EVICTION_DEFAULTS: Code = Code::warn(
    "dropped-eviction-defaults",
    "`evictionHard` lists some signals, which leaves the others without a threshold.",
)
.evidence(Evidence::FromSource);
pub const HARMFUL_VALUE: Code = Code::warn(
    "harmful-value",
    "A valid value makes the kubelet evict pods without end, or stop rotating logs.",
)
.evidence(Evidence::FromSource);

pub const DECLARATION: Declaration = Declaration {
    id: "kubelet-settings",
    summary: "Kubelet settings that are refused later, ignored, or fatal",
    judges: Kinds::Only(&[
        api::KUBELET_CONFIG,
        api::CONTAINER_RUNTIME_CONFIG,
        api::CONFIG_MAP,
        api::KUBELET_CONFIGURATION,
    ]),
    routes: &[Route::to(&[api::KUBELET_CONFIG, api::CONTAINER_RUNTIME_CONFIG]), kubeadm::ROUTE],
    codes: &[
        REFUSED_FIELD,
        WRONG_TYPE,
        INVALID_VALUE,
        INVALID_EVICTION,
        MISSING_GRACE_PERIOD,
        INVALID_RESERVATION,
        CONFLICTING_SETTINGS,
        MISSING_SETTING,
        UNKNOWN_KEY,
        MISPLACED_KEY,
        IGNORED_VALUE,
        DROPPED_EVICTION_DEFAULTS,
        HARMFUL_VALUE,
    ],
    symptoms: SYMPTOMS,
    ..Declaration::DEFAULT
};

const CHECK_KUBELET_CONFIGS: &str =
    "kubectl get kubeletconfigs -o yaml | pitfall check --policy kubelet-settings -";
const CHECK_CONFIG_MAP: &str = "kubectl -n kube-system get configmap kubelet-config -o yaml \
    | pitfall check --policy kubelet-settings -";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["KubeletConfiguration:", "is not allowed to be set"],
        example: "KubeletConfiguration: cgroupDriver is not allowed to be set, but contains: systemd",
        cause: "OpenShift keeps some kubelet fields to itself. The API server stores a KubeletConfig \
                that sets one, and the operator then applies none of its settings.",
        confirm: &[CHECK_KUBELET_CONFIGS],
        fix: "Remove the field from the KubeletConfig, even if its value is the one in use.",
    },
    Symptom {
        fragments: &["KubeletConfig could not be unmarshalled"],
        example: "KubeletConfig could not be unmarshalled, err: json: cannot unmarshal string into \
                  Go struct field KubeletConfiguration.maxPods of type int32",
        cause: "The API server checks nothing inside spec.kubeletConfig, and stored a value of the \
                wrong type. The operator applies none of the object.",
        confirm: &[CHECK_KUBELET_CONFIGS],
        fix: "Write numbers and booleans without quotes, and quantities and durations with them.",
    },
    Symptom {
        fragments: &["grace period must be specified for the soft eviction threshold"],
        example: "failed to create kubelet: grace period must be specified for the soft eviction \
                  threshold nodefs.available",
        cause: "A signal is in evictionSoft and not in evictionSoftGracePeriod. Nothing checks that \
                before the kubelet starts, so the first node to get the change stays down.",
        confirm: &[CHECK_KUBELET_CONFIGS, CHECK_CONFIG_MAP],
        fix: "Give every signal in evictionSoft a duration in evictionSoftGracePeriod.",
    },
    Symptom {
        fragments: &["unsupported eviction signal"],
        example: "failed to create kubelet: unsupported eviction signal nodefs.inodesfree",
        cause: "An eviction signal is misspelt; case counts. Nothing checks that before the kubelet \
                starts.",
        confirm: &[CHECK_KUBELET_CONFIGS, CHECK_CONFIG_MAP],
        fix: "Correct the signal's name in each eviction map.",
    },
    Symptom {
        fragments: &["failed to validate kubelet configuration"],
        example: "failed to validate kubelet configuration, error: invalid configuration: \
                  imageGCLowThresholdPercent (--image-gc-low-threshold) 80 must be less than \
                  imageGCHighThresholdPercent (--image-gc-high-threshold) 75",
        cause: "The kubelet validates its settings when it starts, after it has filled in defaults. \
                So the error can name a field that nobody set.",
        confirm: &[CHECK_KUBELET_CONFIGS, CHECK_CONFIG_MAP],
        fix: "Correct the named fields in the object that the node's file is made from. Where the \
              error names two, set both.",
    },
];
