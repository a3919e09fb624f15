//! Writes api-schema's table of built-in kinds, from the schemas of k8s-openapi.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, bail};
use k8s_openapi::Resource;
use k8s_openapi::api::{
    admissionregistration, apps, autoscaling, batch, certificates, coordination, core, discovery,
    events, flowcontrol, networking, node, policy, rbac, resource, scheduling, storage,
};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions;
use k8s_openapi::kube_aggregator::pkg::apis::apiregistration;
use k8s_openapi::schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value};

pub const PATH: &str = "policies/api-schema/src/schema/table.rs";

k8s_openapi::k8s_if_1_36! {
    /// The build fails here when k8s-openapi moves on, so that the lists below are looked over.
    const RELEASE: (u16, u16) = (1, 36);
}

/// The name of each kind's schema, by kind and `apiVersion`.
#[derive(Default)]
struct Kinds {
    schemas: SchemaGenerator,
    names: BTreeMap<(&'static str, &'static str), Option<String>>,
}

impl Kinds {
    fn stable<K: Resource + JsonSchema>(&mut self) {
        self.schemas.subschema_for::<K>();
        self.names.insert((K::KIND, K::API_VERSION), Some(K::schema_name().into()));
    }

    /// Its fields change from release to release, so only its name is kept.
    fn prerelease<K: Resource>(&mut self) {
        self.names.insert((K::KIND, K::API_VERSION), None);
    }
}

macro_rules! add {
    ($kinds:ident . $how:ident, $($group:ident :: $version:ident :: {$($kind:ident),*}),* $(,)?) => {
        $($($kinds.$how::<$group::$version::$kind>();)*)*
    };
}

/// Every stable kind that is stored, and the prereleases of those kinds that are still served.
fn kinds() -> Kinds {
    let mut kinds = Kinds::default();
    add!(
        kinds.stable,
        admissionregistration::v1::{
            MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding, MutatingWebhookConfiguration,
            ValidatingAdmissionPolicy, ValidatingAdmissionPolicyBinding,
            ValidatingWebhookConfiguration
        },
        apiextensions::v1::{CustomResourceDefinition},
        apiregistration::v1::{APIService},
        apps::v1::{ControllerRevision, DaemonSet, Deployment, ReplicaSet, StatefulSet},
        autoscaling::v1::{HorizontalPodAutoscaler},
        autoscaling::v2::{HorizontalPodAutoscaler},
        batch::v1::{CronJob, Job},
        certificates::v1::{CertificateSigningRequest},
        coordination::v1::{Lease},
        core::v1::{
            ComponentStatus, ConfigMap, Endpoints, Event, LimitRange, Namespace, Node,
            PersistentVolume, PersistentVolumeClaim, Pod, PodTemplate, ReplicationController,
            ResourceQuota, Secret, Service, ServiceAccount
        },
        discovery::v1::{EndpointSlice},
        events::v1::{Event},
        flowcontrol::v1::{FlowSchema, PriorityLevelConfiguration},
        networking::v1::{IPAddress, Ingress, IngressClass, NetworkPolicy, ServiceCIDR},
        node::v1::{RuntimeClass},
        policy::v1::{PodDisruptionBudget},
        rbac::v1::{ClusterRole, ClusterRoleBinding, Role, RoleBinding},
        resource::v1::{DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice},
        scheduling::v1::{PriorityClass},
        storage::v1::{
            CSIDriver, CSINode, CSIStorageCapacity, StorageClass, VolumeAttachment,
            VolumeAttributesClass
        },
    );
    add!(
        kinds.prerelease,
        admissionregistration::v1alpha1::{MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding},
        admissionregistration::v1beta1::{MutatingAdmissionPolicy, MutatingAdmissionPolicyBinding},
        networking::v1beta1::{IPAddress, ServiceCIDR},
        resource::v1beta1::{DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice},
        resource::v1beta2::{DeviceClass, ResourceClaim, ResourceClaimTemplate, ResourceSlice},
        storage::v1beta1::{VolumeAttributesClass},
    );
    kinds
}

