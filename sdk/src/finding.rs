//! What a policy reports.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::declaration::{Code, Venue};
use crate::text::{printable, shorten};
use crate::{Path, Related, Segment};

/// Ordered by weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Warn,
    Deny,
}

impl Level {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Warn => "warn",
            Self::Deny => "deny",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    pub policy: &'static str,
    pub code: &'static str,
    pub level: Level,
    pub path: Path,
    /// The problem with its consequence, as a sentence that continues the path.
    pub problem: String,
    pub remedy: String,
    /// Whether putting quotes around the scalar at `path` mends it.
    pub quotable: bool,
    /// Where the string at `path` holds a file: the line of it that is at fault, counted from 1.
    pub line_in_value: Option<usize>,
    /// Who blocks whom, where the fault is a chain of them.
    pub chain: Vec<Link>,
    /// The other objects that take part in the fault.
    pub related: Vec<Related>,
    /// Whether the rules of a related object found it: see [`Report::on_behalf_of`].
    pub is_on_behalf: bool,
    pub(crate) certain: bool,
    pub(crate) rests_on_omission: bool,
    fault: Option<String>,
}

/// One step in a chain of things that wait for each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Link {
    pub blocker: String,
    pub blocked: String,
    /// What is blocked: "creating its pods".
    pub what: String,
}

impl Finding {
    /// The longest problem or remedy; the rest is cut.
    pub const MAX_TEXT_BYTES: usize = 1024;

    pub(crate) fn new(
        policy: &'static str,
        code: Code,
        path: Path,
        problem: &str,
        remedy: &str,
    ) -> Self {
        let bounded = |text| shorten(&printable(text), Self::MAX_TEXT_BYTES);
        Self {
            policy,
            code: code.name,
            level: code.level,
            path,
            problem: bounded(problem),
            remedy: bounded(remedy),
            quotable: false,
            line_in_value: None,
            chain: Vec::new(),
            related: Vec::new(),
            is_on_behalf: false,
            certain: true,
            rests_on_omission: false,
            fault: None,
        }
    }

    /// Unless `certain`, the finding is a warning whatever its code's level or the settings say.
    pub fn certain_if(&mut self, certain: bool) -> &mut Self {
        self.certain &= certain;
        self
    }

    /// Says that the fault is something which the object leaves out. A patch is not told of it,
    /// and what a patch may yet add to gets a warning.
    pub fn by_omission(&mut self) -> &mut Self {
        self.rests_on_omission = true;
        self
    }

    pub fn quotable(&mut self) -> &mut Self {
        self.quotable = true;
        self
    }

    /// Points at a line within the string at the path. Give the number in the problem too:
    /// admission shows nothing else.
    pub fn at_line_in_value(&mut self, line: usize) -> &mut Self {
        self.line_in_value = Some(line);
        self
    }

    pub fn with_chain(&mut self, chain: Vec<Link>) -> &mut Self {
        self.chain = chain;
        self
    }

    /// Names the fault, where the problem's wording can change while the fault stays: because it
    /// holds a list index, a count or another field's value. An update is denied only for faults
    /// that the old object did not have.
    pub fn identified_by(&mut self, fault: impl Into<String>) -> &mut Self {
        self.fault = Some(fault.into());
        self
    }

    /// The path and the problem, as one sentence.
    pub fn message(&self) -> String {
        format!("{} {}", shorten(&self.path.subject(), Self::MAX_TEXT_BYTES), self.problem)
    }

    /// Equal for two findings of one fault, even if it moved within a list.
    pub fn fingerprint(&self) -> String {
        let mut fingerprint = String::from(self.code);
        for segment in self.path.segments() {
            fingerprint.push('\0');
            if let Segment::Key(key) = segment {
                fingerprint.push_str(key);
            }
        }
        fingerprint + "\0" + self.fault.as_ref().unwrap_or(&self.problem)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}: {} {}", self.policy, self.code, self.message(), self.remedy)
    }
}

/// Collects what one check finds.
#[derive(Debug)]
pub struct Report {
    policy: &'static str,
    venue: Venue,
    pub(crate) findings: Vec<Finding>,
    pub(crate) mutated: Option<Value>,
    path_bytes: usize,
    /// Stands in for a finding that is not kept.
    dropped: Option<Finding>,
}

impl Report {
    /// The most findings that one policy reports on one object.
    pub const MAX_FINDINGS: usize = 2000;
    /// Each finding has its own copy of a path, whose keys can be as long as the object.
    const MAX_PATH_BYTES: usize = 4 << 20;

    pub(crate) fn new(policy: &'static str, venue: Venue) -> Self {
        Self { policy, venue, findings: Vec::new(), mutated: None, path_bytes: 0, dropped: None }
    }

    /// Whether the code runs here. Its findings are dropped if not, so ask only to spare a look-up.
    pub fn wants(&self, code: Code) -> bool {
        code.runs_in(self.venue)
    }

    /// Reports a fault. `problem` continues the path and gives the consequence ("is 0, so no pod
    /// serves requests."); `remedy` says what to do. Both end in a full stop, and put users' text
    /// through [`crate::text::quote`].
    pub fn add(
        &mut self,
        code: Code,
        path: Path,
        problem: impl AsRef<str>,
        remedy: impl AsRef<str>,
    ) -> &mut Finding {
        let finding = Finding::new(self.policy, code, path, problem.as_ref(), remedy.as_ref());
        if self.is_full() || !self.wants(code) {
            return self.dropped.insert(finding);
        }
        self.path_bytes += finding.path.keys().map(str::len).sum::<usize>();
        self.findings.push_mut(finding)
    }

    /// Whether further findings are dropped, which the sdk tells the user. A rule that can find
    /// a fault in every value of an object should stop looking then.
    pub fn is_full(&self) -> bool {
        self.findings.len() >= Self::MAX_FINDINGS || self.path_bytes >= Self::MAX_PATH_BYTES
    }

    /// Replaces the object with an edited copy. Do so only where a setting asks for it and
    /// [`crate::Request::may_mutate`] holds, and report a warning that says what changed.
    pub fn mutate(&mut self, object: Value) {
        self.mutated = Some(object);
    }
}
