//! Calls from a guest to the host, and what they are allowed.

use std::sync::Arc;

use pitfall_host::cluster::{Kind, Manifests};
use pitfall_host::{Call, Failure, Sandbox};
use serde_json::json;

use crate::guest::{PATIENT, module};

const GET: &str = r#"{"api_version":"v1","kind":"Namespace","name":"a","disable_cache":false}"#;

/// Runs a guest that makes one host call, and passes on its reply or its error.
fn relay(sandbox: &Sandbox, arguments: [&str; 4]) -> Call<Vec<u8>> {
    let mut at = 0;
    let pointers = arguments.map(|text| {
        at += text.len();
        format!("(i32.const {}) (i32.const {})", at - text.len(), text.len())
    });
    let call = format!(
        "(if (result i32) (call $host_call {})
           (then (call $host_response (i32.const 1000))
                 (call $response (i32.const 1000) (call $host_response_len))
                 (i32.const 1))
           (else (call $host_error (i32.const 1000))
                 (call $error (i32.const 1000) (call $host_error_len))
                 (i32.const 0)))",
        pointers.join(" ")
    );
    module(&arguments.concat(), "", &call).call("validate", Vec::new(), sandbox)
}

fn error(sandbox: &Sandbox, arguments: [&str; 4]) -> String {
    match relay(sandbox, arguments).result {
        Err(Failure::Guest(text)) => text,
        other => panic!("expected a host error, got {other:?}"),
    }
}

fn granting(kind: &str) -> Sandbox {
    let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a"}});
    Sandbox::new(Arc::new(Manifests::new([namespace])), [Kind::new("v1", kind)])
        .with_limits(PATIENT)
}

#[test]
fn a_granted_look_up_is_answered_and_noted() {
    let call = relay(&granting("Namespace"), ["kubewarden", "kubernetes", "get_resource", GET]);
    let object: serde_json::Value = serde_json::from_slice(&call.result.unwrap()).unwrap();
    assert_eq!(object["metadata"]["labels"], json!({"kubernetes.io/metadata.name": "a"}));
    assert_eq!(call.lookups, [Kind::new("v1", "Namespace")]);
}

#[test]
fn refusals_come_in_kubewardens_order() {
    let (other_kind, nothing) = (granting("Pod"), granting("Pod").with_capabilities([]));
    for (sandbox, binding, payload, text) in [
        (&nothing, "other", "{", "unknown binding"),
        (&nothing, "kubewarden", "{", "access to the 'kubernetes/get_resource' host capability"),
        (&other_kind, "kubewarden", "{", "EOF while parsing"),
        (&other_kind, "kubewarden", GET, "access to Kubernetes v1/Namespace resources"),
    ] {
        let error = error(sandbox, [binding, "kubernetes", "get_resource", payload]);
        assert!(error.contains(text), "{error}");
    }
}

#[test]
fn the_clusters_errors_carry_the_callback_prefix() {
    let missing = GET.replace(r#""a""#, r#""b""#);
    assert_eq!(
        error(&granting("Namespace"), ["kubewarden", "kubernetes", "get_resource", &missing]),
        "Callback evaluation failure: Cannot find v1/Namespace named 'b' inside of namespace 'None'"
    );
}

#[test]
fn logging_needs_no_capability() {
    let line = r#"{"level":"info","message":"hello"}"#;
    let call =
        relay(&granting("Pod").with_capabilities([]), ["kubewarden", "tracing", "log", line]);
    assert_eq!((call.result, call.logs), (Ok(Vec::new()), vec![line.to_owned()]));
}

#[test]
fn a_capability_that_this_host_lacks_is_an_error_and_no_trap() {
    let error = error(&granting("Pod"), ["kubewarden", "oci", "v1/manifest_digest", "\"a\""]);
    assert!(error.contains("does not provide the 'oci/v1/manifest_digest'"), "{error}");
}
