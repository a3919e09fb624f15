use std::path::Path;

use crate::guest::pitfall_in;

/// The first word of each line that the command prints.
fn names(line: &str) -> Vec<String> {
    let ran = pitfall_in(Path::new("."), line, "");
    assert_eq!(ran.code, 0);
    ran.stdout.lines().map(|line| line.split(' ').next().unwrap().into()).collect()
}

#[test]
fn every_policy_and_code_is_listed() {
    let policies = pitfall_catalogue::all();
    assert_eq!(names("list"), Vec::from_iter(policies.iter().map(|policy| policy.id())));
    let codes = names("list --codes");
    assert_eq!(codes.len(), policies.iter().map(|it| it.declaration.codes.len()).sum::<usize>());
    assert!(codes.contains(&"selector-values/not-a-string".into()));
}
