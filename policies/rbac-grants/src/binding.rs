//! A RoleBinding or ClusterRoleBinding.

use pitfall_sdk::prelude::*;

pub struct Binding {
    pub role: RoleName,
    /// In their written order. A ServiceAccount has its namespace filled in.
    pub subjects: Vec<Subject>,
    /// Empty for a ClusterRoleBinding, and where it is not known.
    pub namespace: String,
    pub is_cluster_wide: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub struct RoleName {
    pub api: Api,
    pub name: String,
}

#[derive(Clone, Default, Deserialize)]
pub struct Subject {
    pub kind: Text,
    pub name: Text,
    pub namespace: Text,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    role_ref: Lenient<RoleRef>,
    subjects: Lenient<Vec<OrEmpty<Subject>>>,
}

#[derive(Deserialize)]
struct RoleRef {
    kind: Text,
    name: Text,
}

impl Joinable for Binding {
    const LOOKUPS: &[Lookup] = &[
        Lookup::all(api::ROLE_BINDING).offline_only(),
        Lookup::all(api::CLUSTER_ROLE_BINDING).offline_only(),
    ];

    /// Without a `roleRef` it is a patch, or the API server refuses it.
    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let View { role_ref, subjects } = object.read()?;
        let Lenient::Given(RoleRef { kind, name }) = role_ref else { return Ok(None) };
        let Some(role_api) =
            [api::ROLE, api::CLUSTER_ROLE].into_iter().find(|api| kind == api.kind)
        else {
            return Ok(None);
        };
        let namespace = if api.namespaced { object.metadata()?.namespace.as_str() } else { "" };
        let subjects = subjects.or(Vec::new()).unwrap_or_default().into_iter();
        Ok(Some(Self {
            role: RoleName { api: role_api, name: name.0 },
            subjects: subjects.map(|subject| subject.0.placed_in(namespace)).collect(),
            namespace: namespace.into(),
            is_cluster_wide: !api.namespaced,
        }))
    }
}

impl Binding {
    /// The subjects of a kind, each with its path.
    pub fn subjects_of(&self, kind: &str) -> impl Iterator<Item = (Path, &Subject)> {
        let subjects = self.subjects.iter().enumerate();
        let of_kind = subjects.filter(move |(_, subject)| subject.kind == kind);
        of_kind.map(|(index, subject)| (path!["subjects", index], subject))
    }
}

impl Subject {
    pub const ACCOUNT: &str = "ServiceAccount";

    pub fn account(namespace: &str, name: &str) -> Self {
        let text = |text: &str| OrEmpty(text.to_owned());
        Self { kind: text(Self::ACCOUNT), name: text(name), namespace: text(namespace) }
    }

    fn placed_in(mut self, namespace: &str) -> Self {
        if self.kind != Self::ACCOUNT {
            self.namespace.0.clear();
        } else if self.namespace.is_empty() {
            self.namespace.0 = namespace.into();
        }
        self
    }

    pub fn may_be(&self, other: &Self) -> bool {
        (&self.kind, &self.name) == (&other.kind, &other.name)
            && pitfall_references::may_be_same_namespace(&self.namespace, &other.namespace)
    }
}

impl std::fmt::Display for RoleName {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.api.kind, quote(&self.name))
    }
}
