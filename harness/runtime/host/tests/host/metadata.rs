//! Reading and writing the metadata section.

use pitfall_host::metadata;
use serde_json::{Value, json};

use crate::guest::{ACCEPT, HOST, validate, wasm};

fn with_resources(resources: &[&str]) -> Value {
    json!({"protocolVersion": "v1", "mutating": false, "rules": [{"apiGroups": [""],
        "apiVersions": ["v1"], "operations": ["CREATE"], "resources": resources}]})
}

#[test]
fn writing_replaces_the_section_and_keeps_the_module_whole() {
    let bare = wasm(ACCEPT, "", "(call $reply)");
    assert_eq!(metadata::read(&bare).unwrap(), None);
    let once = metadata::write(&bare, &with_resources(&["pods"])).unwrap();
    let twice = metadata::write(&once, &with_resources(&["secrets"])).unwrap();
    assert_eq!(twice, metadata::write(&bare, &with_resources(&["secrets"])).unwrap());

    let module = HOST.compile(&twice).unwrap();
    assert_eq!(module.metadata().unwrap().rules[0].resources, ["secrets"]);
    assert!(validate(&module).result.unwrap().allowed);
}

#[test]
fn what_kwctl_would_refuse_is_not_written() {
    let bare = wasm(ACCEPT, "", "(call $reply)");
    let write = |metadata: &Value| metadata::write(&bare, metadata);
    assert!(write(&with_resources(&["*", "pods/exec"])).is_ok());
    for resources in [&[][..], &[""], &["*", "pods"], &["*/*", "pods"], &["pods/*", "pods/exec"]] {
        assert!(write(&with_resources(resources)).is_err(), "{resources:?}");
    }
    assert!(write(&json!({"protocolVersion": "V1", "mutating": false, "rules": []})).is_err());
    assert!(write(&json!({"protocolVersion": "v1", "rules": []})).is_err());
}
