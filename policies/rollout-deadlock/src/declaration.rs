use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_storage::{Claim, StorageClass, Volume};
use pitfall_workloads::{Autoscaler, ROLLOUT, SPEC_WRITTEN};

use crate::attachment::CsiDriver;
use crate::nodes::Node;
use crate::rules::{
    daemonset_surge, no_room_to_surge, read_write_once, read_write_once_pod, too_many_replicas,
};

const BUILT_IN: &[Api] = &[
    api::DEPLOYMENT,
    api::STATEFUL_SET,
    api::DAEMON_SET,
    api::REPLICA_SET,
    api::REPLICATION_CONTROLLER,
];

pub const DECLARATION: Declaration = Declaration {
    id: "rollout-deadlock",
    summary: "Updates that never finish",
    judges: Kinds::Only(concat_slices!([Api]: BUILT_IN, &[ROLLOUT])),
    routes: &[Route::to(BUILT_IN).when(SPEC_WRITTEN), pitfall_workloads::ROLLOUT_ROUTE],
    lookups: concat_slices!([Lookup]:
        Autoscaler::LOOKUPS,
        Node::LOOKUPS,
        Claim::LOOKUPS,
        Volume::LOOKUPS,
        StorageClass::LOOKUPS,
        CsiDriver::LOOKUPS,
    ),
    codes: &[
        daemonset_surge::CODE,
        no_room_to_surge::CODE,
        too_many_replicas::CODE,
        read_write_once_pod::CODE,
        read_write_once::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &[&str] = &["pitfall audit --policy rollout-deadlock"];
const STOP_FIRST: &str = "Set rollingUpdate to maxSurge: 0 and maxUnavailable: 1, and run no more \
                          replicas than there are places.";
const DISK_IS_HELD: &str = "A ReadWriteOnce disk is attached to another node. That passes if the \
                            pod there is ending. It lasts if that pod waits for this one to be \
                            ready, or is another replica (`read-write-once`).";
const RUN_ONE: &str = "Run one replica, with maxSurge: 0 and maxUnavailable: 1.";
const CLAIM_IS_HELD: &str = "One pod at a time may use the claim. The other is a second replica, \
                             or the old pod that waits for this one (`read-write-once-pod`).";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["didn't have free ports for the requested pod ports"],
        example: "0/3 nodes are available: 1 node(s) didn't have free ports for the requested pod \
                  ports, 2 node(s) didn't satisfy plugin(s) [NodeAffinity].",
        cause: "Another pod has the host port. In an update it is often the old pod, which does \
                not stop until the new one is ready (`daemonset-surge`, `no-room-to-surge`). With \
                hostNetwork, every declared port is a host port.",
        confirm: AUDIT,
        fix: STOP_FIRST,
    },
    Symptom {
        fragments: &["didn't match pod anti-affinity rules"],
        example: "0/3 nodes are available: 3 node(s) didn't match pod anti-affinity rules.",
        cause: "Each node or zone has a pod that this one must avoid. In an update these are the \
                old pods, of which none may stop first (`no-room-to-surge`). Or there are more \
                replicas than places (`too-many-replicas`).",
        confirm: AUDIT,
        fix: STOP_FIRST,
    },
    Symptom {
        fragments: &["ReadWriteOncePod access mode already in-use by another pod"],
        example: "0/3 nodes are available: 3 node(s) unavailable due to PersistentVolumeClaim \
                  with ReadWriteOncePod access mode already in-use by another pod.",
        cause: CLAIM_IS_HELD,
        confirm: AUDIT,
        fix: RUN_ONE,
    },
    Symptom {
        fragments: &["pod using PersistentVolumeClaim with the same name and ReadWriteOncePod"],
        example: "0/3 nodes are available: 3 node has pod using PersistentVolumeClaim with the \
                  same name and ReadWriteOncePod access mode.",
        cause: CLAIM_IS_HELD,
        confirm: AUDIT,
        fix: RUN_ONE,
    },
    Symptom {
        fragments: &["Multi-Attach error for volume"],
        example: "FailedAttachVolume: Multi-Attach error for volume \"pvc-c94711bf\" Volume is \
                  already used by pod(s) web-67499fb9dd-zfh45",
        cause: DISK_IS_HELD,
        confirm: AUDIT,
        fix: RUN_ONE,
    },
    Symptom {
        fragments: &["Waiting for detach for volume"],
        example: "FailedAttachVolume: Waiting for detach for volume \"pvc-c94711bf\" Volume is \
                  already used by pod(s) web-67499fb9dd-zfh45",
        cause: DISK_IS_HELD,
        confirm: AUDIT,
        fix: RUN_ONE,
    },
];
