//! The workloads that take a Secret's values as environment variables.

use std::collections::BTreeMap;

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

pub struct Reader {
    /// By `secret/key`, or by the Secret's name alone where all its keys are taken.
    uses: BTreeMap<String, Use>,
    /// The keys of `uses`. A workload reads many Secrets, and only labels let a join find one
    /// object by many names.
    index_keys: Labels,
}

#[derive(Clone)]
pub struct Use {
    pub path: Path,
    /// The variable's name, or the prefix of an `envFrom`.
    pub variable: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Container {
    env: List<Variable>,
    env_from: List<Source>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Variable {
    name: Text,
    value_from: OrEmpty<ValueSource>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ValueSource {
    secret_key_ref: Option<Reference>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Source {
    prefix: Text,
    secret_ref: Option<Reference>,
}

#[derive(Deserialize)]
struct Reference {
    name: Text,
    key: Text,
}

impl Joinable for Reader {
    const LOOKUPS: &[Lookup] = Workload::LOOKUPS;

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Some(workload) = Workload::read(api, object)? else { return Ok(None) };
        let mut uses = BTreeMap::new();
        for container in workload.containers::<Container>(object)? {
            for (index, Variable { name, value_from }) in container.env.iter().enumerate() {
                let Some(secret) = &value_from.secret_key_ref else { continue };
                let path = container.path.join(&path!["env", index, "valueFrom", "secretKeyRef"]);
                let used = Use { path, variable: name.to_string() };
                uses.entry(format!("{}/{}", secret.name, secret.key)).or_insert(used);
            }
            for (index, Source { prefix, secret_ref }) in container.env_from.iter().enumerate() {
                let Some(secret) = secret_ref else { continue };
                let path = container.path.join(&path!["envFrom", index, "secretRef"]);
                let used = Use { path, variable: prefix.to_string() };
                uses.entry(secret.name.to_string()).or_insert(used);
            }
        }
        let index_keys = uses.keys().map(|key| (key.as_str(), "")).collect();
        Ok((!uses.is_empty()).then_some(Self { uses, index_keys }))
    }

    fn labels(&self) -> Option<&Labels> {
        Some(&self.index_keys)
    }
}

/// Those that take one key of a Secret, first by its name and then with all the others.
pub fn readers_of(
    secret: &str,
    key: &str,
    readers: &Neighbours<Reader>,
) -> Vec<(Neighbour<Reader>, Use)> {
    // A key such as `id_rsa.pub` is there to be mounted, even if envFrom takes it too.
    let is_variable_name = !key.contains('.');
    let wanted = [Some(format!("{secret}/{key}")), is_variable_name.then(|| secret.into())];
    let mut found = Vec::new();
    for wanted in wanted.iter().flatten() {
        let match_labels = Labels::from_iter([(wanted.as_str(), "")]);
        for reader in readers.selected_by(&Selector { match_labels, ..Selector::default() }).found()
        {
            found.extend(reader.uses.get(wanted).cloned().map(|used| (reader.clone(), used)));
        }
    }
    found
}
