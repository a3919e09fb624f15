//! Reference pages, as Markdown.

use pitfall_sdk::declaration::{Code, NOT_CHECKED};
use pitfall_sdk::{Level, Linked};

/// The policy's README, without the markers around its generated parts.
pub(crate) fn policy_page(policy: &Linked) -> String {
    let is_marker = |line: &str| line.starts_with("<!--") && line.ends_with("-->");
    let mut lines: Vec<_> = policy.readme.lines().filter(|line| !is_marker(line)).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.join("\n")
}

/// What a code means, and how to change its level or suppress it.
pub(crate) fn code_page(policy: &Linked, code: &Code) -> String {
    let (id, name) = (policy.id(), code.name);
    let level = match code.level {
        Level::Deny => "A denial by default.",
        Level::Warn => "A warning by default.",
    };
    let tuning = match (name == NOT_CHECKED.name, code.level) {
        (true, _) => "onError = \"deny\"".into(),
        (_, Level::Deny) => format!("levels.{name} = \"warn\"  # or \"off\""),
        (_, Level::Warn) => format!("levels.{name} = \"deny\"  # or \"off\""),
    };
    let details: String =
        paragraphs_about(policy, code).map(|text| format!("{text}\n\n")).collect();
    format!(
        "# {id}/{name}\n\n{summary} {level}\n\n{details}\
         `pitfall explain {id}` describes the incident behind it, with examples.\n\n\
         ## In pitfall.toml\n\n\
         ```toml\n\
         # To change its level everywhere\n\
         [policies.{id}]\n\
         {tuning}\n\n\
         # To accept it for one object\n\
         [[suppress]]\n\
         code = \"{id}/{name}\"\n\
         object = \"KIND/NAME\"\n\
         reason = \"Why it does no harm here.\"\n\
         ```",
        summary = code.summary,
    )
}

/// The README's prose that names the code.
fn paragraphs_about(policy: &Linked, code: &Code) -> impl Iterator<Item = &'static str> {
    let name = format!("`{}`", code.name);
    let is_prose = |text: &str| !text.starts_with(['|', '<', '#']) && !text.contains("```");
    (policy.readme.split("\n\n"))
        .flat_map(|paragraph| paragraph.trim().trim_start_matches("- ").split("\n- "))
        .filter(move |text| is_prose(text) && text.contains(&name))
}
