//! A simulated CSI driver. It makes volumes and reports them attached, and stores nothing.

use anyhow::Result;
use k8s_openapi::api::core::v1::{PersistentVolume, PersistentVolumeClaim, Pod};
use k8s_openapi::api::storage::v1::{StorageClass, VolumeAttachment};
use kube::api::{ListParams, Patch, PatchParams, PostParams};
use kube::{Api, Client, ResourceExt};
use serde_json::{Value, json};

use crate::api::{Connection, on_each_change};

const DRIVER: &str = "disk.csi.example.com";
/// The volume controller puts this on a claim that it wants a driver to provision.
const PROVISIONER: &str = "volume.kubernetes.io/storage-provisioner";

/// Lasts as long as the connection.
pub fn simulate(connection: &Connection) -> Result<()> {
    let Connection { client, runtime } = connection;
    runtime.spawn(on_each_change(client.clone(), "", provision));
    runtime.spawn(on_each_change(client.clone(), "", attach));
    create_default_class(connection)
}

pub fn default_class() -> Value {
    json!({
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {
            "name": "standard",
            "annotations": {"storageclass.kubernetes.io/is-default-class": "true"},
        },
        "provisioner": DRIVER,
        "allowVolumeExpansion": true,
    })
}

pub fn create_default_class(connection: &Connection) -> Result<()> {
    let classes = Api::<StorageClass>::all(connection.client.clone());
    let class = serde_json::from_value(default_class())?;
    connection.runtime.block_on(classes.create(&PostParams::default(), &class))?;
    Ok(())
}

/// Whether a driver has been asked for its volume.
pub fn is_being_provisioned(claim: &PersistentVolumeClaim) -> bool {
    let is_unbound = claim.spec.as_ref().is_some_and(|spec| spec.volume_name.is_none());
    is_unbound && claim.annotations().contains_key(PROVISIONER)
}

pub fn claims_of(pod: &Pod) -> impl Iterator<Item = &str> {
    let volumes = pod.spec.iter().flat_map(|spec| spec.volumes.iter().flatten());
    volumes.filter_map(|volume| Some(volume.persistent_volume_claim.as_ref()?.claim_name.as_str()))
}

/// Whether each CSI volume that the pod claims is attached to its node.
pub async fn are_attached(client: &Client, pod: &Pod) -> kube::Result<bool> {
    let namespace = pod.namespace().unwrap_or_default();
    let claims = Api::<PersistentVolumeClaim>::namespaced(client.clone(), &namespace);
    let node = pod.spec.as_ref().and_then(|spec| spec.node_name.as_ref());
    for name in claims_of(pod) {
        let claim = claims.get_opt(name).await?;
        let Some(name) = claim.and_then(|claim| claim.spec?.volume_name) else { return Ok(false) };
        let volume = Api::<PersistentVolume>::all(client.clone()).get_opt(&name).await?;
        if volume.and_then(|volume| volume.spec?.csi).is_none() {
            continue;
        }
        let attachments = Api::<VolumeAttachment>::all(client.clone());
        let is_here = attachments.list(&ListParams::default()).await?.iter().any(|attachment| {
            Some(&attachment.spec.node_name) == node
                && attachment.spec.source.persistent_volume_name.as_ref() == Some(&name)
        });
        if !is_here {
            return Ok(false);
        }
    }
    Ok(true)
}

async fn provision(client: Client, claim: PersistentVolumeClaim) -> kube::Result<()> {
    let Some(spec) = claim.spec.as_ref().filter(|_| is_being_provisioned(&claim)) else {
        return Ok(());
    };
    let name = format!("pvc-{}", claim.uid().unwrap_or_default());
    let volume = json!({
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": name},
        "spec": {
            "storageClassName": spec.storage_class_name,
            "accessModes": spec.access_modes,
            "volumeMode": spec.volume_mode,
            "capacity": spec.resources.as_ref().map(|resources| &resources.requests),
            "csi": {"driver": DRIVER, "volumeHandle": name},
            "claimRef": {"namespace": claim.namespace(), "name": claim.name_any(), "uid": claim.uid()},
        },
    });
    let volumes = Api::<PersistentVolume>::all(client);
    volumes.patch(&name, &PatchParams::apply(DRIVER), &Patch::Apply(volume)).await.map(drop)
}

async fn attach(client: Client, attachment: VolumeAttachment) -> kube::Result<()> {
    if attachment.status.as_ref().is_some_and(|status| status.attached) {
        return Ok(());
    }
    let attached = Patch::Merge(json!({"status": {"attached": true}}));
    let attachments = Api::<VolumeAttachment>::all(client);
    attachments.patch_status(&attachment.name_any(), &PatchParams::default(), &attached).await?;
    Ok(())
}
