use super::{Repository, assert_holds, bad, expect, good, places};
use crate::guest::{Ran, pitfall_in};

fn piped(repository: &Repository, arguments: &str, input: &str) -> Ran {
    pitfall_in(&repository.path(""), &format!("check - --format json {arguments}"), input)
}

#[test]
fn it_names_the_input_and_stands_in_for_that_file() {
    let repository = Repository::with(&[("a.yaml", &format!("\n{}", bad()))]);
    let ran = piped(&repository, "--stdin-filename ./new/b.yaml", &bad());
    assert_eq!(places(&ran), expect(1, &["new/b.yaml:6"]));
    assert_eq!(places(&piped(&repository, ". --stdin-filename a.yaml", &good())), expect(0, &[]));
    assert_eq!(piped(&repository, "--stdin-filename a.yaml --fix", &bad()).code, 2);
    assert_holds(&repository.check(". --stdin-filename a.yaml").stderr, "give - as a path");
}

#[test]
fn it_decides_exclusions_and_suppressions() {
    let config = "exclude = ['vendor']\n[[suppress]]\nfile = 'legacy'\nreason = 'Known.'";
    let repository = Repository::with(&[("pitfall.toml", config)]);
    for (name, code, said) in [
        ("vendor/a.yaml", 0, "Excluded 1 path"),
        ("legacy/a.yaml", 0, "Suppressed 1 finding"),
        ("apps/a.yaml", 1, "matched nothing"),
    ] {
        let ran =
            piped(&repository, &format!("--skip-non-manifests --stdin-filename {name}"), &bad());
        assert_eq!(ran.code, code, "{name}");
        assert_holds(&ran.stderr, said);
    }
}
