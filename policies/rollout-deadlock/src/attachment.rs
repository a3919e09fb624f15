//! Whether a claim's volume is likely to be a disk that moves from node to node.
//!
//! Kubernetes holds only such a disk to ReadWriteOnce. A file share is mounted on any number of
//! nodes whatever its claim says, and a local volume draws every pod to its own node.

use std::cell::RefCell;
use std::collections::hash_map::{Entry, HashMap};

use pitfall_sdk::origin::Unit;
use pitfall_sdk::prelude::*;
use pitfall_storage::{Claim, Source, StorageClass, Volume};

use crate::template::Template;

const CSI_DRIVER: Api = Api::cluster_scoped("storage.k8s.io/v1", "CSIDriver", "csidrivers");

/// The provisioners of disks that are no CSI drivers.
const BUILT_IN_DISKS: &[&str] = &[
    "kubernetes.io/aws-ebs",
    "kubernetes.io/azure-disk",
    "kubernetes.io/cinder",
    "kubernetes.io/gce-pd",
    "kubernetes.io/rbd",
    "kubernetes.io/vsphere-volume",
];

/// In the name of a class or a driver, these stand for local volumes, shares and buckets.
const OTHER_STORAGE: &[&str] = &[
    "-nas", "blob", "cephfs", "cifs", "directpv", "efs", "file", "fsx", "fuse", "gluster", "host",
    "local", "lustre", "lvm", "manual", "nas-", "nfs", "rwx", "s3", "seaweed", "smb", "zfs",
];

pub struct CsiDriver {
    attaches: bool,
}

impl Joinable for CsiDriver {
    const LOOKUPS: &[Lookup] = &[Lookup::all(CSI_DRIVER).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let is_required: Lenient<bool> = object.read_at(&path!["spec", "attachRequired"])?;
        Ok(Some(Self { attaches: is_required.or(true) == Some(true) }))
    }
}

/// For a unit and a class, whether the free volumes are all disks. `None` if there are none. Many
/// claims share a class, and each answer costs a pass over its volumes.
#[derive(Default)]
struct FreeVolumes(RefCell<HashMap<(Unit, String), Option<bool>>>);

pub fn is_moving_disk(claim: &Claim, template: &Template) -> Result<bool, Unreadable> {
    match (&claim.volume_name, claim.terms.class.clone().or(String::new())) {
        (Lenient::Given(name), _) => {
            let volumes = template.cluster.neighbours::<Volume>(template.request)?.optional();
            Ok(are_disks(volumes.anywhere().named(name), template)?.unwrap_or(false))
        }
        (Lenient::Absent, Some(class)) => match are_free_volumes_disks(class, template)? {
            Some(answer) => Ok(answer),
            None => is_provisioned_as_disk(claim, template),
        },
        _ => Ok(false),
    }
}

fn are_free_volumes_disks(class: String, template: &Template) -> Result<Option<bool>, Unreadable> {
    let answers = template.cluster.derive(|_| FreeVolumes::default());
    let mut answers = answers.0.borrow_mut();
    Ok(match answers.entry((template.request.origin.unit, class)) {
        Entry::Occupied(known) => *known.get(),
        Entry::Vacant(unknown) => {
            let volumes = template.cluster.neighbours::<Volume>(template.request)?.optional();
            let answer = are_disks(volumes.referring_to(&unknown.key().1), template)?;
            *unknown.insert(answer)
        }
    })
}

fn are_disks(volumes: Presence<Volume>, template: &Template) -> Result<Option<bool>, Unreadable> {
    let Presence::Present(volumes) = volumes else { return Ok(None) };
    all(&volumes, |volume| is_disk(volume, template)).map(Some)
}

fn is_provisioned_as_disk(claim: &Claim, template: &Template) -> Result<bool, Unreadable> {
    // Such a claim takes a volume that somebody has made, and that is not known.
    if claim.has_selector || claim.terms.class.given().is_some_and(String::is_empty) {
        return Ok(false);
    }
    let classes = template.cluster.neighbours::<StorageClass>(template.request)?.optional();
    let classes = match claim.terms.class.given() {
        Some(name) if suggests_other_storage(name) => return Ok(false),
        Some(name) => classes.anywhere().named(name),
        None => classes.referring_to(StorageClass::DEFAULT),
    };
    // An unknown class is taken for a disk, as the default class of every large cloud is.
    all(&classes.found(), |class| match class.provisioner.as_str() {
        provisioner if provisioner.contains('/') => Ok(BUILT_IN_DISKS.contains(&provisioner)),
        driver => attaches(driver, template),
    })
}

fn is_disk(volume: &Volume, template: &Template) -> Result<bool, Unreadable> {
    if volume.is_tied_to_node || !volume.terms.has_only_mode("ReadWriteOnce") {
        return Ok(false);
    }
    match &volume.source {
        Source::Csi { driver } => attaches(driver, template),
        source => Ok(*source == Source::Disk),
    }
}

fn attaches(driver: &str, template: &Template) -> Result<bool, Unreadable> {
    let drivers = template.cluster.neighbours::<CsiDriver>(template.request)?;
    let found = drivers.optional().anywhere().named(driver).found();
    Ok(!suggests_other_storage(driver) && found.iter().all(|driver| driver.attaches))
}

fn suggests_other_storage(name: &str) -> bool {
    OTHER_STORAGE.iter().any(|word| name.contains(word))
}

fn all<T>(items: &[T], holds: impl Fn(&T) -> Result<bool, Unreadable>) -> Result<bool, Unreadable> {
    items.iter().try_fold(true, |so_far, item| Ok(so_far && holds(item)?))
}
