pub mod cannot_render;
pub mod duplicate_key;
pub mod duplicate_object;
pub mod non_string_in_values;
pub mod undefined_variable;
pub mod unlisted_file;
pub mod unmatched_image;
pub mod unmatched_patch;

use pitfall_sdk::prelude::*;
use pitfall_sdk::view;
use pitfall_sources::Facts;
use serde_json::Value;

pub fn check(request: &Request, facts: &Facts, report: &mut Report) -> Checked {
    duplicate_key::check(facts, report);
    duplicate_object::check(request, facts, report)?;
    cannot_render::check(request, facts, report)?;
    undefined_variable::check(request, facts, report)?;
    non_string_in_values::check(request, facts, report)?;
    if let Some(build) = &facts.build {
        let kustomization: Value = view::read(request.object.json())?;
        duplicate_object::check_kustomization(build, report);
        unmatched_image::check(&kustomization, build, report);
        unmatched_patch::check(&kustomization, build, report);
        unlisted_file::check(build, report);
    }
    Ok(())
}

const FILES: &[Venue] = &[Venue::Files];
