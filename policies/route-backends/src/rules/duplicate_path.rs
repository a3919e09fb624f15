use std::collections::{BTreeSet, HashMap};

use pitfall_references::{Reach, named_in};
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use super::Review;
use crate::ingress::{self, Ingress};

pub const CODE: Code = Code::warn(
    "duplicate-path",
    "Two Ingresses of one class send the same host and path to different Services.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromSource);

pub const CLASSES: Lookup = Lookup::all(api::INGRESS_CLASS).offline_only();

/// Words in the names of the controllers that serve all their Ingresses at one address.
const SHARED_CONTROLLERS: &[&str] =
    &["contour", "haproxy", "kong", "nginx", "openshift", "traefik"];

/// Words in the annotations that tell two Ingresses' requests apart, or rank them.
const DISTINCTIONS: &[&str] = &[
    "canary",
    "entrypoints",
    "konghq.com/headers",
    "konghq.com/methods",
    "konghq.com/protocols",
    "konghq.com/snis",
    "priority",
    "router.pathmatcher",
    "router.tls",
];

/// The most rivals that are tried for one path.
const MAX_RIVALS: usize = 16;

/// The class, host, path and path type.
type Address = [String; 4];

pub fn check(ingress: &Neighbour<Ingress>, review: Review, report: &mut Report) {
    let claims = review.cluster.derive(Claims::look_up);
    if !claims.is_shared(ingress.class()) {
        return;
    }
    let own = ingress.metadata();
    let mut told = BTreeSet::new();
    for (address, service, path) in addresses(ingress) {
        let rivals = claims.by_address.get(&address).into_iter().flatten().take(MAX_RIVALS);
        for (namespace, name, other_service) in rivals {
            let is_same_namespace = own.namespace == namespace.as_str();
            let is_harmless =
                is_same_namespace && (own.name == name.as_str() || other_service == service);
            if is_harmless
                || own.namespace.is_empty() != namespace.is_empty()
                || told.contains(&(namespace, name))
            {
                continue;
            }
            let others =
                named_in::<Ingress>(namespace, name, Reach::Near, review.request, review.cluster)
                    .found();
            let Some(other) = others.first().filter(|other| meets(ingress, other)) else {
                continue;
            };
            told.insert((namespace, name));
            let is_rival =
                |(other, to, _): &(Address, &str, Path)| *other == address && to == other_service;
            let Some((.., other_path)) = addresses(other).find(is_rival) else { continue };
            let problem = format!(
                "claims {}, which Ingress {} sends to another Service, so only one of the two gets the traffic.",
                quote(&format!("{}{}", address[1], address[2])),
                quote(&other.metadata().to_string())
            );
            report
                .add(
                    CODE,
                    path.clone(),
                    problem,
                    "Remove one of them, or give each a path of its own.",
                )
                .related(other, other_path, "the same host and path");
        }
    }
}

/// Whether both are likely to be in one cluster. Loose files without a namespace are often
/// examples, and those with one name are often one Ingress for several clusters.
fn meets(own: &Neighbour<Ingress>, other: &Neighbour<Ingress>) -> bool {
    let (ours, theirs) = (own.metadata(), other.metadata());
    let are_distinct = !ours.namespace.is_empty() && ours.name != theirs.name;
    !other.is_partial()
        && (other.closeness() == Closeness::Together || theirs.is_stored() || are_distinct)
}

/// Each address that it claims outright, with the Service's name and the place of the entry.
fn addresses(ingress: &Ingress) -> impl Iterator<Item = (Address, &str, Path)> {
    let is_distinct =
        ingress.annotation_keys().any(|key| DISTINCTIONS.iter().any(|word| key.contains(word)));
    ingress.paths().filter(move |_| !is_distinct).filter_map(|(host, entry, path)| {
        let address = [ingress.class(), host, &entry.path, &entry.path_type];
        let service = entry.service_name();
        let is_known = !service.is_empty()
            && !address.iter().chain([&service]).any(|text| is_placeholder(text));
        is_known.then(|| (address.map(String::from), service, path))
    })
}

struct Claims {
    /// The namespace and name of each Ingress, and the name of its Service.
    by_address: HashMap<Address, BTreeSet<(String, String, String)>>,
    /// By the name of the class.
    controllers: HashMap<String, String>,
}

impl Claims {
    fn look_up(cluster: &Cluster) -> Self {
        let mut by_address = HashMap::<_, BTreeSet<_>>::new();
        for ingress in
            cluster.list_optional_with(&ingress::LOOKUP, |object, _| Ok(Ingress::of(object).ok()))
        {
            let Metadata { namespace, name, .. } = &ingress.metadata;
            for (address, service, _) in addresses(&ingress) {
                by_address.entry(address).or_default().insert((
                    namespace.to_string(),
                    name.to_string(),
                    service.into(),
                ));
            }
        }
        let read =
            |object: &Object, _| Ok(object.read_at::<String>(&path!["spec", "controller"]).ok());
        let classes = cluster.list_optional_with(&CLASSES, read).into_iter();
        Self {
            by_address,
            controllers: classes.map(|class| (class.metadata.name.0, class.view)).collect(),
        }
    }

    fn is_shared(&self, class: &str) -> bool {
        let controller = self.controllers.get(class).map_or(class, String::as_str);
        SHARED_CONTROLLERS.iter().any(|word| controller.contains(word))
    }
}
