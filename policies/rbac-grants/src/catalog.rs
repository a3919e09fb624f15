//! The resources that are known to exist: the built-in ones, and those of the CRDs that are seen.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use pitfall_references::is_slip;
use pitfall_resources::{BUILT_IN, Scope};
use pitfall_sdk::api::BUILT_IN_GROUPS;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::role::Rule;

pub const DEFINITIONS: Lookup = Lookup::all(api::CUSTOM_RESOURCE_DEFINITION).offline_only();

/// Names that rules rightly have in built-in groups, though nothing serves them now.
const NOT_SERVED: [&str; 6] =
    ["groups", "podsecuritypolicies", "signers", "uids", "userextras", "users"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Known<'a> {
    pub group: &'a str,
    pub name: &'a str,
    pub scope: Scope,
    pub is_built_in: bool,
}

/// What is known of an entry of `apiGroups`. Ordered by how much it may hold that is not seen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// A built-in group, or a name that no CRD can have.
    Fixed,
    /// It is nearly the name of a built-in group, and so holds no built-in resource.
    Misspelt,
    /// CRDs of it are seen. It may have more, and resources that a program invents.
    Custom,
    /// `*`.
    All,
    Unknown,
}

#[derive(Default)]
pub struct Catalog {
    custom: Vec<Definition>,
    groups: BTreeSet<String>,
    /// Positions in `custom`, by plural.
    by_name: HashMap<String, Vec<usize>>,
    /// The same, by the other names that kubectl takes, in lower case.
    by_alias: HashMap<String, Vec<usize>>,
}

#[derive(Default, Deserialize)]
struct Definition {
    group: Text,
    scope: Text,
    names: OrEmpty<Names>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Names {
    plural: Text,
    kind: Text,
    short_names: List<Text>,
}

impl Catalog {
    /// With the CRDs of the run. The default has none.
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.derive(|cluster| {
            let read = |object: &Object, _| Ok(object.read_at(&path!["spec"]).ok());
            let mut catalog = Self::default();
            for listed in cluster.list_optional_with::<Definition>(&DEFINITIONS, read) {
                catalog.add(listed.view);
            }
            catalog
        })
    }

    fn add(&mut self, definition: Definition) {
        let Definition { group, names, .. } = &definition;
        let is_whole = [group, &names.plural, &names.kind].iter().all(|text| !text.is_empty());
        if !is_whole || self.named(&names.plural).any(|known| known.group == **group) {
            return;
        }
        let position = self.custom.len();
        self.groups.insert(group.to_string());
        self.by_name.entry(names.plural.to_string()).or_default().push(position);
        for alias in names.short_names.iter().chain([&names.kind, &names.plural]) {
            self.by_alias.entry(alias.to_lowercase()).or_default().push(position);
        }
        self.custom.push(definition);
    }

    /// The resources of this plural name, with the built-in ones first.
    pub fn named<'a>(&'a self, name: &str) -> impl Iterator<Item = Known<'a>> {
        let custom = self.by_name.get(name).filter(|_| !NOT_SERVED.contains(&name));
        pitfall_resources::named(name).map(Known::from).chain(self.custom_at(custom))
    }

    /// The resource that a rule's entry names, if one of the rule's groups has it.
    pub fn find<'a>(&'a self, name: &str, rule: &Rule) -> Option<Known<'a>> {
        let groups = &rule.api_groups;
        self.named(name).find(|known| groups.has(known.group) || groups.has("*"))
    }

    /// The resources of which `word`, in lower case, is the plural, the kind or a short name.
    pub fn aliased<'a>(&'a self, word: &str) -> impl Iterator<Item = Known<'a>> {
        let short_for = SHORT_NAMES.iter().find(|(short, _)| *short == word).map(|(_, name)| *name);
        let singular = word.strip_suffix('s').unwrap_or(word);
        let built_in = BUILT_IN.iter().filter(move |resource| {
            resource.name == short_for.unwrap_or(word)
                || resource.kind.eq_ignore_ascii_case(word)
                || resource.kind.eq_ignore_ascii_case(singular)
        });
        let custom = self.by_alias.get(word).filter(|_| !NOT_SERVED.contains(&word));
        built_in.map(Known::from).chain(self.custom_at(custom))
    }

    /// The least known of the rule's groups. `None` if it has none.
    pub fn widest_group(&self, rule: &Rule) -> Option<Group> {
        rule.api_groups.iter().map(|group| self.group(group)).max()
    }

    fn group(&self, name: &str) -> Group {
        let misspells = |built_in: &&str| {
            is_slip(name, built_in) || name.strip_suffix(".k8s.io") == Some(*built_in)
        };
        if name == "*" {
            Group::All
        } else if is_placeholder(name) || name.contains('*') {
            Group::Unknown
        } else if BUILT_IN_GROUPS.contains(&name) || !name.contains('.') || name.contains('/') {
            Group::Fixed
        } else if name.ends_with(".openshift.io") {
            // Such a group can have both CRDs and an API server of its own.
            Group::Unknown
        } else if BUILT_IN_GROUPS.iter().any(misspells) {
            Group::Misspelt
        } else if self.groups.contains(name) {
            Group::Custom
        } else {
            Group::Unknown
        }
    }

    fn custom_at<'a>(&'a self, at: Option<&'a Vec<usize>>) -> impl Iterator<Item = Known<'a>> {
        at.into_iter().flatten().map(|position| {
            let Definition { group, scope, names } = &self.custom[*position];
            let scope = if *scope == "Cluster" { Scope::Cluster } else { Scope::Namespaced };
            Known { group, name: &names.plural, scope, is_built_in: false }
        })
    }
}

impl From<&pitfall_resources::Resource> for Known<'_> {
    fn from(resource: &pitfall_resources::Resource) -> Self {
        let &pitfall_resources::Resource { group, name, scope, .. } = resource;
        Self { group, name, scope, is_built_in: true }
    }
}

/// The schemas that the table of resources comes from lack these.
const SHORT_NAMES: &[(&str, &str)] = &[
    ("cj", "cronjobs"),
    ("cm", "configmaps"),
    ("crd", "customresourcedefinitions"),
    ("crds", "customresourcedefinitions"),
    ("csr", "certificatesigningrequests"),
    ("deploy", "deployments"),
    ("ds", "daemonsets"),
    ("ep", "endpoints"),
    ("ev", "events"),
    ("hpa", "horizontalpodautoscalers"),
    ("ing", "ingresses"),
    ("limits", "limitranges"),
    ("netpol", "networkpolicies"),
    ("no", "nodes"),
    ("ns", "namespaces"),
    ("pc", "priorityclasses"),
    ("pdb", "poddisruptionbudgets"),
    ("po", "pods"),
    ("pv", "persistentvolumes"),
    ("pvc", "persistentvolumeclaims"),
    ("quota", "resourcequotas"),
    ("rc", "replicationcontrollers"),
    ("rs", "replicasets"),
    ("sa", "serviceaccounts"),
    ("sc", "storageclasses"),
    ("sts", "statefulsets"),
    ("svc", "services"),
];
