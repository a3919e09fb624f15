//! The settings that every policy has, and reading them together with a policy's own.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::{DeserializeOwned, Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};

use crate::decode::{self, Failure};
use crate::text::{nearest, quote};
use crate::view::{self, Fields};
use crate::{Declaration, Level, Policy};

/// The keys that every policy takes.
pub const COMMON_KEYS: [&str; 4] = ["levels", "onError", "strict", "warnOnly"];

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Common {
    /// Sets a finding code to `deny`, `warn` or `off`.
    levels: BTreeMap<String, Tuning>,
    /// What to do when a look-up fails or the object cannot be read: `warn` (the default) or `deny`.
    on_error: OnError,
    /// Deny an update even for a fault that the object already had.
    pub strict: bool,
    /// Turn every denial into a warning, whatever the other settings say.
    pub warn_only: bool,
}

#[derive(Clone, Copy, Debug, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Tuning {
    Deny,
    Warn,
    Off,
}

impl<'de> Deserialize<'de> for Tuning {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TuningVisitor)
    }
}

struct TuningVisitor;

impl Visitor<'_> for TuningVisitor {
    type Value = Tuning;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("`deny`, `warn` or `off`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Tuning, E> {
        match text {
            "deny" => Ok(Tuning::Deny),
            "warn" => Ok(Tuning::Warn),
            "off" => Ok(Tuning::Off),
            _ => Err(E::invalid_value(Unexpected::Str(text), &self)),
        }
    }

    /// Unquoted in YAML, `off` arrives as false.
    fn visit_bool<E: Error>(self, is_on: bool) -> Result<Tuning, E> {
        self.visit_str(if is_on { "on" } else { "off" })
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum OnError {
    #[default]
    Warn,
    Deny,
}

impl Common {
    /// The level of a code that has `default` unless tuned; `None` if it is off.
    pub fn level(&self, code: &str, default: Level) -> Option<Level> {
        match self.levels.get(code) {
            None => Some(default),
            Some(Tuning::Deny) => Some(Level::Deny),
            Some(Tuning::Warn) => Some(Level::Warn),
            Some(Tuning::Off) => None,
        }
    }

    pub fn error_level(&self) -> Level {
        match self.on_error {
            OnError::Deny if !self.warn_only => Level::Deny,
            _ => Level::Warn,
        }
    }
}

pub(crate) fn read<P: Policy>(settings: &str) -> Result<(Common, P), String> {
    let (common, own) = split(settings, P::DECLARATION)?;
    let policy: P = decode(&own)?;
    policy.validate()?;
    Ok((common, policy))
}

/// Reads the common settings, and leaves the policy's own as JSON.
fn split(settings: &str, declaration: &Declaration) -> Result<(Common, String), String> {
    // Modules read their settings anew for each request, and most have none.
    if settings == "{}" {
        return Ok((Common::default(), settings.into()));
    }
    let fields = match view::fields_of(settings) {
        Some(fields) => fields,
        None if settings.trim() == "null" => Fields::new(),
        None => return Err(format!("settings are {}, not an object", view::type_of(settings))),
    };
    let (mut common, mut own) = (Vec::new(), Vec::new());
    // Helm renders a value that was left empty as null.
    for (key, value) in fields.iter().filter(|(_, value)| value.get() != "null") {
        let group = if COMMON_KEYS.contains(&key.as_str()) { &mut common } else { &mut own };
        group.push(format!("{}:{}", quote(key), value.get()));
    }
    let object = |fields: Vec<String>| format!("{{{}}}", fields.join(","));
    let common: Common = decode(&object(common))?;
    if let Some(unknown) = common.levels.keys().find(|code| declaration.code(code).is_none()) {
        let codes: Vec<_> = declaration.codes.iter().map(|code| code.name).collect();
        return Err(format!("levels has the unknown code {}", with_advice(unknown, &codes)));
    }
    Ok((common, object(own)))
}

fn decode<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    let outline = view::outline(json).map_err(|error| error.to_string())?;
    decode::decode(outline.root(json), usize::MAX).map_err(|failure| explain(json, &failure))
}

fn explain(json: &str, failure: &Failure) -> String {
    let unreadable = view::explain_failure(json, failure);
    // serde says: unknown field `x`, expected one of `a`, `b`
    let message = failure.error.to_string();
    let Some((key, known)) = message.strip_prefix("unknown field `").and_then(|rest| {
        rest.rsplit_once("`, expected ").or_else(|| rest.rsplit_once("`, there are no fields"))
    }) else {
        return unreadable.to_string();
    };
    let mut known: Vec<_> = known.split('`').skip(1).step_by(2).collect();
    if unreadable.path.segments().is_empty() {
        known.extend(COMMON_KEYS);
        format!("unknown setting {}", with_advice(key, &known))
    } else {
        format!("{} has the unknown key {}", unreadable.path, with_advice(key, &known))
    }
}

pub(crate) fn with_advice(unknown: &str, known: &[&str]) -> String {
    match nearest(unknown, known.iter().copied()) {
        Some(nearest) => format!("{}; did you mean {}?", quote(unknown), quote(nearest)),
        None => format!("{}; the valid ones are {}", quote(unknown), known.join(", ")),
    }
}

pub(crate) fn schema<P: Policy>() -> Value {
    let mut schema = schema_of::<P>();
    let mut common = schema_of::<Common>();
    let levels = &mut common["properties"]["levels"];
    let codes: Map<_, _> = (P::DECLARATION.codes.iter())
        .map(|code| {
            let mut tuning = levels["additionalProperties"].clone();
            tuning["description"] = code.summary.into();
            (code.name.into(), tuning)
        })
        .collect();
    levels["properties"] = codes.into();
    levels["additionalProperties"] = false.into();
    for key in COMMON_KEYS {
        schema["properties"][key] = common["properties"][key].take();
    }
    schema["title"] = json!(P::DECLARATION.id);
    schema["description"] = json!(P::DECLARATION.summary);
    schema
}

fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    settings.into_generator().into_root_schema_for::<T>().into()
}
