//! The objects whose controller takes a whole Secret for its own.

use std::collections::BTreeSet;

use pitfall_references::{field, secret_written_by};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde_json::Value;

const CERTIFICATE: Api = Api::namespaced("cert-manager.io/v1", "Certificate", "certificates");
const EXTERNAL_SECRET: Api =
    Api::namespaced("external-secrets.io/v1", "ExternalSecret", "externalsecrets");
const SEALED_SECRET: Api = Api::namespaced("bitnami.com/v1alpha1", "SealedSecret", "sealedsecrets");
const VAULT: &str = "secrets.hashicorp.com/v1beta1";
const VAULT_DYNAMIC: Api = Api::namespaced(VAULT, "VaultDynamicSecret", "vaultdynamicsecrets");
const VAULT_PKI: Api = Api::namespaced(VAULT, "VaultPKISecret", "vaultpkisecrets");
const VAULT_STATIC: Api = Api::namespaced(VAULT, "VaultStaticSecret", "vaultstaticsecrets");

pub const KINDS: &[Api] =
    &[CERTIFICATE, EXTERNAL_SECRET, SEALED_SECRET, VAULT_DYNAMIC, VAULT_PKI, VAULT_STATIC];

pub struct Writer {
    pub secret: String,
    /// The field that names the Secret.
    pub path: Path,
    /// False if it only adds to the Secret, or leaves it to another.
    pub is_owner: bool,
    /// Those of a Certificate.
    pub hosts: BTreeSet<String>,
}

impl Joinable for Writer {
    const LOOKUPS: &[Lookup] = &[
        Lookup::all(CERTIFICATE).offline_only(),
        Lookup::all(EXTERNAL_SECRET).offline_only(),
        Lookup::all(SEALED_SECRET).offline_only(),
        Lookup::all(VAULT_DYNAMIC).offline_only(),
        Lookup::all(VAULT_PKI).offline_only(),
        Lookup::all(VAULT_STATIC).offline_only(),
    ];

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let object: Value = object.read_whole()?;
        let written = secret_written_by(api, &object).filter(|(_, name)| !is_placeholder(name));
        let hosts = ["spec.commonName", "spec.dnsNames"].map(|path| field::texts(&object, path));
        Ok(written.map(|(path, secret)| Self {
            secret: secret.into(),
            path,
            is_owner: is_owner(api, &object),
            hosts: hosts.into_iter().flatten().map(String::from).collect(),
        }))
    }

    fn reference(&self) -> Option<&str> {
        Some(&self.secret)
    }
}

fn is_owner(api: Api, object: &Value) -> bool {
    let spec = &object["spec"];
    match api {
        CERTIFICATE => true,
        EXTERNAL_SECRET => {
            let target = &spec["target"];
            let policy = target["creationPolicy"].as_str().unwrap_or("Owner");
            policy == "Owner" && target["manifest"].is_null()
        }
        // Its annotation for patching stands on the Secret, and is often repeated here.
        SEALED_SECRET => [object, &spec["template"]].iter().all(|holder| {
            holder["metadata"]["annotations"]["sealedsecrets.bitnami.com/patch"].is_null()
        }),
        _ => spec["destination"]["create"] == true,
    }
}
