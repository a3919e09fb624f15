//! Look-ups in plain manifests.

use std::time::Instant;

use pitfall_host::cluster::{Cluster, Get, Kind, List, LookupError, Manifests};
use serde_json::{Value, json};

fn manifests() -> Manifests {
    let pod = |namespace: Option<&str>, name: &str, labels: Value| {
        json!({"apiVersion": "v1", "kind": "Pod",
            "metadata": {"name": name, "namespace": namespace, "labels": labels,
                "annotations": {"kubectl.kubernetes.io/last-applied-configuration": "{}"}},
            "spec": {"nodeName": name, "containers": [{"name": "c", "image": "i"}]}})
    };
    Manifests::new([
        pod(None, "a", json!({"tier": "web", "rank": "1"})),
        pod(Some("shop"), "b", json!({"tier": "db"})),
        pod(Some("shop"), "c", json!({})),
        json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "w"}}),
        json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": "gadgets.example.org"},
            "spec": {"group": "example.org", "scope": "Cluster", "names": {"kind": "Gadget"},
                "versions": [{"name": "v1"}]}}),
    ])
}

fn pods() -> List {
    List::all(Kind::new("v1", "Pod"))
}

fn items(query: &List) -> Result<Vec<Value>, LookupError> {
    let list: Value = serde_json::from_str(&manifests().list(query, Instant::now())?).unwrap();
    Ok(list["items"].as_array().unwrap().clone())
}

fn names(query: List) -> String {
    items(&query).unwrap().iter().map(|item| item["metadata"]["name"].as_str().unwrap()).collect()
}

#[test]
fn selectors_and_namespaces_narrow_a_list() {
    for (selector, expected) in [
        ("", "abc"),
        ("tier=web", "a"),
        ("tier != web", "bc"),
        ("tier in (web, db),!rank", "b"),
        ("tier notin (db)", "ac"),
        ("tier", "ab"),
        ("rank>0", "a"),
    ] {
        let query = List { label_selector: Some(selector.into()), ..pods() };
        assert_eq!(names(query), expected, "{selector}");
    }
    assert_eq!(names(List { field_selector: Some("spec.nodeName!=b".into()), ..pods() }), "ac");
    assert_eq!(names(List { namespace: Some("default".into()), ..pods() }), "a");
    assert!(items(&List { label_selector: Some("a b".into()), ..pods() }).is_err());
    assert!(items(&List { field_selector: Some("spec.x=1".into()), ..pods() }).is_err());
}

#[test]
fn items_are_masked_and_stripped() {
    let masks = ["spec", "spec.containers.name"].map(String::from).into();
    let item = items(&List { field_masks: Some(masks), ..pods() }).unwrap().remove(2);
    let metadata = json!({"name": "c", "namespace": "shop", "labels": {}, "annotations": {},
        "managedFields": []});
    assert_eq!(item, json!({"metadata": metadata, "spec": {"containers": [{"name": "c"}]}}));
}

#[test]
fn kinds_are_installed_by_an_object_or_a_definition() {
    let list = |api_version, kind| items(&List::all(Kind::new(api_version, kind)));
    assert_eq!(list("example.com/v1", "Widget").unwrap()[0]["kind"], "Widget");
    assert_eq!(list("example.org/v1", "Gadget"), Ok(Vec::new()));
    assert_eq!(list("apps/v1", "Deployment"), Ok(Vec::new()));
    let text = |api_version, kind| list(api_version, kind).unwrap_err().to_string();
    assert_eq!(text("example.com/v1", "Other"), "Cannot find resource example.com/v1/Other");
    assert!(text("example.net/v1", "Other").contains("code: 404"));
}

#[test]
fn scope_is_respected() {
    let get = |namespace: Option<&str>| {
        let query = Get {
            kind: pods().kind,
            name: "b".into(),
            namespace: namespace.map(String::from),
            disable_cache: false,
            field_masks: None,
        };
        manifests().get(&query, Instant::now()).map_err(|error| error.to_string())
    };
    assert!(get(Some("shop")).unwrap().contains("last-applied-configuration"));
    assert!(get(Some("x")).unwrap_err().ends_with(r#"inside of namespace 'Some("x")'"#));
    assert!(get(None).unwrap_err().contains("no namespace was provided"));
    let nodes = List { namespace: Some("shop".into()), ..List::all(Kind::new("v1", "Node")) };
    assert!(matches!(items(&nodes), Err(LookupError::NotNamespaced(_))));
}

#[test]
fn an_outage_does_not_look_like_a_missing_kind() {
    let error = manifests().failing(["Pod".into()]).list(&pods(), Instant::now()).unwrap_err();
    assert!(error.to_string().starts_with("error finding resource v1 / Pod: "));
    assert!(!error.to_string().contains("404"));
}

#[test]
fn a_later_object_replaces_an_earlier_one_unless_they_have_no_name() {
    let pod = |name: Option<&str>, n: u8| json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "n": n});
    let cluster =
        Manifests::new([pod(None, 1), pod(None, 2), pod(Some("a"), 3), pod(Some("a"), 4)]);
    assert_eq!(cluster.objects().map(|pod| &pod["n"]).collect::<Vec<_>>(), [1, 2, 4]);
}
