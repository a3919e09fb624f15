//! The Services that the API server calls: for webhooks, aggregated APIs and conversions.

use std::collections::HashMap;
use std::rc::Rc;

use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use serde::de::IgnoredAny;

pub const LOOKUPS: &[Lookup] = &[
    Lookup::all(api::VALIDATING_WEBHOOK_CONFIGURATION).offline_only(),
    Lookup::all(api::MUTATING_WEBHOOK_CONFIGURATION).offline_only(),
    Lookup::all(api::API_SERVICE).offline_only(),
    Lookup::all(api::CUSTOM_RESOURCE_DEFINITION).offline_only(),
];

/// By the namespace of the Service.
pub struct Calls(HashMap<String, Vec<Call>>);

pub struct Call {
    /// `webhook "guard.example.com"`.
    pub purpose: String,
    pub service: String,
    pub port: u16,
}

#[derive(Default, Deserialize)]
struct ServiceRef {
    namespace: Text,
    name: Text,
    port: Lenient<u16>,
}

#[derive(Default, Deserialize)]
struct Client {
    service: Option<ServiceRef>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Webhook {
    name: Text,
    client_config: OrEmpty<Client>,
    rules: List<IgnoredAny>,
}

#[derive(Default, Deserialize)]
struct Definition {
    versions: List<IgnoredAny>,
    conversion: OrEmpty<Conversion>,
}

#[derive(Default, Deserialize)]
struct Conversion {
    webhook: OrEmpty<Webhook>,
}

impl Calls {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.derive(|cluster| {
            let mut calls = Self(HashMap::new());
            for lookup in LOOKUPS {
                // What cannot be read is for the policies on those kinds to report.
                let read = |object: &Object, completeness| {
                    Ok(read(lookup.api, object)
                        .ok()
                        .filter(|_| completeness < Completeness::Patched))
                };
                let listed = cluster.list_optional_with(lookup, read);
                for (purpose, client) in listed.into_iter().flat_map(|listed| listed.view) {
                    calls.add(purpose, client);
                }
            }
            calls
        })
    }

    pub fn in_namespace(&self, namespace: &str) -> &[Call] {
        self.0.get(namespace).map_or(&[], Vec::as_slice)
    }

    /// Keeps the first purpose of each port, which is enough to tell of it.
    fn add(&mut self, purpose: String, client: Client) {
        let Some(ServiceRef { namespace, name, port }) = client.service else { return };
        let Some(port) = port.or(443).filter(|_| !namespace.is_empty()) else { return };
        let calls = self.0.entry(namespace.0).or_default();
        if !calls.iter().any(|call| call.service == *name && call.port == port) {
            calls.push(Call { purpose, service: name.0, port });
        }
    }
}

fn read(api: Api, object: &Object) -> Result<Vec<(String, Client)>, Unreadable> {
    let name = quote(&object.metadata()?.name);
    Ok(match api {
        api::API_SERVICE => vec![(format!("APIService {name}"), object.read_at(&path!["spec"])?)],
        api::CUSTOM_RESOURCE_DEFINITION => {
            let Definition { versions, conversion } = object.read_at(&path!["spec"])?;
            let client = conversion.0.webhook.0.client_config.0;
            let converts = versions.len() > 1;
            Vec::from_iter(converts.then(|| (format!("the conversion of {name}"), client)))
        }
        _ => (object.read_at::<Vec<Webhook>>(&path!["webhooks"])?.into_iter())
            .filter(|webhook| !webhook.rules.is_empty())
            .map(|webhook| (format!("webhook {}", quote(&webhook.name)), webhook.client_config.0))
            .collect(),
    })
}
