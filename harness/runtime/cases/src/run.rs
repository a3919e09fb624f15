//! Holding a module to a case.

use std::collections::BTreeSet;

use pitfall_host::{AdmissionRequest, AdmissionResponse, Limits, Module};

use crate::{Case, Check, Error, Trial, Verdict, snapshot};

/// What came of running a case.
#[derive(Debug, Default)]
pub struct Outcome {
    /// Why it failed; nothing if it passed. One may span several lines.
    pub problems: Vec<String>,
    /// Whether its snapshot was rewritten.
    pub blessed: bool,
}

impl Case {
    /// Runs every check, and compares the responses with the snapshot.
    pub fn run(&self, module: &Module, limits: Limits) -> Result<Outcome, Error> {
        let (responses, mut problems) = self.judge(module, limits);
        if problems.is_empty() {
            problems.extend(snapshot::difference(&self.folder, &responses)?);
        }
        Ok(Outcome { problems, blessed: false })
    }

    /// Runs every check and, only if all get their verdicts, makes the responses the snapshot.
    pub fn bless(&self, module: &Module, limits: Limits) -> Result<Outcome, Error> {
        let (responses, problems) = self.judge(module, limits);
        let blessed =
            problems.is_empty() && snapshot::difference(&self.folder, &responses)?.is_some();
        if blessed {
            snapshot::write(&self.folder, &responses)?;
        }
        Ok(Outcome { problems, blessed })
    }

    /// The text of the responses, and what is wrong with them.
    fn judge(&self, module: &Module, limits: Limits) -> (String, Vec<String>) {
        let (mut sections, mut problems) = (Vec::new(), Vec::new());
        for (index, trial) in self.trials.iter().enumerate() {
            let problem = match trial.responses(module, limits) {
                Ok(responses) => {
                    let text = snapshot::responses(trial, &responses);
                    sections.push(snapshot::section(trial, &text));
                    mismatch(&trial.check, &responses).map(|problem| format!("{problem}\n{text}"))
                }
                Err(problem) => Some(problem),
            };
            problems.extend(problem.map(|text| format!("checks[{index}] ({trial}): {text}")));
        }
        (sections.join("\n"), problems)
    }
}

impl Trial {
    /// What `module` answers to each request. A module that fails, or that oversteps its
    /// metadata, is an error here, so that it cannot pass for a denial.
    pub fn responses(
        &self,
        module: &Module,
        limits: Limits,
    ) -> Result<Vec<AdmissionResponse>, String> {
        (module.validate_settings(&self.settings, limits))
            .map_err(|failure| format!("the module failed on its settings: {failure}"))?
            .map_err(|reason| format!("the module refused its settings: {reason}"))?;
        let sandbox = self.sandbox(module, limits);
        let respond = |request: &AdmissionRequest| {
            let subject = snapshot::subject(request);
            let call = module.validate(request, &self.settings, &sandbox);
            if let Some(kind) = call.undeclared_lookups(module).next() {
                return Err(format!("the module looked up {kind}, which its metadata lacks"));
            }
            let response = call
                .result
                .map_err(|failure| format!("the module failed on {subject}: {failure}"))?;
            if response.patch.is_some() && module.metadata().is_some_and(|it| !it.mutating) {
                return Err(format!(
                    "the module changed {subject}, but its metadata is not mutating"
                ));
            }
            Ok(response)
        };
        self.requests.iter().map(respond).collect()
    }
}

/// The finding codes in the messages and warnings of `responses`.
pub fn codes(responses: &[AdmissionResponse]) -> BTreeSet<String> {
    let texts = responses.iter().flat_map(|response| {
        response.message().into_iter().chain(response.warnings.iter().map(String::as_str))
    });
    pitfall_sdk::verdict::codes_in(texts).into_iter().map(String::from).collect()
}

fn mismatch(check: &Check, responses: &[AdmissionResponse]) -> Option<String> {
    let verdict = Verdict::of_all(responses);
    let (expected, got) = ((check.verdict, &check.codes), (verdict, &codes(responses)));
    let describe = |(verdict, codes): (Verdict, &BTreeSet<String>)| match codes.is_empty() {
        true => verdict.to_string(),
        false => format!("{verdict} {}", code_list(codes)),
    };
    (expected != got).then(|| format!("expected {}, got {}", describe(expected), describe(got)))
}

/// Codes as `case.yaml` lists them.
fn code_list(codes: &BTreeSet<String>) -> String {
    format!("[{}]", Vec::from_iter(codes.iter().map(String::as_str)).join(", "))
}
