use super::{Repository, assert_holds, bad, expect, labelled};

#[test]
fn quotes_are_all_that_changes() {
    let file = |on: &str, version: &str| {
        let text =
            format!("\u{feff}# é\n{}    b: {version}   # keep\nspec: {{on: on}}", labelled(on));
        text.replace('\n', "\r\n")
    };
    let repository = Repository::with(&[("a.yaml", &file("on", "1.10"))]);
    let ran = repository.check(". --fix");
    assert_eq!(ran.code, 0);
    assert_holds(&ran.stdout, "Fixed 2 values");
    assert_eq!(repository.read("a.yaml"), file("\"on\"", "\"1.10\""));
    assert_eq!(repository.path("").read_dir().unwrap().count(), 1);

    let modified = || repository.path("a.yaml").metadata().unwrap().modified().unwrap();
    let before = modified();
    assert!(!repository.check(". --fix").stdout.contains("Fixed"));
    assert_eq!(modified(), before);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let repository = Repository::with(&[("real/a.yaml", &bad())]);
    std::fs::set_permissions(repository.path("real/a.yaml"), PermissionsExt::from_mode(0o750))
        .unwrap();
    symlink("real/a.yaml", repository.path("link.yaml")).unwrap();
    assert_eq!(repository.check("link.yaml --fix").code, 0);
    assert!(repository.path("link.yaml").is_symlink());
    assert_eq!(repository.read("real/a.yaml"), labelled("\"on\""));
    let mode = repository.path("real/a.yaml").metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o750);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_replaced_by_its_like_is_left_with_a_note() {
    use std::os::unix::fs::PermissionsExt;
    let repository = Repository::with(&[("linked.yaml", &bad()), ("locked.yaml", &bad())]);
    std::fs::hard_link(repository.path("linked.yaml"), repository.path("twin")).unwrap();
    std::fs::set_permissions(repository.path("locked.yaml"), PermissionsExt::from_mode(0o444))
        .unwrap();
    for (name, reason) in
        [("linked.yaml", "it has other hard links"), ("locked.yaml", "it is read-only")]
    {
        let ran = repository.check(&format!("{name} --fix"));
        assert_eq!((ran.code, repository.read(name)), (1, bad()));
        assert_holds(&ran.stdout, &format!("note: the file was not fixed: {reason}"));
    }
    assert_eq!(repository.path("").read_dir().unwrap().count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn files_whose_names_print_alike_keep_their_own_content() {
    use std::os::unix::ffi::OsStrExt;
    let repository = Repository::with(&[]);
    let path = |latin_1: &[u8]| repository.path("").join(std::ffi::OsStr::from_bytes(latin_1));
    let files = [(path(b"\xe8.yaml"), "on"), (path(b"\xe9.yaml"), "1.10")];
    for (path, value) in &files {
        std::fs::write(path, labelled(value)).unwrap();
    }
    assert_eq!(repository.check(". --fix").code, 0);
    for (path, value) in &files {
        assert_eq!(std::fs::read_to_string(path).unwrap(), labelled(&format!("\"{value}\"")));
    }
}

#[test]
fn a_value_that_an_anchor_shares_is_left_with_a_note() {
    let file = |b: &str| format!("{}    b: {b}\nspec: {{replicas: *n}}\n", labelled("&n 3"));
    let repository = Repository::with(&[("a.yaml", &file("no"))]);
    let ran = repository.check("a.yaml --fix");
    assert_eq!(ran.code, 1);
    assert_holds(&ran.stdout, "metadata.labels.a was not fixed: an anchor");
    assert_eq!(repository.read("a.yaml"), file("\"no\""));
}

#[test]
fn only_what_is_checked_and_reported_is_fixed() {
    let config = "[[suppress]]\nfile = 'kept.yaml'\nreason = 'Generated.'";
    let repository = Repository::with(&[("pitfall.toml", config)]);
    let untouched = ["kept.yaml", "old.yaml", "context.yaml"];
    untouched.iter().chain(&["a.yaml"]).for_each(|name| repository.write(name, bad()));
    let arguments = "a.yaml kept.yaml --fix --old old.yaml --context context.yaml";
    assert_eq!(repository.places(arguments), expect(0, &[]));
    assert_ne!(repository.read("a.yaml"), bad());
    untouched.iter().for_each(|name| assert_eq!(repository.read(name), bad(), "{name}"));
}

#[test]
fn standard_input_cannot_be_fixed() {
    let ran = Repository::with(&[]).check("- --fix");
    assert_eq!(ran.code, 2);
    assert_holds(&ran.stderr, "in place");
}
