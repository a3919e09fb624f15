use pitfall_sdk::prelude::*;
use pitfall_sdk::text::nearest;
use pitfall_sources::{Build, Image};
use serde_json::Value;

use crate::fields;

pub const CODE: Code =
    Code::warn("unmatched-image", "An entry of a kustomization's `images` matches no image.")
        .only_in(super::FILES)
        .evidence(Evidence::FromSource);

pub fn check(kustomization: &Value, build: &Build, report: &mut Report) {
    let Some(mut names) = build.images.clone() else { return };
    for (path, entry) in fields::items(kustomization, "images") {
        let Ok(image) = Image::deserialize(entry) else { continue };
        if !image.is_literal() || names.iter().any(|name| image.matches(name)) {
            // A later entry may match the new name.
            names.extend(image.new_name);
            continue;
        }
        let problem = format!(
            "is {}, which no object uses, so the entry changes nothing and the old image stays.",
            quote(&image.name)
        );
        let remedy = match meant(&image, names.iter().map(String::as_str)) {
            Some(name) => format!("Write {}, as the image is called by then.", quote(name)),
            None => "Write the image's name as it is after the bases are built, or remove the \
                     entry."
                .into(),
        };
        report.add(CODE, path.at("name"), problem, remedy);
    }
}

/// The image that already has the entry's new name, or its last part, or nearly its name.
fn meant<'a>(image: &Image, names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let own = Image::name_in(&image.name);
    let last_part = format!("/{}", own.rsplit('/').next().unwrap_or_default());
    let mut paths = names.clone().filter(|name| name.contains('/'));
    (names.clone().find(|name| Some(*name) == image.new_name.as_deref()))
        .or_else(|| paths.clone().find(|name| name.ends_with(&last_part)))
        .or_else(|| nearest(own, &mut paths))
}
