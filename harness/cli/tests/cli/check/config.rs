use super::{Repository, assert_holds, bad, expect, places};
use crate::guest::pitfall_in;

fn configured(config: &str) -> Repository {
    Repository::with(&[
        ("pitfall.toml", config),
        ("apps/a.yaml", &bad()),
        ("apps/old/b.yaml", &bad().replace("name: w", "name: v\n  namespace: shop")),
    ])
}

const A: &str = "apps/a.yaml:6";
const B: &str = "apps/old/b.yaml:7";

#[test]
fn settings_apply_from_the_nearest_file_or_the_named_one() {
    let repository =
        configured("version = 1\n[policies.selector-values]\nlevels.not-a-string = 'warn'");
    repository.write("empty.toml", "");
    assert_eq!(repository.places("."), expect(0, &[A, B]));
    assert_eq!(pitfall_in(&repository.path("apps/old"), "check .", "").code, 0);
    assert_eq!(repository.places(". --config empty.toml"), expect(1, &[A, B]));
    assert_eq!(repository.check(". --config missing.toml").code, 2);
}

#[test]
fn exclusions_start_from_the_file_that_holds_them() {
    for glob in ["apps/old", "./apps/old/", "apps/old/**", "old", "b.*", "**/old/*.yaml"] {
        let repository = configured(&format!("exclude = ['{glob}']"));
        assert_eq!(repository.places("."), expect(1, &[A]), "{glob}");
        assert_eq!(repository.places("apps/a.yaml apps/old/b.yaml"), expect(1, &[A]), "{glob}");
        let below = pitfall_in(&repository.path("apps/old"), "check .. --format json", "");
        assert_eq!(places(&below), expect(1, &["../a.yaml:6"]), "{glob}");
        assert_holds(&repository.check(".").stdout, "Excluded 1 path");
        assert_eq!(repository.check("apps/old/b.yaml --skip-non-manifests").code, 0);
    }
}

#[test]
fn outside_its_folder_an_exclusion_sees_only_names_at_any_depth() {
    let repository = Repository::with(&[("work/own/a.yaml", ""), ("work/out/apps/a.yaml", &bad())]);
    let anchored = repository.path("work/out").display().to_string();
    for (glob, code) in [("apps", 2), ("work", 1), ("/out", 1), ("out/apps", 1), (&anchored, 1)] {
        repository.write("work/own/pitfall.toml", format!("exclude = ['{glob}']"));
        assert_eq!(
            pitfall_in(&repository.path("work/own"), "check ../out", "").code,
            code,
            "{glob}"
        );
    }
}

#[test]
fn exclusions_hold_in_the_checkout_of_the_old_objects() {
    let config = "exclude = ['apps/broken']";
    let repository = Repository::with(&[("new/pitfall.toml", config)]);
    for checkout in ["new", "base"] {
        repository.write(&format!("{checkout}/apps/a.yaml"), bad());
        repository.write(&format!("{checkout}/apps/broken/b.yaml"), "apiVersion: [");
    }
    let check = |paths| {
        places(&pitfall_in(&repository.path("new"), &format!("check --format json {paths}"), ""))
    };
    assert_eq!(check(". --old ../base"), expect(0, &[A]));
    repository.write("base/pitfall.toml", config);
    assert_eq!(check("apps --old ../base/apps"), expect(0, &[A]));
}

#[test]
fn an_excluded_folder_can_still_hold_the_old_objects() {
    let repository = configured("exclude = ['dump']");
    repository.write("dump/a.yaml", bad());
    assert_eq!(repository.places("apps/a.yaml --old dump"), expect(0, &[A]));
}

