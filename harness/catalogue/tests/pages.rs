//! Every code is explained. `generate --check` holds the generated parts to their cases.

use std::collections::BTreeSet;
use std::path::Path;

use pitfall_catalogue::{all, code_page};

#[test]
fn the_pages_of_a_policy_are_those_of_its_codes() {
    let policies = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../policies");
    for policy in all() {
        let files = policies.join(policy.id()).join("codes").read_dir().into_iter().flatten();
        let files: BTreeSet<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        let codes = policy.declaration.codes.iter();
        let expected: BTreeSet<_> = codes.map(|code| format!("{}.md", code.name)).collect();
        let (missing, left_over) = (&expected - &files, &files - &expected);
        assert!(missing.is_empty(), "policies/{}/codes lacks {missing:?}", policy.id());
        assert!(
            left_over.is_empty(),
            "policies/{}/codes has no use for {left_over:?}",
            policy.id()
        );
    }
}

#[test]
fn every_page_has_its_sections_filled() {
    for policy in all() {
        for code in policy.declaration.codes {
            let name = format!("{}/{}", policy.id(), code.name);
            let page = code_page(policy.id(), code.name);
            let page = page.unwrap_or_else(|| panic!("{name} has no page")).replace("\r\n", "\n");
            let mut sections =
                page.split("\n## ").map(|text| text.split_once('\n').unwrap_or((text, "")));
            for (heading, block) in [
                (format!("# {name}").as_str(), "<!-- generated: code -->"),
                ("Cause", ""),
                ("Example", "<!-- generated: case "),
                ("Remedy", ""),
            ] {
                let Some((_, text)) = sections.find(|section| section.0 == heading) else {
                    panic!("the page of {name} lacks {heading:?}, or has it out of order");
                };
                let is_content = |line: &str| !line.trim().is_empty() && !line.starts_with("<!--");
                assert!(text.lines().any(is_content), "{heading:?} is empty for {name}");
                assert!(text.contains(block), "{heading:?} lacks `{block}` for {name}");
            }
        }
    }
}

#[test]
fn every_code_declares_its_evidence() {
    for policy in all() {
        for code in policy.declaration.codes {
            assert!(code.evidence.is_some(), "{}/{} has no `evidence`", policy.id(), code.name);
        }
    }
}
