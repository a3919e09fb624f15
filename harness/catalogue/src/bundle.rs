//! The bundle's declaration, derived from those of its members.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use pitfall_everyday::{BUNDLE, README, SUMMARY};
use pitfall_sdk::declaration::{Condition, Kinds, Route, Target};
use pitfall_sdk::{Api, Declaration};
use pitfall_workloads::SPEC_WRITTEN;

use crate::module::Module;

const SIZE_LIMIT_KB: usize = 2000;

static DECLARATION: LazyLock<Declaration> = LazyLock::new(declaration);

/// `everyday`, which is deployed in place of its members.
pub fn bundle() -> Module {
    Module::of_bundle(BUNDLE, &DECLARATION, README)
}

/// A declaration holds only static data, so the lists are leaked, once.
fn declaration() -> Declaration {
    let members = || BUNDLE.members.iter().map(|member| member.declaration);
    let routed: BTreeSet<_> = members().flat_map(routed_apis).collect();
    let routed = Vec::from_iter(routed).leak();
    let mut lookups = Vec::new();
    for lookup in members().flat_map(|member| member.lookups) {
        if !lookups.contains(lookup) {
            lookups.push(*lookup);
        }
    }
    Declaration {
        id: BUNDLE.id,
        summary: SUMMARY,
        judges: Kinds::Only(routed),
        routes: merged(members().flat_map(|member| member.routes)).leak(),
        lookups: lookups.leak(),
        codes: Vec::from_iter(members().flat_map(|member| member.codes).copied()).leak(),
        size_limit_kb: SIZE_LIMIT_KB,
        ..Declaration::DEFAULT
    }
}

/// One route for each name: the main one, and one for each API that is installed separately.
fn merged<'a>(routes: impl Iterator<Item = &'a Route>) -> Vec<Route> {
    let mut by_name = BTreeMap::<_, BTreeSet<Api>>::new();
    for route in routes {
        by_name.entry(route.name).or_default().extend(named_apis(route));
    }
    let route = |(name, apis)| Route::to(Vec::from_iter(apis).leak()).named(name);
    by_name.into_iter().map(|entry| route(entry).when(SPEC_WRITTEN)).collect()
}

/// The APIs that a declaration's routes name.
pub fn routed_apis(declaration: &Declaration) -> BTreeSet<Api> {
    declaration.routes.iter().flat_map(named_apis).copied().collect()
}

fn named_apis(route: &Route) -> &'static [Api] {
    match route.target {
        Target::Apis(apis) => apis,
        Target::CustomResources | Target::Configured => &[],
    }
}

/// Whether a route takes only the specs that a person or a tool writes, as the bundle's does.
pub fn takes_written_specs(route: &Route) -> bool {
    let expression = |condition: &Condition| condition.expression;
    route.conditions.iter().map(expression).eq(SPEC_WRITTEN.iter().map(expression))
}
