//! What the kubelet checks when it starts.

mod allocatable;
mod combinations;
mod eviction;
mod managers;
mod values;

use pitfall_node::Holds;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::config::{Setting, remedy_for};
use crate::reader::Reader;

pub fn check(config: &Setting, reader: Reader, sees_everything: Holds, report: &mut Report) {
    let mut checker = Checker { config, reader, sees_everything, report };
    values::check(&mut checker);
    combinations::check(&mut checker);
    eviction::check(&mut checker);
    allocatable::check(&mut checker);
    managers::check(&mut checker);
}

struct Checker<'a> {
    config: &'a Setting,
    reader: Reader,
    /// Whether a setting that is not written is not set.
    sees_everything: Holds,
    report: &'a mut Report,
}

impl Checker<'_> {
    /// Reports what stops the kubelet. `fault` continues the path, up to the consequence.
    fn fatal(&mut self, code: Code, setting: &Setting, fault: &str, remedy: &str) {
        self.fatal_if(Holds::Yes, code, setting, fault, remedy);
    }

    /// Like [`Self::fatal`], for a fault that something out of sight may make up for.
    fn fatal_if(&mut self, holds: Holds, code: Code, setting: &Setting, fault: &str, remedy: &str) {
        let is_template = setting.text().is_some_and(is_placeholder);
        let consequence = match (holds, self.reader) {
            (Holds::No, _) => return,
            _ if is_template => "may not start",
            (Holds::Yes, _) => "will not start",
            (Holds::Maybe, Reader::Operator(_)) => "may not start",
            (Holds::Maybe, Reader::Kubelet(_)) => "will not start unless a flag makes up for it",
        };
        let problem = format!("{fault}, so the kubelet {consequence}.");
        let remedy = remedy_for(setting.text(), remedy);
        (self.report.add(code, setting.path.clone(), problem, remedy))
            .certain_if(holds.is_certain() && !is_template);
    }

    /// Like [`Self::fatal_if`], for what kubelets before Kubernetes 1.`minor` put up with.
    fn fatal_since(
        &mut self,
        minor: u16,
        holds: Holds,
        code: Code,
        setting: &Setting,
        fault: &str,
        remedy: &str,
    ) {
        match self.reader.kubernetes_since(minor) {
            Holds::Maybe if holds.is_possible() => {
                let problem =
                    format!("{fault}, so from Kubernetes 1.{minor} the kubelet may not start.");
                self.report.add(code, setting.path.clone(), problem, remedy).certain_if(false);
            }
            is_enforced => self.fatal_if(holds.min(is_enforced), code, setting, fault, remedy),
        }
    }

    fn warn(&mut self, code: Code, setting: &Setting, problem: &str, remedy: &str) {
        self.report.add(code, setting.path.clone(), problem, remedy);
    }

    /// How sure a conclusion is that rests on `other`, or on its default if it is absent.
    fn resting_on(&self, other: Option<&Setting>) -> Holds {
        if other.is_some() { Holds::Yes } else { self.sees_everything }
    }
}

/// Advice for a name that is not among the valid ones.
fn one_of(name: &str, valid: &[&str]) -> String {
    match nearest(name, valid.iter().copied()) {
        Some(nearest) => format!("Did you mean {nearest}?"),
        None => format!("Use one of {}.", valid.join(", ")),
    }
}
