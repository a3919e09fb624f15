//! An Argo CD Application's sync options hold for a folder of plain manifests too.

use super::deployment;
use crate::check::{Repository, expect};

const SERVER_SIDE: &str = "ServerSideApply=true";

fn application(source: &str, option: &str) -> String {
    format!(
        "\
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {{name: shop}}
spec:
  source: {{repoURL: 'https://git.example.com/fleet', {source}}}
  syncPolicy: {{syncOptions: [{option}]}}
"
    )
}

fn too_large(name: &str) -> String {
    let data = "a".repeat(256 << 10);
    format!("apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: {name}}}\ndata: {{a: {data}}}\n")
}

#[test]
fn an_application_covers_the_files_that_its_source_selects() {
    const FILES: [&str; 4] = ["app/a.yaml", "app/b.yml", "app/deep/c.yaml", "apps/d.yaml"];
    let repository = Repository::with(&[]);
    for (index, file) in FILES.iter().enumerate() {
        repository.write(file, too_large(&format!("large-{index}")));
    }
    let [a, b, c, _] = FILES;
    for (source, covered) in [
        ("path: app", &[a, b][..]),
        ("path: ./app/, directory: {recurse: true}", &[a, b, c]),
        ("path: app, directory: {recurse: true, include: '*.yaml'}", &[a, c]),
        ("path: app, directory: {recurse: true, exclude: '{deep/*,b.yml}'}", &[a]),
        ("path: app, directory: {include: '['}", &[]),
        ("path: app, plugin: {name: vault}", &[]),
        ("path: ., directory: {recurse: true}", &[]),
    ] {
        repository.write("shop.yaml", application(source, SERVER_SIDE));
        let report = repository.report(". --policy apply-conflicts");
        let findings = report["findings"].as_array().unwrap().iter();
        let warned: Vec<_> = findings.map(|finding| finding["file"].as_str().unwrap()).collect();
        let others: Vec<_> = FILES.into_iter().filter(|file| !covered.contains(file)).collect();
        assert_eq!(warned, others, "{source}");
    }
}

#[test]
fn any_application_set_may_apply_a_file_that_no_application_names() {
    let set = |option| {
        format!(
            "apiVersion: argoproj.io/v1alpha1\nkind: ApplicationSet\nmetadata: {{name: all}}\n\
             spec: {{template: {{spec: {{syncPolicy: {{syncOptions: [{option}]}}}}}}}}\n"
        )
    };
    let repository = Repository::with(&[("app/a.yaml", &too_large("pages"))]);
    let warnings = || repository.places(". --policy apply-conflicts").1.len();
    repository.write("all.yaml", set("CreateNamespace=true"));
    assert_eq!(warnings(), 1);
    repository.write("all.yaml", set(SERVER_SIDE));
    assert_eq!(warnings(), 0);
    assert_eq!(repository.places("app --old all.yaml --policy apply-conflicts").1.len(), 1);
    repository.write("shop.yaml", application("path: app", ""));
    assert_eq!(warnings(), 1);
}

#[test]
fn a_forced_application_may_change_an_immutable_field() {
    let before = deployment("tier: front");
    let after = before.replace("{app: web}", "{app: web, tier: front}");
    for (option, expected) in
        [("Force=true", expect(0, &[])), ("", expect(1, &["new/app/web.yaml:7"]))]
    {
        let application = application("path: app", option);
        let repository = Repository::with(&[
            ("old/app/web.yaml", &before),
            ("new/app/web.yaml", &after),
            ("new/shop.yaml", &application),
        ]);
        assert_eq!(repository.places("new --old old --policy immutable-fields"), expected);
    }
}
