//! From Kubewarden's `validate` payload to its answer.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use crate::cluster::{Before, Lookup, Source, Sourced, Unavailable};
use crate::declaration::{NOT_CHECKED, Venue};
use crate::request::AdmissionRequest;
use crate::view::{self, Raw, Unreadable};
use crate::{
    Api, Cluster, Configured, Declaration, Finding, Level, Metadata, Object, Path, Request,
};

/// The API server cuts longer warnings once a response has many.
pub const MAX_WARNING_BYTES: usize = 256;
/// Past this total, the API server drops warnings.
pub const MAX_WARNINGS_BYTES: usize = 4096;
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// Room for the line that counts what did not fit.
const OVERFLOW_LINE_BYTES: usize = 128;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    pub accepted: bool,
    /// The denials, one to a line.
    pub message: Option<String>,
    /// The HTTP status of a refusal.
    pub code: Option<u16>,
    pub warnings: Vec<String>,
    pub mutated: Option<Value>,
}

#[derive(Deserialize)]
struct Payload<'a> {
    #[serde(borrow)]
    request: AdmissionRequest<'a>,
    #[serde(borrow)]
    settings: Option<Raw<'a>>,
}

pub(crate) fn respond(
    declaration: &Declaration,
    configure: fn(&str) -> Result<Configured, String>,
    payload: &[u8],
    source: &dyn Source,
) -> Verdict {
    let (request, settings) = read_payload(payload);
    let policy = match configure(settings) {
        Ok(policy) => policy,
        Err(error) => return Verdict::of_invalid_settings(declaration.id, &error),
    };
    let request = match request {
        Ok(request) => request,
        Err(error) => return Verdict::of_unreadable(&policy, error),
    };
    let judgement = policy.judge(&request, &Cluster::new(&AtAdmission(source)));
    let mut findings = judgement.findings;
    findings.extend(judgement.gaps.iter().map(|gap| policy.not_checked(gap)));
    Verdict::of(findings, &request, judgement.mutated)
}

/// The request, and the settings as JSON. Those decide what becomes of an unreadable request.
pub(crate) fn read_payload(payload: &[u8]) -> (Result<Request<'_>, Unreadable>, &str) {
    let payload = str::from_utf8(payload).unwrap_or_default();
    // The objects are outlined when a policy reads them, which for the old one is seldom.
    let (request, settings) = match Object::new(payload).read_whole::<Payload>() {
        Ok(payload) => (Ok(Request::from(payload.request)), payload.settings.map(Raw::get)),
        Err(error) => {
            let fields = view::fields_of(payload).unwrap_or_default();
            (Err(error), fields.get("settings").map(|raw| raw.get()))
        }
    };
    (request, settings.unwrap_or("{}"))
}

/// Whatever answers a module's look-ups, its codes are those of admission.
struct AtAdmission<'a>(&'a dyn Source);

impl Source for AtAdmission<'_> {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        self.0.list(lookup)
    }

    fn objects(
        &self,
        lookup: &Lookup,
        namespace: Option<&str>,
    ) -> Result<Vec<Sourced<'_>>, Unavailable> {
        self.0.objects(lookup, namespace)
    }

    fn is_complete(&self) -> bool {
        self.0.is_complete()
    }

    fn before(&self, api: Api, metadata: &Metadata) -> Before<'_> {
        self.0.before(api, metadata)
    }

    fn venue(&self) -> Venue {
        Venue::Admission
    }
}

impl Verdict {
    pub(crate) fn of(findings: Vec<Finding>, request: &Request, mutated: Option<Value>) -> Self {
        if request.user.is_empty() {
            Self::for_audit(findings)
        } else {
            Self::new(&findings, mutated)
        }
    }

