use std::collections::{HashMap, HashSet};

use pitfall_references::field::select;
use pitfall_references::kinds::GATEWAY;
use pitfall_references::{Reach, Wanted, may_have_assumed_namespace, named_in};
use pitfall_sdk::origin::{Completeness, Origin};
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use serde_json::Value;

use super::Review;
use crate::custom_routes::link;
use crate::gateway::Namespace;
use crate::route::{Link, Routing};

pub const CODE: Code =
    Code::warn("missing-grant", "A reference into another namespace has no ReferenceGrant there.")
        .only_in(Venue::OFFLINE)
        .evidence(Evidence::FromSource);

const GRANT: Api =
    Api::namespaced("gateway.networking.k8s.io/v1beta1", "ReferenceGrant", "referencegrants");
pub const LOOKUPS: &[Lookup] =
    &[Lookup::all(GRANT).offline_only(), Lookup::all(api::SECRET).offline_only()];

pub fn check_route(route: &Neighbour<Routing>, review: Review, report: &mut Report) {
    // Meshes, whose routes have a Service for a parent, differ on grants.
    if route.api().group() == GATEWAY.group() && !route.parents.is_empty() {
        let links = route.backends.iter().map(|backend| &backend.service);
        check(route.api(), route.metadata(), links, "those requests get a 500", review, report);
    }
}

pub fn check_gateway(review: Review, report: &mut Report) -> Checked {
    let object = &review.request.object;
    let whole: Value = object.read_whole()?;
    let certificates = select(&whole, "spec.listeners.tls.certificateRefs");
    let links: Vec<_> =
        certificates.iter().filter_map(|(path, value)| link(api::SECRET, path, value)).collect();
    check(
        GATEWAY,
        object.metadata()?,
        links.iter(),
        "the listener has no certificate",
        review,
        report,
    );
    Ok(())
}

fn check<'a>(
    from: Api,
    own: &Metadata,
    links: impl Iterator<Item = &'a Link>,
    consequence: &str,
    review: Review,
    report: &mut Report,
) {
    let is_known = |namespace: &str| !namespace.is_empty() && !is_placeholder(namespace);
    // An overlay may yet move it into the namespace that it refers to.
    let may_move = review.request.origin.completeness != Completeness::Whole
        || may_have_assumed_namespace(own, &review.request.origin);
    if may_move || !is_known(&own.namespace) {
        return;
    }
    let mut asked = HashSet::new();
    for link in links {
        let to = link.wanted_by(own);
        let is_first = asked.insert((to.namespace.to_owned(), to.name.to_owned()));
        if !is_first
            || own.namespace == to.namespace
            || !is_known(to.namespace)
            || is_placeholder(to.name)
        {
            continue;
        }
        let grants = review.cluster.derive(Grants::look_up);
        let allows_in = |namespace| grants.allow(namespace, from, &own.namespace, to);
        if !grants.are_known || allows_in(to.namespace) || allows_in("") {
            continue;
        }
        let is_misplaced = allows_in(&own.namespace);
        if !is_misplaced && !grants.namespaces.contains(to.namespace) && !is_in_sight(to, review) {
            continue;
        }
        let (there, here) = (quote(to.namespace), quote(&own.namespace));
        let mut problem = format!(
            "names {} {} in namespace {there}, where no ReferenceGrant allows that, so {consequence}.",
            to.api.kind,
            quote(to.name)
        );
        if is_misplaced {
            problem += &format!(" There is one in {here}, where it has no effect.");
        }
        let remedy = format!(
            "Create a ReferenceGrant in {there} with from: [{{group: {}, kind: {}, namespace: {here}}}] and to: [{{group: \"\", kind: {}}}].",
            from.group(),
            from.kind,
            to.api.kind
        );
        report.add(CODE, link.path.clone(), problem, remedy);
    }
}

/// Whether the run holds the target or its Namespace, and so would hold a grant too.
fn is_in_sight(to: Wanted, review: Review) -> bool {
    let Review { request, cluster, .. } = review;
    let targets = named_in::<Grantable>(to.namespace, to.name, Reach::Anywhere, request, cluster);
    cluster.is_complete()
        || targets.found().iter().any(|target| target.metadata().namespace == to.namespace)
        || named_in::<Namespace>("", to.namespace, Reach::Anywhere, request, cluster).is_present()
}

struct Grantable;

impl Joinable for Grantable {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::SERVICE), Lookup::all(api::SECRET)];

    fn read(_: Api, _: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(Some(Self))
    }
}

#[derive(Default, Deserialize)]
struct Grant {
    from: List<Party>,
    to: List<Party>,
}

#[derive(Deserialize)]
struct Party {
    group: Text,
    kind: Text,
    namespace: Text,
    name: Text,
}

/// An empty text stands for any, in both the grants' namespaces and their names.
#[derive(Default)]
struct Grants {
    are_known: bool,
    namespaces: HashSet<String>,
    /// By the grant's namespace, and the kind and namespace that it admits: positions in `targets`.
    admitting: HashMap<[String; 3], Vec<usize>>,
    /// For each grant, the kinds and names that it opens.
    targets: Vec<HashSet<[String; 2]>>,
}

impl Grants {
    fn look_up(cluster: &Cluster) -> Self {
        let read = |object: &Object, _| object.read_at::<Grant>(&path!["spec"]).map(Some);
        let listed = match cluster.is_complete() {
            true => cluster.list_with(&LOOKUPS[0], read),
            false => Some(cluster.list_optional_with(&LOOKUPS[0], read)),
        };
        let mut grants = Self {
            are_known: listed.is_some() && !cluster.has_passed_over(GRANT),
            ..Self::default()
        };
        let or_any = |text: &str| if is_placeholder(text) { String::new() } else { text.into() };
        for grant in listed.unwrap_or_default() {
            let is_assumed = may_have_assumed_namespace(&grant.metadata, &Origin::default());
            let namespace =
                if is_assumed { String::new() } else { or_any(&grant.metadata.namespace) };
            for from in grant.from.iter().filter(|from| from.group == GATEWAY.group()) {
                let key = [namespace.clone(), from.kind.to_string(), or_any(&from.namespace)];
                grants.admitting.entry(key).or_default().push(grants.targets.len());
            }
            let core = grant.to.iter().filter(|to| matches!(to.group.as_str(), "" | "core"));
            grants.targets.push(core.map(|to| [to.kind.to_string(), or_any(&to.name)]).collect());
            grants.namespaces.insert(namespace);
        }
        grants
    }

    fn allow(&self, namespace: &str, from: Api, from_namespace: &str, to: Wanted) -> bool {
        let keys =
            [from_namespace, ""].map(|admitted| [namespace, from.kind, admitted].map(String::from));
        let wanted = [to.name, ""].map(|name| [to.api.kind, name].map(String::from));
        let mut grants = keys.iter().filter_map(|key| self.admitting.get(key)).flatten();
        grants.any(|&grant| wanted.iter().any(|target| self.targets[grant].contains(target)))
    }
}