/// The table, as Rust source. It is all statics, so nothing is parsed when the command starts.
pub fn table() -> Result<String> {
    let Kinds { schemas, names } = kinds();
    let definitions = schemas.definitions();
    let (major, minor) = RELEASE;
    let mut source = format!(
        "//! Generated from k8s-openapi by `./just generate`. Do not edit.\n\n\
         use pitfall_sdk::Version;\n\n\
         use super::Type::*;\n\
         use super::built_in::Kind;\n\
         use super::built_in::Shape::{{self, Leaf, ListOf, MapOf, Struct}};\n\n\
         pub const RELEASE: Version = Version::new({major}, {minor});\n\n\
         pub static KINDS: &[Kind] = &[\n"
    );
    for ((kind, api_version), name) in &names {
        let shape = name.as_deref().map_or("Leaf(Any)".into(), static_name);
        let row = format!("name: {kind:?}, api_version: {api_version:?}, shape: &{shape}");
        writeln!(source, "    Kind {{ {row} }},")?;
    }
    source += "];\n";
    for (name, schema) in BTreeMap::from_iter(definitions) {
        let Some(fields) = schema["properties"].as_object() else { continue };
        writeln!(source, "\npub static {}: Shape = Struct(&[", static_name(name))?;
        for (field, schema) in BTreeMap::from_iter(fields) {
            let shape = shape(schema, definitions).with_context(|| format!("{name}.{field}"))?;
            writeln!(source, "    ({field:?}, &{shape}),")?;
        }
        source += "]);\n";
    }
    Ok(source)
}

fn shape(schema: &Value, definitions: &Map<String, Value>) -> Result<String> {
    if let Some(reference) = schema["$ref"].as_str() {
        let name = reference.rsplit('/').next().unwrap_or_default();
        let definition = definitions.get(name).context("its type is not defined")?;
        return match definition["properties"].is_object() {
            true => Ok(static_name(name)),
            // Its schema is that of an int-or-string, but it takes fractions too.
            false if name.ends_with(".Quantity") => Ok("Leaf(Quantity)".into()),
            false => shape(definition, definitions),
        };
    }
    let (items, values) = (&schema["items"], &schema["additionalProperties"]);
    let leaf = match schema["type"].as_str() {
        Some("array") => return Ok(format!("ListOf(&{})", shape(items, definitions)?)),
        Some("object") if values.is_object() => {
            return Ok(format!("MapOf(&{})", shape(values, definitions)?));
        }
        Some("string") if schema["format"] == "byte" => "Bytes",
        Some("string") => "Text",
        Some("boolean") => "Boolean",
        Some("integer") => "Integer",
        Some("number") => "Number",
        None if schema["x-kubernetes-int-or-string"] == true => "IntOrString",
        // Raw JSON, and unions that Go decodes by hand.
        Some("object") | None => "Any",
        Some(other) => bail!("the type {other} is not known"),
    };
    Ok(format!("Leaf({leaf})"))
}

/// `io.k8s.api.core.v1.PodSpec` becomes `CORE_V1_POD_SPEC`.
fn static_name(schema_name: &str) -> String {
    let parts: Vec<_> = schema_name.split('.').collect();
    let mut name = String::new();
    let mut follows_lowercase = false;
    for c in parts[parts.len().saturating_sub(3)..].join("_").chars() {
        if follows_lowercase && c.is_ascii_uppercase() {
            name.push('_');
        }
        follows_lowercase = c.is_ascii_lowercase();
        name.push(c.to_ascii_uppercase());
    }
    name
}

#[cfg(test)]
mod tests {
    use pitfall_sdk::api::BUILT_IN_KINDS;

    use super::*;

    #[test]
    fn every_kind_that_the_sdk_knows_has_a_schema() {
        let Kinds { names, .. } = kinds();
        for &(api_version, namespaced, cluster_wide) in BUILT_IN_KINDS {
            for kind in namespaced.split_whitespace().chain(cluster_wide.split_whitespace()) {
                assert!(matches!(names.get(&(kind, api_version)), Some(Some(_))), "{kind}");
            }
        }
    }
}
