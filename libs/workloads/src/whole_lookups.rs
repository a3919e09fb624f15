//! The look-ups of a view that needs more of other workloads than a module is given.

use pitfall_sdk::prelude::*;

use crate::KINDS;

/// Every kind of workload, in files and audits only.
pub const WHOLE_WORKLOADS: &[Lookup] = &{
    let mut lookups = [Lookup::all(api::POD); KINDS.len()];
    let mut index = 0;
    while index < KINDS.len() {
        lookups[index] = Lookup::all(KINDS[index]).offline_only();
        index += 1;
    }
    lookups
};
