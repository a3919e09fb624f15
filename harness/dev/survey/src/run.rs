//! What `pitfall check` says of every project, and the file that keeps it.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use pitfall_sdk::text::printable;
use serde::{Deserialize, Serialize};

use crate::projects::Project;

#[derive(Default, Serialize, Deserialize)]
pub struct Run {
    pub projects: Vec<Checked>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Checked {
    pub name: String,
    #[serde(flatten)]
    pub report: Report,
}

/// The parts of `pitfall check --format json` that a survey uses.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub objects: usize,
    pub findings: Vec<Finding>,
    pub errors: Vec<serde_json::Value>,
    pub units: Vec<Unit>,
}

#[derive(Serialize, Deserialize)]
pub struct Unit {
    pub rendered: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Finding {
    pub policy: String,
    pub code: String,
    pub level: Level,
    pub message: String,
    pub object: Object,
    pub file: Option<String>,
    pub line: Option<usize>,
    pub unit: Option<String>,
    pub fingerprint: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Deny,
    Warn,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Object {
    pub kind: String,
    pub name: Option<String>,
}

/// A finding, with the project that has it.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub project: &'a str,
    pub finding: &'a Finding,
}

impl Run {
    pub fn of(pitfall: &Path, projects: &[Project], policies: &[String]) -> Result<Self> {
        let pitfall = (pitfall.canonicalize())
            .with_context(|| format!("cannot find the command {}", pitfall.display()))?;
        let mut run = Self::default();
        for (done, project) in projects.iter().enumerate() {
            eprintln!("[{}/{}] {}", done + 1, projects.len(), project.name);
            let report = check(&pitfall, &project.path, policies)
                .with_context(|| format!("cannot check {}", project.name))?;
            run.projects.push(Checked { name: project.name.clone(), report });
        }
        Ok(run)
    }

    pub fn load(file: &Path) -> Result<Option<Self>> {
        let json = match std::fs::read(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.with_context(|| format!("cannot read {}", file.display()))?,
        };
        serde_json::from_slice(&json).with_context(|| format!("{} is no saved run", file.display()))
    }

    pub fn save(&self, file: &Path) -> Result<()> {
        let json = serde_json::to_vec_pretty(self)?;
        (file.parent().map_or(Ok(()), std::fs::create_dir_all))
            .and_then(|()| std::fs::write(file, json))
            .with_context(|| format!("cannot write {}", file.display()))
    }

    /// With the findings of these policies only, or with all if none is named.
    pub fn of_policies(mut self, policies: &[String]) -> Self {
        if !policies.is_empty() {
            for project in &mut self.projects {
                project.report.findings.retain(|finding| policies.contains(&finding.policy));
            }
        }
        self
    }

    pub fn findings(&self) -> impl Iterator<Item = Found<'_>> {
        self.projects.iter().flat_map(Checked::findings)
    }
}

impl Checked {
    pub fn findings(&self) -> impl Iterator<Item = Found<'_>> {
        self.report.findings.iter().map(|finding| Found { project: &self.name, finding })
    }
}

impl Finding {
    pub fn full_code(&self) -> String {
        format!("{}/{}", self.policy, self.code)
    }
}

impl std::fmt::Display for Found<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Finding { level, message, object, file, line, unit, .. } = self.finding;
        let level = match level {
            Level::Deny => "error",
            Level::Warn => "warning",
        };
        writeln!(out, "{level}[{}]: {}", self.finding.full_code(), printable(message))?;

        let mut place = format!("{}: {}", self.project, file.as_deref().unwrap_or("no file"));
        if let Some(line) = line {
            place += &format!(":{line}");
        }
        place += &format!(", in {} {}", object.kind, object.name.as_deref().unwrap_or("(unnamed)"));
        if let Some(unit) = unit {
            place += &format!(", rendered from {unit}");
        }
        writeln!(out, "    {}", printable(&place))
    }
}

/// Runs in the project's folder, so that findings name files alike wherever it lies.
fn check(pitfall: &Path, project: &Path, policies: &[String]) -> Result<Report> {
    let mut command = Command::new(pitfall);
    command.args(["check", "--format", "json", "--skip-non-manifests"]);
    for policy in policies {
        command.args(["--policy", policy]);
    }
    match (project.parent(), project.file_name()) {
        (Some(folder), Some(file)) if project.is_file() => {
            command.current_dir(folder).arg("--").arg(file)
        }
        _ => command.current_dir(project).arg("."),
    };
    let output = command.output().with_context(|| format!("cannot run {}", pitfall.display()))?;
    // Findings and unreadable files set the exit code too, and both come with a report.
    serde_json::from_slice(&output.stdout).map_err(|error| {
        let said = String::from_utf8_lossy(&output.stderr);
        anyhow!("pitfall gave no report ({error}), and ended with {}\n{said}", output.status)
    })
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// A run from lines of `PROJECT POLICY/CODE LEVEL NAME`.
    pub fn run_with(lines: &[impl AsRef<str>]) -> Run {
        let mut run = Run::default();
        for line in lines {
            let words: Vec<_> = line.as_ref().split([' ', '/']).collect();
            let [project, policy, code, level, name] = words[..] else { panic!("{words:?}") };
            if run.projects.last().is_none_or(|last| last.name != project) {
                run.projects.push(Checked { name: project.into(), report: Report::default() });
            }
            let report = &mut run.projects.last_mut().unwrap().report;
            report.objects += 1;
            let finding = serde_json::json!({
                "policy": policy, "code": code, "level": level, "message": "It breaks.",
                "object": {"kind": "Service", "name": name}, "file": "a.yaml", "line": 3,
                "fingerprint": format!("{policy}{code}{name}"),
            });
            report.findings.push(serde_json::from_value(finding).unwrap());
        }
        run
    }

    #[test]
    fn a_saved_run_reads_back_and_can_be_narrowed() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new/run.json");
        assert!(Run::load(&file).unwrap().is_none());

        run_with(&["shop ports/unknown deny web", "shop units/tiny warn db"]).save(&file).unwrap();
        let run = Run::load(&file).unwrap().unwrap().of_policies(&["units".into()]);
        let told: Vec<_> = run.findings().map(|found| found.to_string()).collect();
        assert_eq!(told, ["warning[units/tiny]: It breaks.\n    shop: a.yaml:3, in Service db\n"]);
    }

    #[test]
    fn another_file_is_no_saved_run() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "{}").unwrap();
        let error = Run::load(file.path()).err().unwrap().to_string();
        assert!(error.ends_with(" is no saved run"), "{error}");
    }

    #[test]
    fn a_name_cannot_steer_the_terminal() {
        let run = run_with(&["shop ports/unknown deny \u{1b}[2J"]);
        let told = run.findings().next().unwrap().to_string();
        assert!(told.ends_with("in Service \\u001b[2J\n"), "{told}");
    }
}
