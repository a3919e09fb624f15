//! The schema of a constraint's parameters.

use pitfall_catalogue::Module;
use serde_json::{Map, Value, json};

use super::routes;

pub fn for_all_policies(modules: impl Iterator<Item = Module>) -> Value {
    let entries: Value = modules.map(|module| (module.id(), entry(&module))).collect();
    let policies = json!({
        "description": "The policies to run. Keep them equal in both constraints.",
        "type": "object",
        "properties": entries,
    });
    with_reporting("policies", policies)
}

pub fn for_one_policy(module: &Module) -> Value {
    with_reporting("settings", settings(module))
}

fn entry(module: &Module) -> Value {
    let mut entry = json!({"type": "object", "properties": {"settings": settings(module)}});
    if routes::is_configured(module) || module.is_bundle() {
        let names = json!({"type": "array", "items": {"type": "string"}});
        entry["properties"]["kinds"] = json!({
            "description": "The kinds to ask it about, as in `match.kinds`.",
            "type": "array",
            "items": {"type": "object", "properties": {"apiGroups": names, "kinds": names}},
        });
    }
    if routes::is_configured(module) {
        entry["required"] = json!(["kinds"]);
    }
    entry
}

fn settings(module: &Module) -> Value {
    let mut settings = structural(&module.settings_schema());
    if let Some(setting) = module.declaration.mutation_setting
        && let Some(properties) = settings["properties"].as_object_mut()
    {
        properties.remove(setting);
    }
    settings
}

fn with_reporting(name: &str, parameter: Value) -> Value {
    json!({
        "type": "object",
        "required": ["report"],
        "properties": {
            "report": {
                "description": "Which findings this constraint reports.",
                "type": "string",
                "enum": ["denials", "warnings"],
            },
            "onProviderFailure": {
                "description": "With `deny`, the constraint for denials refuses what could not be checked.",
                "type": "string",
                "enum": ["warn", "deny"],
            },
            name: parameter,
        },
    })
}

/// The part of a JSON Schema that a CustomResourceDefinition can hold. What it cannot say is
/// left open, for the policy to check.
fn structural(schema: &Value) -> Value {
    let alternatives: Vec<_> = ["oneOf", "anyOf"]
        .into_iter()
        .flat_map(|key| items(&schema[key]))
        .filter(|alternative| alternative["type"] != "null")
        .collect();
    let mut result = match alternatives[..] {
        [] => typed(schema),
        [only] => structural(only),
        _ => match alternatives.iter().map(|each| words(each)).collect::<Option<Vec<_>>>() {
            Some(words) => json!({"type": "string", "enum": words.concat()}),
            None => anything(),
        },
    };
    if let Some(description) = schema["description"].as_str() {
        result["description"] = description.split_whitespace().collect::<Vec<_>>().join(" ").into();
    }
    result
}

fn typed(schema: &Value) -> Value {
    let types: Vec<_> = items(&schema["type"]).filter(|name| *name != "null").collect();
    let [name] = types[..] else { return anything() };
    let mut result = json!({"type": name});
    if let Some(words) = words(schema) {
        result["enum"] = words.into();
    }
    if let Some(required) = schema.get("required") {
        result["required"] = required.clone();
    }
    if name == "array" {
        result["items"] = structural(&schema["items"]);
    } else if let Some(properties) = schema["properties"].as_object() {
        let properties = properties.iter().map(|(key, value)| (key.clone(), structural(value)));
        result["properties"] = properties.collect::<Map<_, _>>().into();
    } else if schema["additionalProperties"].is_object() {
        result["additionalProperties"] = structural(&schema["additionalProperties"]);
    } else if name == "object" {
        result["x-kubernetes-preserve-unknown-fields"] = true.into();
    }
    result
}

/// The strings that a schema allows, if it lists them.
fn words(schema: &Value) -> Option<Vec<&str>> {
    let listed = items(&schema["enum"]).chain(items(&schema["const"]));
    let words: Option<Vec<_>> = listed.filter(|word| !word.is_null()).map(Value::as_str).collect();
    words.filter(|words| !words.is_empty())
}

/// JSON Schema writes a list of one without its brackets.
fn items(value: &Value) -> std::slice::Iter<'_, Value> {
    match value {
        Value::Null => [].iter(),
        Value::Array(items) => items.iter(),
        one => std::slice::from_ref(one).iter(),
    }
}

fn anything() -> Value {
    json!({"x-kubernetes-preserve-unknown-fields": true})
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_optional_value_has_the_type_of_the_value() {
        let by_type = json!({"type": ["string", "null"], "default": null, "format": "x"});
        let by_choice = json!({"anyOf": [{"type": "string"}, {"type": "null"}]});
        assert_eq!(structural(&by_type), json!({"type": "string"}));
        assert_eq!(structural(&by_choice), json!({"type": "string"}));
    }

    #[test]
    fn documented_variants_become_one_list() {
        let schema = json!({"oneOf": [
            {"type": "string", "const": "a", "description": "The first."},
            {"type": "string", "enum": ["b", "c"]},
        ]});
        assert_eq!(structural(&schema), json!({"type": "string", "enum": ["a", "b", "c"]}));
    }

    #[test]
    fn a_value_of_several_types_is_kept_whole() {
        let schema = json!({"type": "array", "items": {"type": ["string", "number"]}});
        assert_eq!(structural(&schema), json!({"type": "array", "items": anything()}));
    }
}
