//! Where the walk is, and what kind of object surrounds it.

use std::iter;

use pitfall_sdk::api::{BUILT_IN_GROUPS, split_api_version};
use pitfall_sdk::{GroupVersionKind, Path, Segment};

use crate::tree::Node;

/// The object under review, or one that it embeds.
#[derive(Clone, Copy)]
pub struct Manifest<'a> {
    pub group: &'a str,
    pub kind: &'a str,
}

impl Manifest<'_> {
    pub fn is_built_in(&self) -> bool {
        BUILT_IN_GROUPS.contains(&self.group)
    }

    /// Whether its group is `domain` or lies under it.
    pub fn is_from(&self, domain: &str) -> bool {
        self.group.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    }
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
    Manifest(Manifest<'a>),
}

/// A chain of steps on the stack, so that a walk which finds nothing allocates nothing.
pub struct Place<'a> {
    parent: Option<&'a Place<'a>>,
    step: Step<'a>,
    /// The innermost object.
    pub owner: Manifest<'a>,
    /// Whether it is in a field that pods get as it is written, whichever API holds it.
    pub is_for_pods: bool,
}

impl<'a> Place<'a> {
    pub fn root(kind: &'a GroupVersionKind) -> Self {
        let owner = Manifest { group: &kind.group, kind: &kind.kind };
        Self { parent: None, step: Step::Manifest(owner), owner, is_for_pods: false }
    }

    pub fn key(&'a self, key: &'a str) -> Self {
        Self { parent: Some(self), step: Step::Key(key), ..*self }
    }

    pub fn index(&'a self, index: usize) -> Self {
        Self { parent: Some(self), step: Step::Index(index), ..*self }
    }

    pub fn for_pods_if(self, is_for_pods: bool) -> Self {
        Self { is_for_pods: self.is_for_pods || is_for_pods, ..self }
    }

    /// This place as the top of an embedded object, if `map` is one. A reference to objects has
    /// an `apiVersion` and a `kind` too, but neither `metadata` nor `spec`.
    pub fn entering(&'a self, map: &'a Node) -> Option<Self> {
        self.parent?;
        let (api_version, kind) = (map.text_at("apiVersion")?, map.text_at("kind")?);
        let owner = Manifest { group: split_api_version(api_version).0, kind };
        let place =
            Self { parent: Some(self), step: Step::Manifest(owner), owner, is_for_pods: false };
        (map.has("metadata") || map.has("spec")).then_some(place)
    }

    fn steps(&self) -> impl Iterator<Item = Step<'a>> {
        iter::successors(Some(self), |place| place.parent).map(|place| place.step)
    }

    /// The keys that lead here from the top of the innermost object, last first.
    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        let within_owner = self.steps().take_while(|step| !matches!(step, Step::Manifest(_)));
        within_owner.filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None })
    }

    /// The last key, or `""` at the top of an object.
    pub fn name(&self) -> &'a str {
        self.keys().next().unwrap_or_default()
    }

    /// The objects around this place, innermost first.
    pub fn manifests(&self) -> impl Iterator<Item = Manifest<'a>> {
        self.steps().filter_map(|step| match step {
            Step::Manifest(manifest) => Some(manifest),
            Step::Key(_) | Step::Index(_) => None,
        })
    }

    /// The objects that embed the innermost one.
    pub fn wrappers(&self) -> impl Iterator<Item = Manifest<'a>> {
        self.manifests().skip(1)
    }

    pub fn is_embedded(&self) -> bool {
        self.wrappers().next().is_some()
    }

    /// Whether it is in the `metadata` of the innermost object, and not in that of a template.
    pub fn is_in_own_metadata(&self) -> bool {
        self.keys().last() == Some("metadata")
    }

    pub fn path(&self) -> Path {
        let mut segments: Vec<Segment> = (self.steps())
            .filter_map(|step| match step {
                Step::Key(key) => Some(key.into()),
                Step::Index(index) => Some(index.into()),
                Step::Manifest(_) => None,
            })
            .collect();
        segments.reverse();
        segments.into()
    }
}
