//! Several policies behind one module, so that a write calls one webhook.

use std::borrow::Cow;
use std::cell::RefCell;

use serde_json::{Map, Value, json};

use crate::cluster::{Lookup, Source, Sourced, Unavailable};
use crate::declaration::Venue;
use crate::settings::with_advice;
use crate::verdict::{self, Verdict};
use crate::view::Unreadable;
use crate::{Cluster, Configured, Finding, Linked, Request, view};

const ENABLED: &str = "enabled";
const LOOKUPS: &str = "lookups";
const WARN_ONLY: &str = "warnOnly";
/// The common settings that the bundle takes for all of its members.
const SHARED_KEYS: [&str; 3] = ["onError", "strict", WARN_ONLY];

/// What Kubewarden and our own commands say when a module is given no cluster to look at.
const NO_ACCESS: [&str; 2] = ["has not been granted access", "no --context"];

/// Policies that answer as one. Each finding keeps the id of its own policy.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bundle {
    pub id: &'static str,
    pub members: &'static [Linked],
}

/// A bundle with its settings applied.
struct Members {
    enabled: Vec<Configured>,
    lookups: Option<bool>,
}

impl Bundle {
    pub const fn new(id: &'static str, members: &'static [Linked]) -> Self {
        Self { id, members }
    }

    /// Says what is wrong with settings, given as a JSON object.
    pub fn validate_settings(&self, settings: &str) -> Result<(), String> {
        self.configure(settings).map(drop)
    }

    /// What its module answers to `{"request": ..., "settings": ...}`.
    pub fn respond(&self, payload: &[u8], source: &dyn Source) -> Verdict {
        let (request, settings) = verdict::read_payload(payload);
        let members = match self.configure(settings) {
            Ok(members) => members,
            Err(error) => return Verdict::of_invalid_settings(self.id, &error),
        };
        match request {
            Ok(request) => Verdict::of(members.judge(&request, source), &request, None),
            Err(error) => members.of_unreadable(&error),
        }
    }

    /// The JSON Schema of its settings, without references.
    pub fn settings_schema(&self) -> Value {
        let switch = |description| json!({"type": "boolean", "description": description});
        let mut properties = Map::new();
        for member in self.members {
            let mut schema = member.settings_schema();
            for key in SHARED_KEYS {
                properties.insert(key.into(), schema["properties"][key].clone());
            }
            schema["properties"][ENABLED] = switch("With false, this policy is switched off.");
            properties.insert(member.id().into(), schema);
        }
        properties.insert(
            LOOKUPS.into(),
            switch(
                "With false, only faults inside one object are found. With true, a look-up that \
                 the host does not grant is reported. By default those that it grants are made.",
            ),
        );
        json!({
            "title": self.id,
            "type": "object",
            "properties": properties,
            "additionalProperties": false,
        })
    }

    fn configure(&self, settings: &str) -> Result<Members, String> {
        let parsed = serde_json::from_str(settings).map_err(|_| "settings are not JSON")?;
        let mut settings = object(parsed).map_err(|found| format!("settings are {found}"))?;
        let lookups = take_switch(&mut settings, LOOKUPS)?;
        let warn_only = take_switch(&mut settings, WARN_ONLY)?;
        let shared: Map<_, _> =
            SHARED_KEYS.into_iter().filter_map(|key| settings.remove_entry(key)).collect();

        let mut enabled = Vec::new();
        for member in self.members {
            let id = member.id();
            let own = object(settings.remove(id).unwrap_or_default());
            let mut own = own.map_err(|found| format!("{id} is {found}"))?;
            let in_member = |error| format!("in {id}, {error}");
            let is_enabled = take_switch(&mut own, ENABLED).map_err(in_member)?;
            let mut merged = shared.clone();
            merged.extend(own);
            if warn_only == Some(true) {
                merged.insert(WARN_ONLY.into(), true.into());
            }
            let policy = member.configure(&Value::from(merged).to_string()).map_err(in_member)?;
            if is_enabled != Some(false) {
                enabled.push(policy);
            }
        }
        if let Some(unknown) = settings.keys().next() {
            let ids = self.members.iter().map(Linked::id);
            let known: Vec<_> = ids.chain([LOOKUPS]).chain(SHARED_KEYS).collect();
            return Err(format!("unknown setting {}", with_advice(unknown, &known)));
        }
        Ok(Members { enabled, lookups })
    }
}

