//! Keeps a Secret's data out of a report.

use std::collections::{HashMap, HashSet};

use pitfall_manifest::Object;
use pitfall_sdk::secret;

use crate::entry::{Entry, Written};
use crate::inputs::File;
use crate::{FileId, Found};

const WITHHELD: &str = "...";

/// Whether the object is a Secret, or carries one as a Template does. Any line of it may hold the
/// data: in flow style, behind an anchor, or in the last-applied annotation.
pub fn holds_secret(object: &Object) -> bool {
    secret::is_kind(&object.kind) || secret::may_be_in(&object.json)
}

/// Takes lines and values out of the findings in each document that has both a Secret and an
/// alias. There any value can be the Secret's, even in another item of a List.
pub(crate) fn withhold_aliased_data(findings: &mut [Found], entries: &[Entry]) {
    let mut by_file = HashMap::<FileId, HashSet<usize>>::new();
    let mut is_exposed = |id: usize| {
        entries[id].written.is_some_and(|Written { file, object, indices }| {
            let documents = by_file.entry(indices.0).or_insert_with(|| exposed_documents(file));
            documents.contains(&object.document().start)
        })
    };
    for found in findings {
        let others = found.finding.related.iter().filter_map(|field| field.id);
        if others.chain([found.id]).any(&mut is_exposed) {
            withhold(found);
        }
    }
}

/// Where each document with a Secret and an alias starts.
fn exposed_documents(file: &File) -> HashSet<usize> {
    let mut starts = HashSet::new();
    for objects in file.manifest.objects.chunk_by(|a, b| a.document() == b.document()) {
        let document = objects[0].document();
        let text = &file.manifest.source.text()[document.clone()];
        // The text also has the items that are too faulty to count as objects.
        if has_alias(text) && (objects.iter().any(holds_secret) || secret::may_be_in(text)) {
            starts.insert(document.start);
        }
    }
    starts
}

/// Whether some `*name` has an `&name`. It may be wrong for text within a string, which is safe.
fn has_alias(yaml: &str) -> bool {
    let names_after = |mark| {
        let rests = yaml.split(mark).skip(1);
        let names = rests.filter_map(|rest| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').next()
        });
        names.filter(|name| !name.is_empty())
    };
    let anchors: HashSet<_> = names_after('&').collect();
    names_after('*').any(|name| anchors.contains(name))
}

fn withhold(found: &mut Found) {
    let Found { finding, place, related, .. } = found;
    finding.problem = without_values(&finding.problem);
    finding.remedy = without_values(&finding.remedy);
    for field in related.iter_mut() {
        field.note = without_values(&field.note);
    }
    for place in related.iter_mut().flat_map(|field| &mut field.place).chain(place) {
        place.excerpt = None;
    }
}

/// `message` without its numbers, and without users' text, which policies put in double quotes.
fn without_values(message: &str) -> String {
    let mut plain = String::new();
    let mut chars = message.chars().peekable();
    while let Some(c) = chars.next() {
        if c == '"' {
            while let Some(quoted) = chars.next().filter(|quoted| *quoted != '"') {
                if quoted == '\\' {
                    chars.next();
                }
            }
            plain += &format!("\"{WITHHELD}\"");
        } else if c.is_ascii_digit() {
            while chars.next_if(char::is_ascii_digit).is_some() {}
            plain += WITHHELD;
        } else {
            plain.push(c);
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_and_numbers_are_withheld() {
        let message = r#"is "a\"b\\", not port 8080 or "cut"#;
        assert_eq!(without_values(message), r#"is "...", not port ... or "...""#);
    }

    #[test]
    fn a_wildcard_or_a_shell_command_is_no_alias() {
        assert!(has_alias("a: &pin 1\nb: [*pin]"));
        assert!(!has_alias("verbs: ['*']\nrun: a && rm *.log &>out"));
    }
}
