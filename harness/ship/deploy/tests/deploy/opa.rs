//! Runs the generated Rego under opa, with a stand-in for Gatekeeper's `external_data`.

use serde_json::{Value, json};

use crate::support::*;

pub struct Opa(pub Tree);

impl Opa {
    /// Holds each template as `<name>.rego`.
    pub fn new() -> Self {
        let tree = Tree::of(Vec::new());
        for template in plain("artifacts/gatekeeper/templates") {
            let name = template["metadata"]["name"].as_str().unwrap();
            let rego = template["spec"]["targets"][0]["rego"].as_str().unwrap();
            tree.write(&format!("{name}.rego"), rego);
        }
        let capabilities = tree.run("opa", &["capabilities", "--current"]).unwrap();
        let mut capabilities: Value = serde_json::from_str(&capabilities).unwrap();
        capabilities["builtins"].as_array_mut().unwrap().push(json!({
            "name": "external_data",
            "decl": {"type": "function", "args": [{"type": "any"}], "result": {"type": "any"}},
        }));
        tree.write("capabilities.json", &capabilities.to_string());
        Self(tree)
    }

    /// The rule `result` of a harness around a template.
    pub fn eval(&self, template: &str, harness: &str, input: &Value) -> Value {
        self.0.write("harness.rego", harness);
        self.0.write("input.json", &input.to_string());
        let arguments = format!(
            "eval --capabilities capabilities.json -d {template}.rego -d harness.rego \
             -i input.json -f raw data.harness.result"
        );
        let arguments: Vec<_> = arguments.split_whitespace().collect();
        serde_json::from_str(&self.0.run("opa", &arguments).unwrap()).unwrap()
    }
}
