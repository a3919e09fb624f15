//! The page of each code. They are linked here and not into the policies, so no module carries them.

/// The policy, the code and the Markdown of each file in `policies/*/codes`. `build.rs` lists them.
static PAGES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// The text of `policies/<policy>/codes/<code>.md`.
pub fn code_page(policy: &str, code: &str) -> Option<&'static str> {
    PAGES.iter().find(|&&(id, name, _)| (id, name) == (policy, code)).map(|&(.., page)| page)
}
