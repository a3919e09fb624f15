//! Making room for a check, and leaving the cluster as it was.

use anyhow::{Result, ensure};
use k8s_openapi::api::core::v1::{Event, Namespace, PersistentVolumeClaim, Pod, ServiceAccount};
use kube::Api;
use kube::api::PostParams;
use serde_json::json;

use super::ControlPlane;
use super::apply::CACHE_DELAY;
use super::plan::Plan;
use crate::process::within;
use crate::storage;

pub fn prepare(plane: &ControlPlane, plan: &Plan) -> Result<()> {
    let connection = &plane.connection;
    let namespaces = Api::<Namespace>::all(connection.client.clone());
    for (name, labels) in &plan.namespaces {
        let namespace = json!({"metadata": {"name": name, "labels": labels}});
        let namespace = serde_json::from_value(namespace)?;
        connection.runtime.block_on(namespaces.create(&PostParams::default(), &namespace))?;
    }
    if plan.has_any(&["StorageClass"]) {
        plan.kinds.delete(connection, &storage::default_class())?;
    }
    // A pod is refused until a controller has made its account.
    plan.namespaces.keys().try_for_each(|name| {
        within(plane.patience, || {
            let accounts = connection.list::<ServiceAccount>(name, "")?;
            ensure!(!accounts.is_empty(), "{name} has no default ServiceAccount");
            Ok(())
        })
    })
}

pub fn forget_events(plane: &ControlPlane, plan: &Plan) -> Result<()> {
    plan.namespaces.keys().try_for_each(|name| plane.connection.delete_all::<Event>(name))
}

/// The namespaces stay, since deleting them would take far more work.
pub fn remove(plane: &ControlPlane, plan: &Plan) -> Result<()> {
    let connection = &plane.connection;
    // A webhook among the cluster-scoped ones may refuse the other deletions until it is gone.
    within(plane.patience, || {
        let mut objects = plan.cluster_scoped().chain(plan.objects());
        objects.try_for_each(|object| plan.kinds.delete(connection, object))
    })?;
    if plan.footprint.is_empty() {
        return Ok(());
    }

    // The next check may be waiting for these names and ports.
    within(plane.patience, || {
        for name in plan.namespaces.keys() {
            connection.delete_all::<PersistentVolumeClaim>(name)?;
            ensure!(connection.list::<Pod>(name, "")?.is_empty(), "{name} still has pods");
        }
        for object in plan.cluster_scoped() {
            let is_gone = plan.kinds.stored(connection, object)?.is_none();
            ensure!(
                is_gone,
                "the {} {} is still there",
                object["kind"],
                object["metadata"]["name"]
            );
        }
        Ok(())
    })?;
    if plan.has_any(&["StorageClass"]) {
        storage::create_default_class(connection)?;
    }
    if plan.footprint.runs_alone {
        std::thread::sleep(CACHE_DELAY);
    }
    Ok(())
}
