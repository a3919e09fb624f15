//! Guests that misbehave.

use std::time::Duration;

use pitfall_host::{Failure, Limits, Module, Settings};

use crate::guest::{ACCEPT, HOST, PATIENT, module, replying, request, sandbox, validate, wasm};

fn failure(module: &Module) -> Failure {
    validate(module).result.unwrap_err()
}

#[test]
fn a_guest_error_is_a_denial_with_code_500() {
    let failure =
        failure(&module("oh", "", "(call $error (i32.const 0) (i32.const 2)) i32.const 0"));
    let denial = failure.denial("1");
    assert!(!denial.allowed);
    assert_eq!(denial.message(), Some("internal server error: Guest call failure: oh"));
    assert_eq!(denial.status.unwrap().code, Some(500));
}

#[test]
fn success_without_a_reply_is_a_guest_error() {
    assert!(matches!(failure(&module("", "", "(i32.const 1)")), Failure::Guest(_)));
}

#[test]
fn traps_are_caught() {
    for (fields, call, cause) in [
        ("", "unreachable", "unreachable"),
        ("(func $deep (result i32) (call $deep))", "(call $deep)", "stack exhausted"),
        ("", "(call $response (i32.const 65530) (i32.const -1)) i32.const 1", "outside its memory"),
        ("", "(call $request (i32.const -1) (i32.const 0)) i32.const 1", "outside its memory"),
    ] {
        let failure = failure(&module("", fields, call));
        assert!(matches!(&failure, Failure::Trap(text) if text.contains(cause)), "{failure:?}");
    }
}

#[test]
fn a_trap_during_start_up_is_told_apart() {
    let module = module(ACCEPT, r#"(func (export "wapc_init") unreachable)"#, "(call $reply)");
    assert!(matches!(failure(&module), Failure::Start(_)));
}

#[test]
fn bad_replies_are_refused() {
    for reply in ["", "{", "{}", r#"{"accepted":"yes"}"#, r#"{"accepted":false,"code":65536}"#] {
        let denial = failure(&replying(reply)).denial("1");
        let message = denial.message().unwrap();
        assert!(message.starts_with("internal server error: invalid response from policy: "));
    }
}

#[test]
fn endless_loops_meet_the_deadline() {
    let hasty = sandbox().with_limits(Limits { deadline: Duration::from_millis(50), ..PATIENT });
    for module in [
        module("", "", "(loop (br 0)) unreachable"),
        module("", r#"(func (export "wapc_init") (loop (br 0)))"#, "unreachable"),
        module("", "(func $spin (loop (br 0))) (start $spin)", "unreachable"),
    ] {
        let failure = module.validate(&request(), &Settings::new(), &hasty).result.unwrap_err();
        assert_eq!(failure, Failure::Deadline);
        assert!(failure.denial("1").message().unwrap().starts_with("Policy execution interrupted"));
    }
}

#[test]
fn memory_grows_up_to_the_limit_and_no_further() {
    let growing = |pages: usize| {
        module(ACCEPT, "", &format!("(drop (memory.grow (i32.const {pages}))) (call $reply)"))
    };
    let limit = PATIENT.memory;
    assert!(validate(&growing(limit / 65536 - 1)).result.is_ok());
    assert_eq!(failure(&growing(limit / 65536)), Failure::Memory { limit });

    let table = "(drop (table.grow (ref.null func) (i32.const 100000000))) (call $reply)";
    assert_eq!(failure(&module(ACCEPT, "(table 1 funcref)", table)), Failure::Memory { limit });
}

#[test]
fn what_is_no_wapc_module_is_refused_with_the_cause() {
    let bindgen = r#"(import "__wbindgen_placeholder__" "describe" (func))"#;
    let whole = wasm("", "", "unreachable");
    for (bytes, cause) in [
        (b"kind: Pod".to_vec(), "not a WebAssembly module"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (wat::parse_str("(module)").unwrap(), "does not export __guest_call"),
        (wasm("", bindgen, "unreachable"), "__wbindgen_placeholder__"),
    ] {
        let error = HOST.compile(&bytes).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
