//! What is built as a `.wasm` file: one policy, or a bundle of them.

use std::collections::BTreeSet;
use std::slice;

use pitfall_sdk::cluster::{Lookup, Source};
use pitfall_sdk::verdict::Verdict;
use pitfall_sdk::{Api, Bundle, Declaration, Linked};
use serde_json::Value;

/// `artifacts/wasm/<id>.wasm`, linked natively.
#[derive(Clone, Copy, Debug)]
pub struct Module {
    pub declaration: &'static Declaration,
    pub readme: &'static str,
    content: Content,
}

#[derive(Clone, Copy, Debug)]
enum Content {
    Policy(&'static Linked),
    Bundle(Bundle),
}

impl Module {
    pub(crate) fn of_policy(policy: &'static Linked) -> Self {
        let content = Content::Policy(policy);
        Self { declaration: policy.declaration, readme: policy.readme, content }
    }

    pub(crate) fn of_bundle(
        bundle: Bundle,
        declaration: &'static Declaration,
        readme: &'static str,
    ) -> Self {
        Self { declaration, readme, content: Content::Bundle(bundle) }
    }

    pub fn id(&self) -> &'static str {
        self.declaration.id
    }

    pub fn is_bundle(&self) -> bool {
        matches!(self.content, Content::Bundle(_))
    }

    /// The policies that it runs.
    pub fn policies(&self) -> &'static [Linked] {
        match self.content {
            Content::Policy(policy) => slice::from_ref(policy),
            Content::Bundle(bundle) => bundle.members,
        }
    }

    /// The look-ups that it makes: those declared, less those that only files and audits need.
    pub fn lookups(&self) -> impl Iterator<Item = &'static Lookup> + use<> {
        self.declaration.lookups.iter().filter(|lookup| !lookup.is_offline_only)
    }

    /// The kinds that a host must let it list.
    pub fn looked_up(&self) -> BTreeSet<Api> {
        self.lookups().map(|lookup| lookup.api).collect()
    }

    pub fn settings_schema(&self) -> Value {
        match self.content {
            Content::Policy(policy) => policy.settings_schema(),
            Content::Bundle(bundle) => bundle.settings_schema(),
        }
    }

    /// Says what is wrong with settings, given as a JSON object.
    pub fn validate_settings(&self, settings: &str) -> Result<(), String> {
        match self.content {
            Content::Policy(policy) => policy.configure(settings).map(drop),
            Content::Bundle(bundle) => bundle.validate_settings(settings),
        }
    }

    /// What it answers to `{"request": ..., "settings": ...}`.
    pub fn respond(&self, payload: &[u8], source: &dyn Source) -> Verdict {
        match self.content {
            Content::Policy(policy) => policy.respond(payload, source),
            Content::Bundle(bundle) => bundle.respond(payload, source),
        }
    }
}