/// The fields of `value`. Helm renders a value that was left empty as null.
fn object(value: Value) -> Result<Map<String, Value>, String> {
    match value {
        Value::Null => Ok(Map::new()),
        Value::Object(fields) => Ok(fields.into_iter().filter(|(_, v)| !v.is_null()).collect()),
        other => Err(format!("{}, not an object", view::type_of(&other.to_string()))),
    }
}

fn take_switch(settings: &mut Map<String, Value>, key: &str) -> Result<Option<bool>, String> {
    match settings.remove(key) {
        None => Ok(None),
        Some(Value::Bool(is_on)) => Ok(Some(is_on)),
        Some(other) => {
            Err(format!("{key} is {} where a boolean belongs", view::type_of(&other.to_string())))
        }
    }
}

impl Members {
    fn judge(&self, request: &Request, source: &dyn Source) -> Vec<Finding> {
        let source = SharedLookups { source, lookups: self.lookups, answers: RefCell::default() };
        let cluster = Cluster::new(&source);
        let mut findings = Vec::new();
        for member in &self.enabled {
            let judgement = member.judge(request, &cluster);
            findings.extend(judgement.findings);
            let failed = judgement.gaps.iter().filter(|gap| gap.cause != Unavailable::NotSupplied);
            findings.extend(failed.map(|gap| member.not_checked(gap)));
        }
        findings
    }

    /// One member speaks for all: the first that refuses, if any does.
    fn of_unreadable(&self, error: &Unreadable) -> Verdict {
        let verdicts =
            self.enabled.iter().map(|member| Verdict::of_unreadable(member, error.clone()));
        let strictest = verdicts.min_by_key(|verdict| verdict.accepted);
        strictest.unwrap_or(Verdict { accepted: true, ..Verdict::default() })
    }
}

/// Asks the host once for what several members look up, and not at all if look-ups are off.
struct SharedLookups<'a> {
    source: &'a dyn Source,
    lookups: Option<bool>,
    answers: RefCell<Vec<Answer<'a>>>,
}

struct Answer<'a> {
    lookup: Lookup,
    namespace: Option<String>,
    objects: Result<Vec<Sourced<'a>>, Unavailable>,
}

impl<'a> SharedLookups<'a> {
    fn ask(&self, lookup: &Lookup, namespace: Option<&str>) -> Answer<'a> {
        let objects = match self.lookups {
            Some(false) => Err(Unavailable::NotSupplied),
            Some(true) => self.source.objects(lookup, namespace),
            None => self.source.objects(lookup, namespace).map_err(|cause| match &cause {
                Unavailable::Failed(why) if NO_ACCESS.iter().any(|text| why.contains(text)) => {
                    Unavailable::NotSupplied
                }
                _ => cause,
            }),
        };
        Answer { lookup: *lookup, namespace: namespace.map(String::from), objects }
    }
}

impl Source for SharedLookups<'_> {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        Ok(self.objects(lookup, None)?.into_iter().map(|object| object.json).collect())
    }

    fn objects(
        &self,
        lookup: &Lookup,
        namespace: Option<&str>,
    ) -> Result<Vec<Sourced<'_>>, Unavailable> {
        let mut answers = self.answers.borrow_mut();
        let is_same =
            |known: &&Answer| known.lookup == *lookup && known.namespace.as_deref() == namespace;
        match answers.iter().find(is_same) {
            Some(answer) => answer.objects.clone(),
            None => answers.push_mut(self.ask(lookup, namespace)).objects.clone(),
        }
    }

    fn is_complete(&self) -> bool {
        self.source.is_complete()
    }

    fn venue(&self) -> Venue {
        Venue::Admission
    }
}
