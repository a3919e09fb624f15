//! Gatekeeper's Config, whose exclusions are applied only while Gatekeeper answers.

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;
use pitfall_webhooks::Namespace;

use crate::GatekeeperExemptions;
use crate::declaration::{CONFIG_EXCLUSION_ONLY, CONFIGS, NAMESPACES};
use crate::gatekeeper::Gatekeeper;
use crate::namespace::{STALLS, exemption_steps};

pub fn check(
    settings: &GatekeeperExemptions,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let config: Config = request.object.read()?;
    if config.exclusions().next().is_none() {
        return Ok(());
    }
    let gatekeeper = Gatekeeper::of(settings, cluster);
    let exposed = cluster.derive(|cluster| Exposed::find(settings, &gatekeeper, cluster));
    let mut by_exclusion = BTreeMap::<_, Vec<_>>::new();
    for name in &exposed.0 {
        if let Some(place) = config.excluding(name) {
            by_exclusion.entry(place).or_default().push(name);
        }
    }
    for ((entry, index), names) in by_exclusion {
        let problem = format!(
            "is all that exempts {}. A Config is applied inside Gatekeeper, {STALLS}.",
            enumerate(names.iter().map(|name| quote(name)))
        );
        let mut remedy = exemption_steps(&gatekeeper, names[0]);
        if names.len() > 1 {
            remedy.push_str(" Do likewise for the others.");
        }
        let path = path!["spec", "match", entry, "excludedNamespaces", index];
        report.add(CONFIG_EXCLUSION_ONLY, path, problem, remedy);
    }
    Ok(())
}

/// Whether a Config in the cluster excludes the namespace from admission.
pub fn excludes(cluster: &Cluster, namespace: &str) -> bool {
    let configs = cluster.derive(|cluster| cluster.list_optional::<Config>(&CONFIGS));
    configs.iter().any(|config| config.excluding(namespace).is_some())
}

/// The critical namespaces that Gatekeeper intercepts.
struct Exposed(Vec<String>);

impl Exposed {
    fn find(settings: &GatekeeperExemptions, gatekeeper: &Gatekeeper, cluster: &Cluster) -> Self {
        if gatekeeper.installs().is_empty() {
            return Self(Vec::new());
        }
        // Without its flag a namespace cannot have the label, even if it was not supplied.
        let unseen = settings.critical_names().filter(|name| !gatekeeper.permits(name));
        let mut critical: BTreeMap<_, _> = unseen
            .filter(|_| !cluster.is_complete())
            .map(|name| (name.to_owned(), Namespace::unseen(name)))
            .collect();
        for Metadata { name, labels, .. } in cluster.list_metadata(&NAMESPACES).unwrap_or_default()
        {
            if settings.is_critical(&name, &labels) {
                critical.insert(name.0.clone(), Namespace::seen(&name, &labels));
            }
        }
        critical.retain(|_, namespace| gatekeeper.intercepts(namespace, cluster));
        Self(critical.into_keys().collect())
    }
}

#[derive(Deserialize)]
struct Config {
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
struct Spec {
    r#match: List<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    processes: List<Text>,
    excluded_namespaces: List<Text>,
}

/// An index into `spec.match`, and one into its `excludedNamespaces`.
type Place = (usize, usize);

impl Config {
    /// Those from admission. One from audit or sync alone is not meant as an exemption.
    fn exclusions(&self) -> impl Iterator<Item = (Place, &Text)> {
        let is_admission =
            |process: &Text| matches!(process.as_str(), "*" | "webhook" | "mutation-webhook");
        (self.spec.r#match.iter().enumerate())
            .filter(move |(_, entry)| entry.processes.iter().any(is_admission))
            .flat_map(|(position, entry)| {
                let patterns = entry.excluded_namespaces.iter().enumerate();
                patterns.map(move |(index, pattern)| ((position, index), pattern))
            })
    }

    fn excluding(&self, namespace: &str) -> Option<Place> {
        self.exclusions().find(|(_, pattern)| globs(pattern, namespace)).map(|(place, _)| place)
    }
}

/// Unlike a flag, a Config takes a `*` at either end.
fn globs(pattern: &str, name: &str) -> bool {
    let core = pattern.trim_matches('*');
    match (pattern.starts_with('*'), pattern.ends_with('*')) {
        (true, true) => name.contains(core),
        (true, false) => name.ends_with(core),
        (false, true) => name.starts_with(core),
        (false, false) => name == core,
    }
}
