pub mod aws_auth_groups_not_a_list;
pub mod aws_auth_missing_arn;
pub mod aws_auth_role_path;
pub mod aws_auth_syntax;
pub mod corefile_forwards_to_itself;
pub mod corefile_no_upstream;
pub mod corefile_proxy;
pub mod corefile_repeated_plugin;
pub mod corefile_repeated_zone;
pub mod corefile_syntax;
pub mod invalid_file;
pub mod invalid_patch;

use pitfall_embedded::{Budget, Lines};
use pitfall_sdk::Finding;
use pitfall_sdk::prelude::*;

use crate::aws_auth::{self, Mappings};
use crate::corefile;

pub const SYSTEM_NAMESPACE: &str = "kube-system";
pub const COREDNS: &str = "coredns";
pub const AWS_AUTH: &str = "aws-auth";

pub fn check_corefile(
    request: &Request,
    cluster: &Cluster,
    budget: &Budget,
    report: &mut Report,
) -> Checked {
    let Some(text) = data(request, "Corefile")? else { return Ok(()) };
    budget.spend(text.len()).map_err(|_| budget.exceeded_at(&corefile_path()))?;
    let report = &mut CorefileReport { report, is_cluster_dns: is_system(request, COREDNS)? };
    match corefile::parse(&text) {
        Err(fault) => corefile_syntax::report(&fault, report),
        Ok(servers) => {
            corefile_repeated_zone::check(&servers, report);
            for server in &servers {
                corefile_repeated_plugin::check(server, report);
                corefile_no_upstream::check(server, report);
                corefile_proxy::check(server, report);
                corefile_forwards_to_itself::check(server, request, cluster, report)?;
            }
        }
    }
    Ok(())
}

pub fn check_aws_auth(
    request: &Request,
    venue: Venue,
    budget: &Budget,
    report: &mut Report,
) -> Checked {
    if !is_system(request, AWS_AUTH)? {
        return Ok(());
    }
    for key in aws_auth::KEYS {
        let text = data(request, key.name)?.unwrap_or_default();
        let Some(list) = aws_auth_syntax::check(key, &text, venue, budget, report)? else {
            continue;
        };
        let mappings = Mappings { key, entries: list.items(), lines: Lines::of(&text) };
        aws_auth_missing_arn::check(&mappings, report);
        aws_auth_groups_not_a_list::check(&mappings, report);
        aws_auth_role_path::check(&mappings, report);
    }
    Ok(())
}

/// Takes the findings on one Corefile.
pub struct CorefileReport<'a> {
    report: &'a mut Report,
    /// Of any other Corefile, it is not known what reads it and how.
    is_cluster_dns: bool,
}

impl CorefileReport<'_> {
    /// What follows from a Corefile that does not load.
    const REFUSED: &'static str = "Running CoreDNS pods keep the old file, and each new one exits";

    /// `fault` continues "has, at its line 3,". It names the fault too, wherever that moves.
    fn add(
        &mut self,
        code: Code,
        line: usize,
        fault: &str,
        result: &str,
        remedy: &str,
    ) -> &mut Finding {
        let problem = format!("has, at its line {line}, {fault}. {result}.");
        let finding = self.report.add(code, corefile_path(), problem, remedy);
        finding.at_line_in_value(line).identified_by(fault).certain_if(self.is_cluster_dns)
    }

    fn add_refused(&mut self, code: Code, line: usize, fault: &str, remedy: &str) {
        self.add(code, line, fault, Self::REFUSED, remedy);
    }
}

fn corefile_path() -> Path {
    path!["data", "Corefile"]
}

/// A file may leave its namespace to kubectl.
fn is_system(request: &Request, name: &str) -> Result<bool, Unreadable> {
    let metadata = request.object.metadata()?;
    Ok(metadata.name == name && matches!(metadata.namespace.as_str(), SYSTEM_NAMESPACE | ""))
}

/// A value of another type than a string is for the API server to refuse.
fn data(request: &Request, key: &str) -> Result<Option<String>, Unreadable> {
    if !request.object.json().contains(key) {
        return Ok(None);
    }
    Ok(match request.object.read_at(&path!["data", key])? {
        Lenient::Given(text) => Some(text),
        Lenient::Absent | Lenient::Unknown => None,
    })
}
