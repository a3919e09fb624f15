use pitfall_manifest::{MAX_DEPTH, MAX_FILE_BYTES, MAX_OBJECTS, MAX_VALUES, Manifest, ProblemKind};

use crate::{names, namespace};

#[track_caller]
fn assert_refused(manifest: &Manifest, limit: &str) {
    let problem = manifest.problems.last().unwrap();
    assert_eq!(problem.kind, ProblemKind::Invalid);
    assert!(problem.message.contains(limit), "{problem}");
}

#[test]
fn too_large_a_file_is_refused_unread() {
    // Zeroed memory is not mapped until it is touched.
    assert_refused(&Manifest::read(vec![0; MAX_FILE_BYTES + 1]), "limit of 1 GiB");
}

#[test]
fn deep_nesting_costs_only_its_document() {
    let nested = format!("{}{}", "[".repeat(10_000), "]".repeat(10_000));
    for deep in [format!("a: {nested}"), format!("{{\"a\": {nested}}}")] {
        let manifest = Manifest::read(format!("{deep}\n---\n{}", namespace("a")));
        assert_refused(&manifest, &format!("limit of {MAX_DEPTH} levels"));
        assert_eq!(names(&manifest), ["a"]);
    }
}

#[test]
fn the_documents_of_a_file_share_one_allowance_for_aliases() {
    let document = format!("a: &a {}\nb: [{}]\n---\n", "x".repeat(10_000), "*a,".repeat(1_000));
    let manifest = Manifest::read(document.repeat(2));
    assert_eq!(manifest.problems[0].kind, ProblemKind::NotAManifest);
    assert_refused(&manifest, "aliases expand past the limit");
}

#[test]
fn too_many_values_in_one_object_are_refused() {
    let manifest = Manifest::read(format!("{{\"a\": [{}0]}}", "0,".repeat(MAX_VALUES)));
    assert_refused(&manifest, &format!("limit of {MAX_VALUES} values"));
}

#[test]
fn too_many_items_are_refused() {
    let items = "0,".repeat(MAX_OBJECTS + 5);
    let manifest =
        Manifest::read(format!(r#"{{"apiVersion":"v1","kind":"List","items":[{items}0]}}"#));
    assert_refused(&manifest, &format!("limit of {MAX_OBJECTS} documents"));
}

#[test]
fn files_that_are_no_text_are_named() {
    assert_refused(&Manifest::read(*b"\x1f\x8b\x08\0"), "compressed");
    assert_refused(
        &Manifest::read(*b"\xff\xfe\0\0a\0\0\0"),
        "an encoding that kubectl cannot read",
    );
    assert_refused(&Manifest::read(*b"\x7fELF\0\0"), "NUL");
}
