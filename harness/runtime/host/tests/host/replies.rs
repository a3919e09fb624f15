//! What a guest receives, and what becomes of its reply.

use pitfall_host::{AdmissionRequest, Failure, Host, Settings};
use serde_json::{Value, json};

use crate::guest::{ACCEPT, PATIENT, module, replying, request, sandbox, validate, wasm};

fn response(reply: Value) -> Value {
    let mut response = json!(validate(&replying(&reply.to_string())).result.unwrap());
    assert_eq!(response.as_object_mut().unwrap().remove("uid").unwrap(), request().uid);
    response
}

#[test]
fn the_request_is_sorted_and_loses_null_and_unknown_keys() {
    let review = br#"{"request": {"uid": "1", "options": null, "novel": 1, "userInfo": {},
        "operation": "CREATE", "object": {"b": null, "a": 1},
        "resource": {"group": "", "version": "v1", "resource": "pods"},
        "kind": {"group": "", "version": "v1", "kind": "Pod"}}}"#;
    let request = AdmissionRequest::from_review(review).unwrap();
    let echo = "(call $request (i32.const 0) (i32.const 100))
        (call $log (i32.const 0) (local.get $operation))
        (call $log (i32.const 100) (local.get $payload))
        (i32.const 0)";
    let settings = Settings::from_iter([("kept".into(), Value::Null)]);
    let call = module("", "", echo).validate(&request, &settings, &sandbox());
    let payload = concat!(
        r#"{"request":{"kind":{"group":"","kind":"Pod","version":"v1"},"#,
        r#""object":{"a":1,"b":null},"operation":"CREATE","#,
        r#""resource":{"group":"","resource":"pods","version":"v1"},"uid":"1","userInfo":{}},"#,
        r#""settings":{"kept":null}}"#
    );
    assert_eq!(call.logs, ["validate", payload]);
}

#[test]
fn a_denial_keeps_its_message_code_warnings_and_annotations() {
    let reply = json!({"accepted": false, "message": "no", "code": 400, "warnings": ["hm"],
        "audit_annotations": {"a": "b"}});
    let expected = json!({"allowed": false, "status": {"message": "no", "code": 400},
        "warnings": ["hm"], "auditAnnotations": {"a": "b"}});
    assert_eq!(response(reply), expected);
}

#[test]
fn null_and_unknown_keys_of_a_reply_do_nothing() {
    let reply = json!({"accepted": true, "message": null, "mutatedObject": {}});
    assert_eq!(response(reply), json!({"allowed": true}));
}

#[test]
fn a_mutated_object_becomes_a_patch() {
    let mut object = request().object.unwrap();
    let unchanged = response(json!({"accepted": true, "mutated_object": object}));
    assert_eq!(unchanged, json!({"allowed": true}));

    object.as_object_mut().unwrap().remove("kind");
    // [{"op":"remove","path":"/kind"}]
    let patch = "W3sib3AiOiJyZW1vdmUiLCJwYXRoIjoiL2tpbmQifV0=";
    assert_eq!(
        response(json!({"accepted": true, "mutated_object": object})),
        json!({"allowed": true, "patchType": "JSONPatch", "patch": patch})
    );
}

#[test]
fn mutating_a_deletion_is_denied() {
    let deletion = AdmissionRequest { object: None, ..request() };
    let module = replying(r#"{"accepted": true, "mutated_object": {}}"#);
    let response = module.validate(&deletion, &Settings::new(), &sandbox()).result.unwrap();
    assert!(!response.allowed);
    assert!(response.message().unwrap().contains("attempting a mutation"));
}

#[test]
fn settings_are_valid_only_if_the_guest_says_so() {
    let ask = |reply| replying(reply).validate_settings(&Settings::new(), PATIENT);
    assert_eq!(ask(r#"{"valid":true}"#), Ok(Ok(())));
    assert_eq!(ask(r#"{"valid":false,"message":"why"}"#), Ok(Err("why".into())));
    assert!(matches!(ask("{}"), Err(Failure::InvalidReply(_))));
}

#[test]
fn each_call_gets_a_fresh_instance_that_was_started_in_order() {
    let fields = r#"(global $step (mut i32) (i32.const 0))
        (func $step (param $expected i32)
          (if (i32.ne (global.get $step) (local.get $expected)) (then unreachable))
          (global.set $step (i32.add (global.get $step) (i32.const 1))))
        (func (export "wapc_init") (call $step (i32.const 1)))
        (func (export "_start") (call $step (i32.const 0)))"#;
    let module = module(ACCEPT, fields, "(call $step (i32.const 2)) (call $reply)");
    std::thread::scope(|threads| {
        for _ in 0..4 {
            threads.spawn(|| assert!(validate(&module).result.unwrap().allowed));
        }
    });
}

#[test]
fn a_wasip1_guest_runs_and_gets_no_files_or_environment() {
    let fields = r#"
        (import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))
        (import "wasi_snapshot_preview1" "random_get" (func $random (param i32 i32) (result i32)))
        (import "wasi_snapshot_preview1" "environ_sizes_get"
          (func $environment (param i32 i32) (result i32)))
        (import "wasi_snapshot_preview1" "fd_prestat_get"
          (func $folder (param i32 i32) (result i32)))
        (import "wasi_snapshot_preview1" "fd_write"
          (func $write (param i32 i32 i32 i32) (result i32)))
        (func (export "_start") (call $exit (i32.const 0)))"#;
    let call = "(if (call $random (i32.const 100) (i32.const 16)) (then unreachable))
        (if (call $environment (i32.const 200) (i32.const 204)) (then unreachable))
        (if (i32.load (i32.const 200)) (then unreachable))
        (if (i32.eqz (call $folder (i32.const 3) (i32.const 300))) (then unreachable))
        (i32.store (i32.const 404) (i32.const 5))
        (if (call $write (i32.const 2) (i32.const 400) (i32.const 1) (i32.const 408))
          (then unreachable))
        (call $reply)";
    assert!(validate(&module(ACCEPT, fields, call)).result.unwrap().allowed);
}

#[test]
fn a_metered_host_counts_fuel() {
    let host = Host::metered().unwrap();
    let fuel = |turns: u32| {
        let call = format!(
            "(local.set $payload (i32.const {turns}))
             (loop (br_if 0 (local.tee $payload (i32.sub (local.get $payload) (i32.const 1)))))
             (call $reply)"
        );
        validate(&host.compile(&wasm(ACCEPT, "", &call)).unwrap()).fuel.unwrap()
    };
    assert_eq!(fuel(1100) - fuel(100), 5 * 1000);
    assert_eq!(validate(&replying(ACCEPT)).fuel, None);
}
