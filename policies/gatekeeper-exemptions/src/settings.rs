use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;
use pitfall_sdk::selector::Requirement;

use crate::flags::{Exemptions, Flag, literal_character};

const KUBE_SYSTEM: &str = "kube-system";

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct GatekeeperExemptions {
    /// The values of Gatekeeper's `--exempt-namespace` flags. If this or one of the next two is
    /// set, even to an empty list, Gatekeeper counts as installed and its Deployment is not read.
    exempt_namespaces: Option<Vec<String>>,
    /// The values of its `--exempt-namespace-prefix` flags.
    exempt_namespace_prefixes: Option<Vec<String>>,
    /// The values of its `--exempt-namespace-suffix` flags.
    exempt_namespace_suffixes: Option<Vec<String>>,
    /// Namespaces that must work while Gatekeeper is down, besides `kube-system`.
    critical_namespaces: Vec<String>,
    /// More critical namespaces, by the start of their name.
    critical_namespace_prefixes: Vec<String>,
    /// More critical namespaces, by a label selector. An empty one adds none.
    #[schemars(with = "WrittenSelector")]
    #[serde(deserialize_with = "strict_selector")]
    critical_namespace_selector: Selector,
}

impl GatekeeperExemptions {
    /// The flags, if the settings give them.
    pub(crate) fn exemptions(&self) -> Option<Exemptions> {
        let lists = [
            (Flag::Name, &self.exempt_namespaces),
            (Flag::Prefix, &self.exempt_namespace_prefixes),
            (Flag::Suffix, &self.exempt_namespace_suffixes),
        ];
        let flags = lists
            .iter()
            .flat_map(|(flag, values)| values.iter().flatten().map(|value| (*flag, value.clone())));
        lists.iter().any(|(_, values)| values.is_some()).then(|| flags.collect())
    }

    pub(crate) fn critical_names(&self) -> impl Iterator<Item = &str> {
        self.critical_namespaces.iter().map(String::as_str).chain([KUBE_SYSTEM])
    }

    pub(crate) fn is_critical(&self, name: &str, labels: &Labels) -> bool {
        let selector = &self.critical_namespace_selector;
        self.critical_names().any(|critical| critical == name)
            || self.critical_namespace_prefixes.iter().any(|prefix| name.starts_with(prefix))
            || (!selector.is_empty() && selector.matches(&labels.of_namespace(name)))
    }

    pub(crate) fn fault(&self) -> Option<String> {
        for (key, values) in [
            ("criticalNamespaces", &self.critical_namespaces),
            ("criticalNamespacePrefixes", &self.critical_namespace_prefixes),
        ] {
            let is_unusable =
                |value: &&String| value.is_empty() || literal_character(value).is_some();
            if let Some(value) = values.iter().find(is_unusable) {
                let value = quote(value);
                return Some(format!(
                    "{key} has {value}; write one plain name or prefix per entry"
                ));
            }
        }
        let (path, problem) = self.critical_namespace_selector.fault()?;
        Some(format!("criticalNamespaceSelector.{path} {problem}"))
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct WrittenSelector {
    /// Labels that the namespace must carry.
    match_labels: BTreeMap<String, String>,
    /// Requirements that its labels must meet.
    match_expressions: Vec<WrittenRequirement>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenRequirement {
    /// The label.
    key: String,
    /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
    operator: String,
    /// For `In` and `NotIn`.
    #[serde(default)]
    values: Vec<String>,
}

/// The sdk's selector reads anything, where a misspelt setting must be refused.
fn strict_selector<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Selector, D::Error> {
    let written = WrittenSelector::deserialize(deserializer)?;
    let requirements = written.match_expressions.into_iter().map(|written| Requirement {
        key: OrEmpty(written.key),
        operator: OrEmpty(written.operator),
        values: written.values,
    });
    Ok(Selector {
        match_labels: written.match_labels.into_iter().collect(),
        match_expressions: OrEmpty(requirements.collect()),
    })
}
