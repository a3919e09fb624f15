//! The fields of `kubelet.config.k8s.io/v1beta1` as of Kubernetes 1.36, grouped by type.

use Type::{Any, Bool, Duration, Float, Int32, Int64, List, Map, Optional, Quantity, Struct, Text};
use pitfall_sdk::Version;

pub enum Type {
    Bool,
    Int32,
    Int64,
    Float,
    Text,
    Duration,
    /// A string or a number.
    Quantity,
    /// Not checked.
    Any,
    /// A field in which zero is a value. In others it selects the default.
    Optional(&'static Type),
    List(&'static Type),
    Map(&'static Type),
    Struct(Fields),
}

/// Each type with the names that have it, separated by spaces.
pub type Fields = &'static [(Type, &'static str)];

pub fn fields(fields: Fields) -> impl Iterator<Item = (&'static str, &'static Type)> {
    (fields.iter())
        .flat_map(|(shape, names)| names.split_ascii_whitespace().map(move |name| (name, shape)))
}

pub const KUBELET: Fields = &[
    (
        Bool,
        "cgroupsPerQOS cpuCFSQuota enableContentionProfiling enableControllerAttachDetach
         enableDebugFlagsHandler enableDebuggingHandlers enableProfilingHandler enableServer
         enableSystemLogHandler enableSystemLogQuery failCgroupV1 failSwapOn kernelMemcgNotification
         localStorageCapacityIsolation makeIPTablesUtilChains mergeDefaultEvictionSettings
         protectKernelDefaults registerNode rotateCertificates runOnce seccompDefault
         serializeImagePulls serverTLSBootstrap singleProcessOOMKill",
    ),
    (
        Int32,
        "eventBurst evictionMaxPodGracePeriod kubeAPIBurst maxPods nodeLeaseDurationSeconds
         podsPerCore port readOnlyPort registryBurst",
    ),
    (
        Optional(&Int32),
        "containerLogMaxFiles containerLogMaxWorkers eventRecordQPS healthzPort
         imageGCHighThresholdPercent imageGCLowThresholdPercent iptablesDropBit
         iptablesMasqueradeBit kubeAPIQPS maxParallelImagePulls nodeStatusMaxImages oomScoreAdj
         registryPullQPS",
    ),
    (Int64, "maxOpenFiles"),
    (Optional(&Int64), "podPidsLimit"),
    (Optional(&Float), "memoryThrottlingFactor"),
    (
        Text,
        "address apiVersion cgroupDriver cgroupRoot clusterDomain
         configMapAndSecretChangeDetectionStrategy containerLogMaxSize containerRuntimeEndpoint
         contentType cpuManagerPolicy hairpinMode healthzBindAddress
         imagePullCredentialsVerificationPolicy imageServiceEndpoint kind kubeReservedCgroup
         kubeletCgroups memoryManagerPolicy memoryReservationPolicy podCIDR podLogsDir providerID
         reservedSystemCPUs resolvConf showHiddenMetricsForVersion staticPodPath staticPodURL
         systemCgroups systemReservedCgroup tlsCertFile tlsMinVersion tlsPrivateKeyFile
         topologyManagerPolicy topologyManagerScope volumePluginDir",
    ),
    (
        Duration,
        "cpuManagerReconcilePeriod evictionPressureTransitionPeriod fileCheckFrequency
         httpCheckFrequency imageMaximumGCAge imageMinimumGCAge nodeStatusReportFrequency
         nodeStatusUpdateFrequency runtimeRequestTimeout shutdownGracePeriod
         shutdownGracePeriodCriticalPods streamingConnectionIdleTimeout syncFrequency
         volumeStatsAggPeriod",
    ),
    (Optional(&Duration), "containerLogMonitorInterval cpuCFSQuotaPeriod"),
    (
        List(&Text),
        "allowedUnsafeSysctls clusterDNS enforceNodeAllocatable
         preloadedImagesVerificationAllowlist tlsCipherSuites",
    ),
    (List(&Int32), "tlsCurvePreferences"),
    (
        Map(&Text),
        "cpuManagerPolicyOptions evictionHard evictionMinimumReclaim evictionSoft
         evictionSoftGracePeriod kubeReserved qosReserved systemReserved
         topologyManagerPolicyOptions",
    ),
    (Map(&Bool), "featureGates"),
    (Map(&List(&Text)), "staticPodURLHeader"),
    (Struct(AUTHENTICATION), "authentication"),
    (Struct(AUTHORIZATION), "authorization"),
    (Struct(&[(Duration, "maxContainerRestartPeriod")]), "crashLoopBackOff"),
    (Struct(LOGGING), "logging"),
    (Struct(&[(Text, "swapBehavior")]), "memorySwap"),
    (Struct(&[(Text, "endpoint"), (Int32, "samplingRatePerMillion")]), "tracing"),
    (Struct(&[(Int64, "idsPerPod")]), "userNamespaces"),
    (List(&Struct(&[(Text, "effect key timeAdded value")])), "registerWithTaints"),
    (List(&Struct(&[(Int32, "numaNode"), (Map(&Quantity), "limits")])), "reservedMemory"),
    (
        List(&Struct(&[(Int32, "priority"), (Int64, "shutdownGracePeriodSeconds")])),
        "shutdownGracePeriodByPodPriority",
    ),
];

const AUTHENTICATION: Fields = &[
    (Struct(&[(Bool, "enabled")]), "anonymous"),
    (Struct(&[(Bool, "enabled"), (Duration, "cacheTTL")]), "webhook"),
    (Struct(&[(Text, "clientCAFile")]), "x509"),
];

const AUTHORIZATION: Fields = &[
    (Text, "mode"),
    (Struct(&[(Duration, "cacheAuthorizedTTL cacheUnauthorizedTTL")]), "webhook"),
];

const LOGGING: Fields = &[
    (Text, "format"),
    (Int64, "verbosity"),
    (Any, "flushFrequency"),
    (List(&Struct(&[(Text, "filePattern"), (Int64, "verbosity")])), "vmodule"),
    (
        Struct(&[(Struct(&[(Bool, "splitStream"), (Quantity, "infoBufferSize")]), "json text")]),
        "options",
    ),
];

/// The release that added a top-level field, for those added since 1.27.
pub fn added_in(field: &str) -> Option<Version> {
    let minor = match field {
        "containerRuntimeEndpoint"
        | "enableSystemLogQuery"
        | "imageServiceEndpoint"
        | "maxParallelImagePulls" => 27,
        "imageMaximumGCAge" => 29,
        "containerLogMaxWorkers" | "containerLogMonitorInterval" | "podLogsDir" => 30,
        "failCgroupV1" => 31,
        "crashLoopBackOff" | "singleProcessOOMKill" => 32,
        "imagePullCredentialsVerificationPolicy"
        | "mergeDefaultEvictionSettings"
        | "preloadedImagesVerificationAllowlist"
        | "userNamespaces" => 33,
        "memoryReservationPolicy" | "tlsCurvePreferences" => 36,
        _ => return None,
    };
    Some(Version::new(1, minor))
}

/// The fields of a KubeletConfig's `spec`.
pub const KUBELET_CONFIG_SPEC: [&str; 5] = [
    "autoSizingReserved",
    "kubeletConfig",
    "logLevel",
    "machineConfigPoolSelector",
    "tlsSecurityProfile",
];

pub const SIGNALS: [&str; 9] = [
    "memory.available",
    "nodefs.available",
    "nodefs.inodesFree",
    "imagefs.available",
    "imagefs.inodesFree",
    "containerfs.available",
    "containerfs.inodesFree",
    "pid.available",
    "allocatableMemory.available",
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn all_125_fields_and_the_two_of_every_document_are_listed_once() {
        let distinct: BTreeSet<_> = fields(KUBELET).map(|(name, _)| name.to_lowercase()).collect();
        assert_eq!((fields(KUBELET).count(), distinct.len()), (127, 127));
    }
}
