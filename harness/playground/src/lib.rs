//! The engine of `pitfall check` and `pitfall explain`, for the page in `web/`.
//!
//! Answers are JSON text, whose shapes `web/protocol.ts` repeats.

mod markdown;
mod report;

use pitfall_check::{Inputs, NonManifests, Outcome, Role};
use pitfall_explain::Manual;
use pitfall_manifest::Manifest;
use pitfall_sdk::Linked;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The editors, by the names that findings and errors give them.
const MANIFEST: &str = "manifest";
const PREVIOUS: &str = "previous";
const CONTEXT: &str = "context";

/// `pitfall check MANIFEST --old PREVIOUS --context CONTEXT`.
#[wasm_bindgen]
pub fn check(manifest: &str, previous: &str, context: &str) -> Result<String, JsError> {
    let (_, outcome) = run(manifest, previous, context)?;
    Ok(report::report(&outcome, manifest).to_string())
}

/// The manifest after `--fix`: for the finding with this index, or for all.
#[wasm_bindgen]
pub fn fix(
    manifest: &str,
    previous: &str,
    context: &str,
    only: Option<usize>,
) -> Result<String, JsError> {
    let (inputs, mut outcome) = run(manifest, previous, context)?;
    if let Some(index) = only {
        outcome.findings = Vec::from_iter(outcome.findings.into_iter().nth(index));
    }
    let (bytes, left_alone) = pitfall_check::fixes(&inputs, &outcome)
        .pop()
        .map(|fix| (fix.bytes, fix.left_alone))
        .unwrap_or_default();
    let text = bytes.map(String::from_utf8).transpose()?;
    Ok(json!({"text": text, "leftAlone": left_alone}).to_string())
}

/// `pitfall explain QUESTION`, as HTML.
#[wasm_bindgen]
pub fn explain(question: &str) -> String {
    let manual =
        Manual { policies: pitfall_catalogue::all(), code_file: pitfall_catalogue::code_page };
    markdown::to_html(&pitfall_explain::answer(manual, question).page)
}

/// What each policy declares about itself.
#[wasm_bindgen]
pub fn catalogue() -> String {
    Value::from_iter(pitfall_catalogue::all().iter().map(entry)).to_string()
}

/// A dropped file's text.
#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Result<String, JsError> {
    let text = pitfall_manifest::decode(bytes).map_err(|message| JsError::new(&message))?;
    // An editor cannot show it.
    if text.contains('\0') { Err(JsError::new(pitfall_manifest::NOT_TEXT)) } else { Ok(text) }
}

fn run(manifest: &str, previous: &str, context: &str) -> Result<(Inputs, Outcome), JsError> {
    let all = pitfall_catalogue::all();
    let policies: Result<Vec<_>, _> = all.iter().map(|policy| policy.configure("{}")).collect();
    let policies = policies.map_err(|message| JsError::new(&message))?;
    let apis = Vec::from_iter(all.iter().flat_map(|p| p.declaration.judges.named()).copied());

    let mut inputs = Inputs::default();
    for (role, name, text) in [
        (Role::Subject, MANIFEST, manifest),
        (Role::Old, PREVIOUS, previous),
        (Role::Context, CONTEXT, context),
    ] {
        inputs.add_file(role, name, Manifest::read_with(text, &apis), NonManifests::Refuse);
    }
    let outcome = pitfall_check::check(&policies, &inputs);
    Ok((inputs, outcome))
}

fn entry(policy: &Linked) -> Value {
    let declaration = policy.declaration;
    let errors = Vec::from_iter(declaration.symptoms.iter().map(|symptom| symptom.example));
    json!({"id": declaration.id, "summary": declaration.summary, "errors": errors})
}
