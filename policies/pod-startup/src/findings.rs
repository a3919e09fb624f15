//! Where the rules put what they find.

use pitfall_sdk::Finding;
use pitfall_sdk::prelude::*;
use pitfall_workloads::Workload;

/// A report that denies nothing while no pod is wanted: scaling to zero is how people stop a fault.
pub struct Findings<'a> {
    report: &'a mut Report,
    wants_pods: bool,
}

impl<'a> Findings<'a> {
    pub fn new(report: &'a mut Report, workload: &Workload) -> Self {
        Self { report, wants_pods: workload.wants_pods() }
    }

    /// See [`Report::add`].
    pub fn add(
        &mut self,
        code: Code,
        path: Path,
        problem: impl AsRef<str>,
        remedy: impl AsRef<str>,
    ) -> &mut Finding {
        self.report.add(code, path, problem, remedy).certain_if(self.wants_pods)
    }
}
