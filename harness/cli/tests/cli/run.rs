use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::guest::{LIST_AND_REPLY, REPLY, Ran, annotated, module, pitfall_in};

const REVIEW: &str = include_str!("../../../../testdata/recorded/apiserver/deployment-create.json");

fn run(module: &[u8], arguments: &str, stdin: &str) -> Ran {
    let folder = TempDir::new().unwrap();
    let write = |name, content: &[u8]| fs::write(folder.path().join(name), content).unwrap();
    fs::create_dir(folder.path().join("cluster")).unwrap();
    write("m.wasm", module);
    write("review.json", REVIEW.as_bytes());
    write("settings.yaml", b"a: 1");
    write("list.yaml", b"[]");
    write("cluster/pod.yaml", b"{apiVersion: v1, kind: Pod, metadata: {name: lonely}}");
    write("cluster/notes.txt", b"{");
    pitfall_in(folder.path(), &format!("run {arguments}"), stdin)
}

fn response(ran: &Ran) -> Value {
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    serde_json::from_str::<Value>(&ran.stdout).unwrap()["response"].take()
}

#[test]
fn prints_the_review_that_answers_a_review_or_a_bare_request() {
    let module = module(REPLY, &json!({"accepted": false, "message": "no"}));
    let request = serde_json::from_str::<Value>(REVIEW).unwrap()["request"].take();
    let expected = json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview",
        "response": {"uid": request["uid"], "allowed": false, "status": {"message": "no"}}});
    for ran in
        [run(&module, "m.wasm review.json", ""), run(&module, "m.wasm -", &request.to_string())]
    {
        assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
        assert_eq!(serde_json::from_str::<Value>(&ran.stdout).unwrap(), expected);
    }
}

#[test]
fn a_module_that_fails_gets_kubewardens_denial() {
    for (code, message) in [
        ("unreachable", "internal server error: Guest call failure: "),
        ("(loop (br 0)) unreachable", "Policy execution interrupted"),
        ("(memory.grow (i32.const 60000))", "internal server error: the module needed more"),
        (REPLY, "internal server error: invalid response from policy: "),
    ] {
        let ran = run(&module(code, &json!({})), "m.wasm review.json", "");
        let response = response(&ran);
        assert_eq!(
            (&response["allowed"], &response["status"]["code"]),
            (&json!(false), &json!(500))
        );
        assert!(response["status"]["message"].as_str().unwrap().starts_with(message), "{response}");
        assert!(ran.stderr.starts_with("note: the module failed: "));
    }
}

#[test]
fn look_ups_need_a_context_and_the_modules_metadata() {
    let bare = module(LIST_AND_REPLY, &json!({"accepted": true}));
    for (module, flags, expected) in [
        (annotated(&bare), "--context cluster", r#""name":"lonely""#),
        (annotated(&bare), "--context cluster --fail-lookups Pod", "error finding resource"),
        (annotated(&bare), "", "no --context was given"),
        (bare, "--context cluster", "refused a look-up of v1/Pod"),
    ] {
        let ran = run(&module, &format!("m.wasm review.json {flags}"), "");
        assert_eq!(response(&ran)["allowed"], true);
        assert!(ran.stderr.contains(expected), "{flags}: {}", ran.stderr);
    }
}

#[test]
fn bad_input_names_its_cause_and_prints_no_review() {
    let module = module(REPLY, &json!({"accepted": true}));
    for (arguments, stdin, cause) in [
        ("m.wasm review.json --settings settings.yaml", "", "refused its settings: none"),
        ("m.wasm review.json --settings list.yaml", "", "list.yaml: must hold a mapping"),
        ("m.wasm review.json --context settings.yaml", "", "settings.yaml: line 1: not a Kub"),
        ("m.wasm review.json --context absent", "", "absent: "),
        ("m.wasm settings.yaml", "", "settings.yaml: is not the JSON of an AdmissionReview"),
        ("m.wasm -", r#"{"kind": "Pod"}"#, "is not an AdmissionReview with a request"),
        ("m.wasm -", r#"{"request": {"uid": "1"}}"#, "missing field `kind`"),
        ("review.json review.json", "", "cannot load review.json: not a WebAssembly module"),
    ] {
        let ran = run(&module, arguments, stdin);
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{arguments}");
        assert!(ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }
}
