//! Saying what was proved, what failed and what was not tried.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

#[derive(Default)]
pub struct Report {
    part: Cell<&'static str>,
    passed: Cell<usize>,
    failed: RefCell<Vec<String>>,
    not_run: RefCell<Vec<String>>,
}

impl Report {
    /// Runs a group of steps, and says whether it got to its end.
    pub fn part(&self, title: &'static str, steps: impl FnOnce() -> Result<()>) -> bool {
        println!("\n{title}");
        self.part.set(title);
        steps().map_err(|error| self.fail("the remaining steps", &error)).is_ok()
    }

    /// Proves one claim, and prints the evidence that `proof` returns.
    pub fn step<T: Display>(&self, claim: &str, proof: impl FnOnce() -> Result<T>) -> bool {
        let evidence = proof().map_err(|error| self.fail(claim, &error));
        if let Ok(evidence) = &evidence {
            self.passed.set(self.passed.get() + 1);
            print("ok", claim, &evidence.to_string());
        }
        evidence.is_ok()
    }

    /// A step without which the rest of its part makes no sense.
    pub fn require<T: Display>(
        &self,
        claim: &str,
        proof: impl FnOnce() -> Result<T>,
    ) -> Result<()> {
        self.step(claim, proof).then_some(()).ok_or_else(|| anyhow!("they need the one above"))
    }

    pub fn not_run(&self, what: &str, why: &str) {
        self.not_run.borrow_mut().push(format!("{what}: {why}"));
    }

    pub fn finish(&self) -> ExitCode {
        let (failed, not_run) = (self.failed.borrow(), self.not_run.borrow());
        println!("\n{} steps passed, {} failed.", self.passed.get(), failed.len());
        failed.iter().for_each(|step| println!("FAILED   {step}"));
        not_run.iter().for_each(|part| println!("NOT RUN  {part}"));
        if failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn fail(&self, claim: &str, error: &anyhow::Error) {
        self.failed.borrow_mut().push(format!("{}: {claim}", self.part.get()));
        print("FAILED", claim, &format!("{error:#}"));
    }
}

fn print(result: &str, claim: &str, details: &str) {
    println!("  {result:<6} {claim}");
    details.lines().for_each(|line| println!("           | {line}"));
}
