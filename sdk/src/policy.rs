use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use crate::cluster::Source;
use crate::verdict::{self, Verdict};
use crate::view::Unreadable;
use crate::{Cluster, Configured, Declaration, Report, Request, settings};

/// What [`Policy::check`] returns. Findings reported before an error still count.
pub type Checked = Result<(), Unreadable>;

/// A rule. The implementing type holds its settings: camelCase, `deny_unknown_fields`, usable
/// when empty, and with doc comments, which become their reference.
pub trait Policy: DeserializeOwned + JsonSchema + Send + Sync + 'static {
    const DECLARATION: &'static Declaration;
    const README: &'static str;

    /// Reports what is wrong with `request.object`, and depends on nothing but its arguments.
    ///
    /// On an update it may be called again, with the old object as a new one, to learn which
    /// faults were there before.
    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked;

    /// Refuses settings that have the right types and still make no sense.
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

/// A natively linked policy, with its type erased.
#[derive(Clone, Copy, Debug)]
pub struct Linked {
    pub declaration: &'static Declaration,
    pub readme: &'static str,
    configure: fn(&str) -> Result<Configured, String>,
    schema: fn() -> serde_json::Value,
}

impl Linked {
    pub const fn of<P: Policy>() -> Self {
        Self {
            declaration: P::DECLARATION,
            readme: P::README,
            configure: Configured::new::<P>,
            schema: settings::schema::<P>,
        }
    }

    pub fn id(&self) -> &'static str {
        self.declaration.id
    }

    /// Applies settings, given as a JSON object.
    pub fn configure(&self, settings: &str) -> Result<Configured, String> {
        (self.configure)(settings)
    }

    /// The JSON Schema of its settings, the common ones included, without references.
    pub fn settings_schema(&self) -> serde_json::Value {
        (self.schema)()
    }

    /// What its module answers to `{"request": ..., "settings": ...}`.
    pub fn respond(&self, payload: &[u8], source: &dyn Source) -> Verdict {
        verdict::respond(self.declaration, self.configure, payload, source)
    }
}
