//! Reading and deleting objects of any kind, without starting kubectl.

use anyhow::{Context, Result};
use kube::api::{ApiResource, DeleteParams, DynamicObject, GroupVersionKind, ListParams};
use kube::discovery::Scope;
use kube::{Api, Discovery};
use serde_json::Value;

use crate::api::Connection;

/// The kinds that the API server serves.
#[derive(Clone)]
pub struct Kinds(Vec<Served>);

#[derive(Clone)]
struct Served {
    resource: ApiResource,
    is_namespaced: bool,
}

impl Kinds {
    pub fn discover(connection: &Connection) -> Result<Self> {
        let discovery =
            connection.runtime.block_on(Discovery::new(connection.client.clone()).run())?;
        let groups = discovery.groups_alphabetical();
        let served = groups.iter().flat_map(|group| group.resources_by_stability()).map(
            |(resource, capabilities)| Served {
                resource,
                is_namespaced: capabilities.scope == Scope::Namespaced,
            },
        );
        Ok(Self(served.collect()))
    }

    /// With the kinds of the CustomResourceDefinitions among the objects.
    pub fn with_defined<'a>(&self, objects: impl Iterator<Item = &'a Value>) -> Self {
        let definitions = objects.filter(|object| object["kind"] == "CustomResourceDefinition");
        Self(definitions.filter_map(defined_by).chain(self.0.iter().cloned()).collect())
    }

    /// A kind that is not served counts as namespaced. kubectl will refuse it.
    pub fn is_cluster_scoped(&self, object: &Value) -> bool {
        self.of(object).is_some_and(|served| !served.is_namespaced)
    }

    pub fn get(
        &self,
        connection: &Connection,
        kind: &str,
        namespace: &str,
        name: &str,
    ) -> Result<Option<Value>> {
        self.named(kind)?.get(connection, namespace, name)
    }

    pub fn list(
        &self,
        connection: &Connection,
        kind: &str,
        namespace: &str,
        filter: &ListParams,
    ) -> Result<Vec<DynamicObject>> {
        let api = self.named(kind)?.api(connection, namespace);
        Ok(connection.runtime.block_on(api.list(filter))?.items)
    }

    /// What is stored under the identity of a manifest.
    pub fn stored(&self, connection: &Connection, object: &Value) -> Result<Option<Value>> {
        let Some((served, namespace, name)) = self.locate(object) else { return Ok(None) };
        served.get(connection, namespace, name)
    }

    /// Its dependents go too. One that is gone already is no error.
    pub fn delete(&self, connection: &Connection, object: &Value) -> Result<()> {
        let Some((served, namespace, name)) = self.locate(object) else { return Ok(()) };
        let api = served.api(connection, namespace);
        match connection.runtime.block_on(api.delete(name, &DeleteParams::background())) {
            Err(kube::Error::Api(status)) if status.code == 404 => Ok(()),
            other => Ok(other.map(drop)?),
        }
    }

    fn locate<'a>(&self, object: &'a Value) -> Option<(&Served, &'a str, &'a str)> {
        let metadata = &object["metadata"];
        let namespace = metadata["namespace"].as_str().unwrap_or_default();
        Some((self.of(object)?, namespace, metadata["name"].as_str()?))
    }

    fn of(&self, object: &Value) -> Option<&Served> {
        let group = object["apiVersion"].as_str()?.split_once('/').map_or("", |(group, _)| group);
        let is_its =
            |resource: &ApiResource| resource.group == group && object["kind"] == resource.kind;
        self.0.iter().find(|served| is_its(&served.resource))
    }

    fn named(&self, kind: &str) -> Result<&Served> {
        let served = self.0.iter().find(|served| served.resource.kind == kind);
        served.with_context(|| format!("the kind {kind} is not served"))
    }
}

impl Served {
    fn api(&self, connection: &Connection, namespace: &str) -> Api<DynamicObject> {
        let client = connection.client.clone();
        if self.is_namespaced {
            Api::namespaced_with(client, namespace, &self.resource)
        } else {
            Api::all_with(client, &self.resource)
        }
    }

    fn get(&self, connection: &Connection, namespace: &str, name: &str) -> Result<Option<Value>> {
        match connection.runtime.block_on(self.api(connection, namespace).get(name)) {
            Err(kube::Error::Api(status)) if status.code == 404 => Ok(None),
            other => Ok(Some(serde_json::to_value(other?)?)),
        }
    }
}

/// In its stored version, which needs no conversion.
fn defined_by(definition: &Value) -> Option<Served> {
    let spec = &definition["spec"];
    let stored = spec["versions"].as_array()?.iter().find(|version| version["storage"] == true)?;
    let kind = GroupVersionKind::gvk(
        spec["group"].as_str()?,
        stored["name"].as_str()?,
        spec["names"]["kind"].as_str()?,
    );
    Some(Served {
        resource: ApiResource::from_gvk_with_plural(&kind, spec["names"]["plural"].as_str()?),
        is_namespaced: spec["scope"] == "Namespaced",
    })
}