#[test]
fn a_suppression_takes_only_what_all_its_parts_match() {
    let both = &[A, B][..];
    for (parts, left) in [
        ("code = 'selector-values/not-a-string'", &[][..]),
        ("code = 'not-a-string'", &[]),
        ("code = 'selector-values'", &[]),
        ("code = 'selector-values/illegal-value'", both),
        ("object = 'Widget/w'", &[B]),
        ("object = 'widget/shop/*'", &[A]),
        ("object = 'Widget/other/v'", both),
        ("file = 'apps/old'", &[A]),
        ("path = 'metadata.labels'", &[]),
        ("path = 'metadata.label'", both),
        ("file = 'apps/old'\nobject = 'Widget/w'", both),
    ] {
        let repository = configured(&format!("\n[[suppress]]\n{parts}\nreason = 'Known.'"));
        let ran = repository.check(". --format json");
        assert_eq!(places(&ran), expect((!left.is_empty()).into(), left), "{parts}");
        let is_noted =
            ran.stderr.contains("pitfall.toml:2") && ran.stderr.contains("matched nothing");
        assert_eq!(is_noted, left == both, "{parts}: {}", ran.stderr);
    }
}

#[test]
fn a_suppression_is_not_called_unused_when_its_policy_did_not_run() {
    let repository = configured("[[suppress]]\ncode = 'cgroup-driver'\nreason = 'Known.'");
    assert_holds(&repository.check(".").stdout, "matched nothing");
    assert!(!repository.check(". --policy selector-values").stdout.contains("matched nothing"));
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    for (config, cause) in [
        ("version = 2\nnovelty = 1", "reads version 1 of the file, not 2"),
        ("excludes = []", "unknown field `excludes`"),
        ("exclude = 'a'", "expected a sequence"),
        ("exclude = ['a[']", "unclosed character class"),
        ("[policies.selector-value]", "did you mean \"selector-values\"?"),
        ("[policies.selector-values]\nstrikt = true", "did you mean \"strict\"?"),
        ("[[suppress]]\ncode = 'not-a-string'", "needs a reason"),
        ("[[suppress]]\ncode = 'not-a-string'\nreason = ' '", "needs a reason"),
        ("[[suppress]]\nreason = 'All.'", "needs a code, an object, a file or a path"),
        ("[[suppress]]\ncode = 'not-a-strin'\nreason = 'x'", "did you mean \"not-a-string\"?"),
        ("[[suppress]]\nobject = 'w'\nreason = 'x'", "not KIND/NAME"),
        ("[[suppress]]\npath = 'apps/**'\nreason = 'x'", "write file = \"apps/**\""),
    ] {
        let ran = configured(&format!("# Ours\n{config}")).check(".");
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{config}");
        assert_holds(&ran.stderr, "error: pitfall.toml:2: ");
        assert_holds(&ran.stderr, cause);
    }
}

#[test]
fn the_configuration_in_the_manual_is_valid() {
    let manual = include_str!("../../../../../docs/cli.md");
    let config = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(configured(config).places("."), expect(1, &[A, B]));
}

#[test]
fn a_policy_can_be_switched_off_and_named_back_on() {
    let repository = configured("[policies.selector-values]\nenabled = false\nstrict = true");
    repository.write("on.toml", "policies.selector-values.enabled = true");
    assert_eq!(repository.places("."), expect(0, &[]));
    assert_eq!(repository.places(". --policy selector-values"), expect(1, &[A, B]));
    assert_eq!(repository.places(". --config on.toml"), expect(1, &[A, B]));
    assert_eq!(
        repository.places(". --config on.toml --skip-policy selector-values"),
        expect(0, &[])
    );

    for (arguments, config, cause) in [
        (". --policy field-types --skip-policy field-types", "", "no policy is left to run"),
        (". --skip-policy selector-value", "", "selector-values"),
        (".", "[policies.field-types]\nenabled = 'no'", "pitfall.toml:2: invalid type"),
        (".", "[policies.field-types]\nenabled = false\nstrct = true", "unknown setting"),
    ] {
        let ran = configured(config).check(arguments);
        assert_eq!(ran.code, 2, "{arguments} {config}");
        assert_holds(&ran.stderr, cause);
    }
}
