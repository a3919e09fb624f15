//! Tells whether a name leads nowhere, or to something that is made elsewhere.
//!
//! In an audit an absence is a fact. In files the object often comes from a remote chart, an
//! operator or a person, so an absence counts only if nothing is known to [make](Products) the
//! object, and there is a second [`Sign`]. [`Inventory`] applies all of that to the kinds of a
//! `Joinable`, whose `LOOKUPS` are the only ones that the policy has to declare:
//!
//! ```text
//! let wanted = Wanted { api: api::SERVICE, namespace, name };
//! let inventory = Inventory::<Service>::of(cluster, &[]);
//! // The closure says whether something refers to an object. `|_| true` gives the fewest signs.
//! if let Some(missing) = inventory.missing(wanted, request, cluster, &|_| true) {
//!     missing.report(CODE, path, "so every request fails", report);
//! }
//! ```
//!
//! A rule with signs of its own can use the parts: [`Products::may_include`], [`is_slip`],
//! [`is_affixed`], [`is_scaffold`] and [`named_in`]. Guard all but the last with
//! `Cluster::is_offline`, which keeps the tables out of modules.

pub mod field;
mod inventory;
mod join;
pub mod kinds;
mod makers;
mod missing;
mod names;
mod operators;
mod producers;
mod products;
mod release;
mod signs;
mod usage;
mod written;

use pitfall_sdk::Api;

pub use inventory::Inventory;
pub use join::{Reach, ask_in, named_in, versions_of};
pub use missing::{Missing, Reason, Sign};
pub use names::{is_affixed, is_scaffold, is_slip};
pub use operators::has_maker_nearby;
pub use producers::ExtraProducer;
pub use products::Products;
pub use release::may_have_assumed_namespace;
pub use usage::Usage;
pub use written::secret_written_by;

/// The object that a reference asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted<'a> {
    pub api: Api,
    /// Empty for a cluster-scoped kind, and where it is not known.
    pub namespace: &'a str,
    pub name: &'a str,
}

/// Whether two namespaces may turn out to be one. The empty one is unknown.
pub fn may_be_same_namespace(a: &str, b: &str) -> bool {
    let is_unknown = |name: &str| name.is_empty() || pitfall_sdk::text::is_placeholder(name);
    a == b || is_unknown(a) || is_unknown(b)
}
