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
        // A full report drops the finding, so its text need not be made printable.
        let (problem, remedy) =
            if self.report.is_full() { ("", "") } else { (problem.as_ref(), remedy.as_ref()) };
        self.report.add(code, path, problem, remedy).certain_if(self.wants_pods)
    }
}
