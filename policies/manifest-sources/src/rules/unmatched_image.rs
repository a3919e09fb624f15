use pitfall_sdk::prelude::*;
use pitfall_sdk::text::nearest;
use pitfall_sources::{Build, Image};
use serde_json::Value;

use crate::fields;

pub const CODE: Code =
    Code::warn("unmatched-image", "An entry of a kustomization's `images` matches no image.")
        .only_in(super::FILES)
        .evidence(Evidence::FromSource);

/// An entry that matches nothing.
struct Unmatched {
    path: Path,
    name: String,
    meant: Option<String>,
}

pub fn check(kustomization: &Value, build: &Build, report: &mut Report) {
    let entries = unmatched_entries(kustomization, build);
    let is_only_one = entries.len() == 1;
    for Unmatched { path, name, meant } in entries {
        let remedy = match meant {
            Some(meant) => format!("Write {}, as the image is called by then.", quote(&meant)),
            None if is_only_one => {
                "Write the image's name as it is after the bases are built, or remove the entry."
                    .into()
            }
            // Most likely the list was copied, or has outlived its objects.
            None => continue,
        };
        let problem = format!(
            "is {}, which no object uses, so the entry changes nothing and the old image stays.",
            quote(&name)
        );
        report.add(CODE, path.at("name"), problem, remedy);
    }
}

fn unmatched_entries(kustomization: &Value, build: &Build) -> Vec<Unmatched> {
    let Some(mut names) = build.images.clone() else { return Vec::new() };
    let mut unmatched = Vec::new();
    for (path, entry) in fields::items(kustomization, "images") {
        let Ok(image) = Image::deserialize(entry) else { continue };
        if !image.is_literal() || names.iter().any(|name| image.matches(name)) {
            // A later entry may match the new name.
            names.extend(image.new_name);
            continue;
        }
        let meant = meant(&image, names.iter().map(String::as_str)).map(String::from);
        unmatched.push(Unmatched { path, name: image.name, meant });
    }
    unmatched
}

/// The image that already has the entry's new name, or its last part, or nearly that.
fn meant<'a>(image: &Image, names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let own = last_part(Image::name_in(&image.name));
    let mut paths = names.clone().filter(|name| name.contains('/'));
    // Images share long prefixes, which would make any two of them look alike.
    let is_near = |name: &&str| nearest(own, [last_part(name)]).is_some();
    (names.clone().find(|name| Some(*name) == image.new_name.as_deref()))
        .or_else(|| paths.clone().find(|name| last_part(name) == own))
        .or_else(|| paths.find(is_near))
}

fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or_default()
}
