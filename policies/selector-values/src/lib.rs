//! Non-string or illegal values in selectors, labels and annotations.

mod apis;
mod declaration;
mod destination;
mod dialect;
mod fix;
mod place;
mod rules;
mod symptoms;
mod tree;
mod walk;

use pitfall_sdk::prelude::*;

use place::Place;
use rules::Rules;

pitfall_sdk::module!(SelectorValues);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct SelectorValues {
    /// At admission, store a boolean as a string and warn, instead of denying. Numbers are still
    /// denied: `1.10` arrives as `1.1`, so what the author meant is lost. Off by default.
    fix: bool,
}

impl Policy for SelectorValues {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        // A module has the object to itself.
        let object = if cluster.is_offline() {
            request.object.read_whole_shared()?
        } else {
            request.object.read_whole()?
        };
        let fix = self.fix && request.may_mutate;
        let mut rules = Rules::new(request, &object, cluster.venue(), report, fix);
        walk::visit(&object, &Place::root(&request.kind), &mut rules);

        let booleans = rules.into_booleans_to_quote();
        if !booleans.is_empty() {
            report.mutate(fix::quote_booleans(request.object.read_whole()?, &booleans));
        }
        Ok(())
    }
}
