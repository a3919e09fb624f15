//! What a dead entry was meant to grant.

use crate::role::{Entries, Role, Rule};

/// Some requests. A rule that allows any one of them shows that the author knew the right form.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub groups: Wanted<'a>,
    pub resources: Wanted<'a>,
    pub verbs: Wanted<'a>,
    /// If set, a rule with `resourceNames` counts only if they have this name. A request for no
    /// one object has the empty name.
    pub name: Option<&'a str>,
    /// Whether only a ClusterRoleBinding can give it.
    pub is_cluster_wide: bool,
}

#[derive(Clone, Copy)]
pub enum Wanted<'a> {
    One(&'a str),
    AnyOf(&'a Entries),
    /// Whatever the text would match if its `*` were a wildcard.
    Like(&'a str),
}

impl<'a> Access<'a> {
    /// What the rule names, to be corrected in one field.
    pub fn of(rule: &'a Rule) -> Self {
        Self {
            groups: Wanted::AnyOf(&rule.api_groups),
            resources: Wanted::AnyOf(&rule.resources),
            verbs: Wanted::AnyOf(&rule.verbs),
            name: None,
            is_cluster_wide: false,
        }
    }

    /// The verbs of the rule, on one resource.
    pub fn to(group: &'a str, resource: &'a str, rule: &'a Rule) -> Self {
        let resources = if resource == "*" { Wanted::Like("*") } else { Wanted::One(resource) };
        Self { groups: Wanted::One(group), resources, ..Self::of(rule) }
    }

    pub fn is_given_by(&self, role: &Role) -> bool {
        role.rules.iter().any(|rule| {
            let names = &rule.resource_names;
            self.groups.is_met_by(&rule.api_groups)
                && self.resources.is_met_by(&rule.resources)
                && self.verbs.is_met_by(&rule.verbs)
                && self.name.is_none_or(|name| names.is_empty() || names.has(name))
        })
    }
}

impl Wanted<'_> {
    fn is_met_by(self, granted: &Entries) -> bool {
        granted.may_match_all() || granted.iter().any(|entry| self.includes(entry))
    }

    pub fn includes(self, entry: &str) -> bool {
        match self {
            Self::One(wanted) => {
                let of_any_resource = entry.strip_prefix('*').filter(|sub| sub.starts_with('/'));
                entry == wanted || of_any_resource.is_some_and(|sub| wanted.ends_with(sub))
            }
            Self::AnyOf(wanted) => wanted.may_match_all() || wanted.has(entry),
            Self::Like(pattern) => {
                let start = pattern.split('*').next().unwrap_or_default();
                let end = pattern.rsplit('*').next().unwrap_or_default();
                !entry.contains('*') && entry.starts_with(start) && entry.ends_with(end)
            }
        }
    }
}
