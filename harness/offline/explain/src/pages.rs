//! Reference pages, as Markdown.

use pitfall_sdk::declaration::{Code, NOT_CHECKED};
use pitfall_sdk::{Level, Linked};

/// The policies, and what is written about them.
#[derive(Clone, Copy)]
pub struct Manual<'a> {
    pub policies: &'a [Linked],
    /// The file `policies/<policy>/codes/<code>.md`, by the policy's id and the code's name.
    pub code_file: fn(&str, &str) -> Option<&'static str>,
}

impl Manual<'_> {
    /// The cause of a code's fault, an example and the remedy, then how to silence it.
    pub(crate) fn code_page(&self, policy: &Linked, code: &Code) -> String {
        let id = policy.id();
        let page = match (self.code_file)(id, code.name) {
            Some(file) => outside_the_repository(policy, file),
            None => page_from_readme(policy, code),
        };
        format!(
            "{page}\n\n## In pitfall.toml\n\n{}\n\n\
             `pitfall explain {id}` has the policy's settings, and what it cannot see.",
            silencing(id, code),
        )
    }
}

pub(crate) fn policy_page(policy: &Linked) -> String {
    outside_the_repository(policy, policy.readme)
}

/// For `not-checked`, which has no file: its summary, and the README's prose that names it.
fn page_from_readme(policy: &Linked, code: &Code) -> String {
    let title = format!("# {}/{}", policy.id(), code.name);
    let name = format!("`{}`", code.name);
    let is_prose = |text: &str| !text.starts_with(['|', '<', '#']) && !text.contains("```");
    let paragraphs = (policy.readme.split("\n\n"))
        .flat_map(|paragraph| paragraph.trim().trim_start_matches("- ").split("\n- "))
        .filter(|text| is_prose(text) && text.contains(&name));
    [title.as_str(), code.summary].into_iter().chain(paragraphs).collect::<Vec<_>>().join("\n\n")
}

/// Drops the markers around generated parts, and turns each link to the page of one of the policy's
/// codes into the name under which it is explained.
fn outside_the_repository(policy: &Linked, markdown: &str) -> String {
    let is_marker = |line: &str| line.starts_with("<!--") && line.ends_with("-->");
    let mut lines: Vec<_> = markdown.lines().filter(|line| !is_marker(line)).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    let codes = policy.declaration.codes.iter();
    codes.fold(lines.join("\n"), |page, code| without_links_to(&page, policy.id(), code.name))
}

fn without_links_to(page: &str, id: &str, code: &str) -> String {
    // A README links into the folder `codes`, and a code's page to its neighbour.
    let target = format!("]({code}.md)");
    let page = page.replace(&format!("](codes/{code}.md)"), &target);
    let pieces = page.split_inclusive(&target).map(|piece| {
        match piece.strip_suffix(&target).and_then(|piece| piece.rsplit_once('[')) {
            Some((before, text)) if text.trim_matches('`') == code => {
                format!("{before}`{id}/{code}`")
            }
            Some((before, text)) => format!("{before}{text} (`{id}/{code}`)"),
            None => piece.into(),
        }
    });
    pieces.collect()
}

fn silencing(id: &str, code: &Code) -> String {
    let name = code.name;
    let tuning = match (name == NOT_CHECKED.name, code.level) {
        (true, _) => "onError = \"deny\"".into(),
        (_, Level::Deny) => format!("levels.{name} = \"warn\"  # or \"off\""),
        (_, Level::Warn) => format!("levels.{name} = \"deny\"  # or \"off\""),
    };
    format!(
        "```toml\n\
         # To change its level everywhere\n\
         [policies.{id}]\n\
         {tuning}\n\n\
         # To accept it for one object\n\
         [[suppress]]\n\
         code = \"{id}/{name}\"\n\
         object = \"KIND/NAME\"\n\
         reason = \"Why it does no harm here.\"\n\
         ```"
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_link_to_a_code_becomes_its_name() {
        let page = "[`a`](codes/a.md), [a](a.md), [so on](a.md), [b](b.md)";
        assert_eq!(
            super::without_links_to(page, "p", "a"),
            "`p/a`, `p/a`, so on (`p/a`), [b](b.md)"
        );
    }
}
