//! Builds guests, and calls them.

use std::sync::LazyLock;
use std::time::Duration;

use pitfall_host::{AdmissionRequest, AdmissionResponse, Call, Host, Limits, Module, Sandbox};
use serde_json::json;

pub static HOST: LazyLock<Host> = LazyLock::new(|| Host::new().unwrap());

pub const ACCEPT: &str = r#"{"accepted":true}"#;

/// So that only the tests of the deadline depend on the clock.
pub const PATIENT: Limits = Limits { deadline: Duration::from_secs(600), memory: 16 << 20 };

/// A guest with `text` at address 0, which `$reply` sends. `call` is the body of `__guest_call`.
pub fn wasm(text: &str, fields: &str, call: &str) -> Vec<u8> {
    let data: String = text.bytes().map(|byte| format!("\\{byte:02x}")).collect();
    let length = text.len();
    wat::parse_str(format!(
        r#"(module
          (import "wapc" "__guest_request" (func $request (param i32 i32)))
          (import "wapc" "__guest_response" (func $response (param i32 i32)))
          (import "wapc" "__guest_error" (func $error (param i32 i32)))
          (import "wapc" "__console_log" (func $log (param i32 i32)))
          (import "wapc" "__host_call"
            (func $host_call (param i32 i32 i32 i32 i32 i32 i32 i32) (result i32)))
          (import "wapc" "__host_response" (func $host_response (param i32)))
          (import "wapc" "__host_response_len" (func $host_response_len (result i32)))
          (import "wapc" "__host_error" (func $host_error (param i32)))
          (import "wapc" "__host_error_len" (func $host_error_len (result i32)))
          {fields}
          (memory (export "memory") 1)
          (data (i32.const 0) "{data}")
          (func $reply (result i32)
            (call $response (i32.const 0) (i32.const {length}))
            (i32.const 1))
          (func (export "__guest_call") (param $operation i32) (param $payload i32) (result i32)
            {call}))"#
    ))
    .unwrap()
}

pub fn module(text: &str, fields: &str, call: &str) -> Module {
    HOST.compile(&wasm(text, fields, call)).unwrap()
}

pub fn replying(reply: &str) -> Module {
    module(reply, "", "(call $reply)")
}

pub fn request() -> AdmissionRequest {
    let object = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}});
    AdmissionRequest::for_object(object, None, "alice")
}

pub fn sandbox() -> Sandbox {
    Sandbox::isolated().with_limits(PATIENT)
}

pub fn validate(module: &Module) -> Call<AdmissionResponse> {
    module.validate(&request(), &Default::default(), &sandbox())
}
