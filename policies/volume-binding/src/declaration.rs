use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_storage::Volume;

use crate::default_class::DefaultClass;
use crate::rules::{
    claim_gets_default_class, two_default_classes, volume_mismatch, volume_reserved,
};

pub const DECLARATION: Declaration = Declaration {
    id: "volume-binding",
    summary: "Claims that cannot bind",
    judges: Kinds::Only(&[api::PERSISTENT_VOLUME_CLAIM, api::STORAGE_CLASS, api::INGRESS_CLASS]),
    lookups: concat_slices!([Lookup]: Volume::LOOKUPS, DefaultClass::LOOKUPS),
    codes: &[
        volume_mismatch::CODE,
        claim_gets_default_class::CODE,
        volume_reserved::CODE,
        two_default_classes::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy volume-binding";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["storageClassName does not match"],
        example: "VolumeMismatch: Cannot bind to requested volume \"archive\": storageClassName \
                  does not match",
        cause: "The claim and the volume that it names have different classes \
                (`volume-mismatch`). A claim that was written without one has been given the \
                default (`claim-gets-default-class`).",
        confirm: &[AUDIT, "kubectl get persistentvolumeclaims,persistentvolumes -A"],
        fix: "Delete the claim, and make it anew with the volume's class. If the volume has none, \
              write storageClassName: \"\".",
    },
    Symptom {
        fragments: &["requested PV is too small"],
        example: "VolumeMismatch: Cannot bind to requested volume \"archive\": requested PV is \
                  too small",
        cause: "The claim asks for more than the volume's capacity. 10G is less than 10Gi \
                (`volume-mismatch`).",
        confirm: &[AUDIT],
        fix: "Correct the volume's capacity, or make the claim anew with a smaller request.",
    },
    Symptom {
        fragments: &["incompatible accessMode"],
        example: "VolumeMismatch: Cannot bind to requested volume \"archive\": incompatible \
                  accessMode",
        cause: "The volume does not list every access mode of the claim. ReadWriteMany does not \
                include ReadWriteOnce (`volume-mismatch`).",
        confirm: &[AUDIT],
        fix: "Add the mode to the volume, or make the claim anew without it.",
    },
    Symptom {
        fragments: &["incompatible volumeMode"],
        example: "VolumeMismatch: Cannot bind to requested volume \"archive\": incompatible \
                  volumeMode",
        cause: "One of the two is Block, and the other Filesystem, which is the default \
                (`volume-mismatch`).",
        confirm: &[AUDIT],
        fix: "Make the claim anew with the volume's volumeMode.",
    },
    Symptom {
        fragments: &["volumeAttributesClassName does not match"],
        example: "VolumeMismatch: Cannot bind to requested volume \"archive\": \
                  volumeAttributesClassName does not match",
        cause: "The claim and the volume differ in volumeAttributesClassName (`volume-mismatch`).",
        confirm: &[AUDIT],
        fix: "Make the claim anew with the volume's value, and change it once the two are bound.",
    },
    Symptom {
        fragments: &["already bound to a different claim"],
        example: "FailedBinding: volume \"archive\" already bound to a different claim.",
        cause: "The volume's claimRef names another claim, or has the uid of a deleted claim of \
                the same name (`volume-reserved`).",
        confirm: &[AUDIT, "kubectl get persistentvolumes"],
        fix: "If the volume is Released and its data is meant for this claim, remove its \
              claimRef. If it is Bound, give this claim a volume of its own.",
    },
    Symptom {
        fragments: &["default StorageClasses were found"],
        example: "persistentvolumeclaims \"data\" is forbidden: Internal error occurred: 2 \
                  default StorageClasses were found",
        cause: "Two StorageClasses are marked as the default. Older API servers then refuse a \
                claim without a class, and newer ones take the class that was created last \
                (`two-default-classes`).",
        confirm: &["kubectl get storageclasses"],
        fix: "Set storageclass.kubernetes.io/is-default-class to \"false\" on all but one.",
    },
];
