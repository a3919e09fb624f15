use pitfall_sdk::prelude::*;

use crate::rules::{
    cannot_render, duplicate_key, duplicate_object, non_string_in_values, undefined_variable,
    unlisted_file, unmatched_image, unmatched_patch,
};

pub const DECLARATION: Declaration = Declaration {
    id: "manifest-sources",
    summary: "Keys written twice, and kustomize or Flux steps that miss",
    judges: Kinds::Any,
    codes: &[
        duplicate_key::CODE,
        duplicate_object::CODE,
        unmatched_image::CODE,
        unmatched_patch::CODE,
        unlisted_file::CODE,
        undefined_variable::CODE,
        cannot_render::CODE,
        non_string_in_values::CODE,
    ],
    symptoms: SYMPTOMS,
    judges_sources: true,
    ..Declaration::DEFAULT
};

const CHECK: &str = "pitfall check . --policy manifest-sources";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["mapping key", "already defined at line"],
        example: "map[string]interface {}(nil): yaml: unmarshal errors: line 6: mapping key \
                  \"labels\" already defined at line 5",
        cause: "One mapping has a key twice. kubectl and Helm take the last, while kustomize and \
                Flux refuse the file. The lines count from the start of one object, perhaps a \
                rendered one, and no file is named.",
        confirm: &[CHECK],
        fix: "Merge the two entries into one.",
    },
    Symptom {
        fragments: &["may not add resource with an already registered id"],
        example: "may not add resource with an already registered id: \
                  Ingress.v1.networking.k8s.io/web.shop",
        cause: "Two entries of one kustomization bring in the same object: two files define it, \
                or two bases share a third.",
        confirm: &[CHECK],
        fix: "Rename or remove one of them. To change an object of a base, list the file under \
              patches.",
    },
];
