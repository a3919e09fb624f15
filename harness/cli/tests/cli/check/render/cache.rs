use super::{CHART, TEMPLATE, Tools, deployment};
use crate::check::Repository;

fn two_units() -> Repository {
    Repository::with(&[
        ("web/Chart.yaml", CHART),
        ("web/values.yaml", "labels: {canary: true}"),
        ("web/templates/settings.yaml", TEMPLATE),
        ("base/kustomization.yaml", "resources: [web.yaml]"),
        ("base/web.yaml", &deployment("canary: true")),
        ("east/kustomization.yaml", "resources: [../base]"),
    ])
}

#[test]
fn a_unit_is_rendered_again_only_when_an_input_or_the_tool_changes() {
    let (repository, tools) = (two_units(), Tools::only(&["helm", "kustomize"]));
    let first = tools.check(&repository, ".").stdout;
    assert_eq!(tools.renders(), 2);
    assert_eq!((tools.check(&repository, ".").stdout, tools.renders()), (first.clone(), 0));
    assert_eq!((tools.check(&two_units(), ".").stdout, tools.renders()), (first, 0));

    repository.write("base/web.yaml", deployment("tier: web"));
    repository.write("web/templates/_helpers.tpl", "");
    tools.check(&repository, ".");
    assert_eq!(tools.renders(), 2);

    tools.check(&repository, ". --namespace shop");
    assert_eq!(tools.renders(), 1);
    tools.install("helm", "[ $1 != version ] || echo v9");
    tools.check(&repository, ".");
    assert_eq!(tools.renders(), 1);
}

#[test]
fn no_secret_is_cached() {
    let (repository, tools) = (two_units(), Tools::only(&["helm", "kustomize"]));
    let secret = "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: hush}}";
    repository.write("web/templates/secret.yaml", secret);
    repository.write("west/kustomization.yaml", "secretGenerator: [{name: a, literals: [a=hush]}]");
    tools.check(&repository, ".");
    let cached = tools.cached();
    assert!(cached.contains("kind: Deployment") && !cached.contains("Secret"), "{cached}");
}