    /// Hosts validate settings first, but one that does not should not cause an outage.
    pub(crate) fn of_invalid_settings(policy: &'static str, error: &str) -> Self {
        let problem =
            format!("was not checked, because the policy's settings are invalid ({error}).");
        let remedy = "Correct the settings.";
        Self::new(&[Finding::new(policy, NOT_CHECKED, Path::default(), &problem, remedy)], None)
    }

    pub(crate) fn of_unreadable(policy: &Configured, error: Unreadable) -> Self {
        Self::new(&[policy.unreadable(error)], None)
    }

    /// Kubewarden's scanner drops warnings, and lists code 500 as an error instead of a failure.
    fn for_audit(mut findings: Vec<Finding>) -> Self {
        findings.iter_mut().for_each(|finding| finding.level = Level::Deny);
        let mut verdict = Self::new(&findings, None);
        if findings.iter().all(|finding| finding.code == NOT_CHECKED.name) {
            verdict.code = verdict.code.and(Some(500));
        }
        verdict
    }

    fn new(findings: &[Finding], mutated: Option<Value>) -> Self {
        let denials = lines(findings, Level::Deny, MAX_MESSAGE_BYTES, |f| vec![f.to_string()]);
        let accepted = denials.is_empty();
        Self {
            accepted,
            message: (!accepted).then(|| denials.join("\n")),
            code: (!accepted).then_some(400),
            warnings: lines(findings, Level::Warn, MAX_WARNINGS_BYTES, warnings),
            mutated: mutated.filter(|_| accepted),
        }
    }
}

/// The findings of one level, as far as they fit in `budget` bytes, then a count of the rest.
fn lines(
    findings: &[Finding],
    level: Level,
    budget: usize,
    render: fn(&Finding) -> Vec<String>,
) -> Vec<String> {
    let mut findings = findings.iter().filter(|finding| finding.level == level);
    let (mut lines, mut used) = (Vec::new(), OVERFLOW_LINE_BYTES);
    while let Some(finding) = findings.next() {
        let rendered = render(finding);
        used += rendered.iter().map(|line| line.len() + 1).sum::<usize>();
        if used > budget && !lines.is_empty() {
            let more = 1 + findings.count();
            lines.push(format!("{}: and {more} more; `pitfall check` lists all.", finding.policy));
            break;
        }
        lines.extend(rendered);
    }
    lines
}

/// A finding as warnings: one if it fits, else the problem and then the remedy, each wrapped.
fn warnings(finding: &Finding) -> Vec<String> {
    let whole = finding.to_string();
    if whole.len() <= MAX_WARNING_BYTES {
        return vec![whole];
    }
    let name = format!("{}/{}", finding.policy, finding.code);
    let mut warnings = Vec::new();
    for (mut label, text) in [("", &finding.message()), (" (fix)", &finding.remedy)] {
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let prefix = format!("{name}{label}: ");
            let (line, next) = split_line(rest, MAX_WARNING_BYTES.saturating_sub(prefix.len()));
            warnings.push(prefix + line);
            (label, rest) = (" (cont.)", next);
        }
    }
    warnings
}

/// Splits off at most `width` bytes: after a sentence if one ends late enough, else after a word.
fn split_line(text: &str, width: usize) -> (&str, &str) {
    if text.len() <= width {
        return (text, "");
    }
    let head = &text[..text.floor_char_boundary(width.max(char::MAX_LEN_UTF8))];
    let late = |end: &usize| *end > width / 3;
    let end = (head.rfind(". ").map(|stop| stop + 1).filter(late))
        .or_else(|| head.rfind(' ').filter(late))
        .unwrap_or(head.len());
    (&text[..end], text[end..].trim_start())
}

/// The finding codes in a response's message and warnings, without their policy.
pub fn codes_in<'a>(texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    (texts.into_iter().flat_map(str::lines))
        .filter_map(|line| line.split_once(": ")?.0.split_once('/'))
        .filter(|(policy, code)| is_name(policy) && is_name(code))
        .map(|(_, code)| code)
        .collect()
}
