//! The mappings of EKS's aws-auth, as the authenticator reads them.

use pitfall_embedded::Lines;
use pitfall_sdk::Finding;
use pitfall_sdk::prelude::*;
use pitfall_yaml::Node;

/// One of the two lists in aws-auth.
#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    /// "role" or "user".
    pub subject: &'static str,
    pub arn_field: &'static str,
}

pub const KEYS: [Key; 2] = [
    Key { name: "mapRoles", subject: "role", arn_field: "rolearn" },
    Key { name: "mapUsers", subject: "user", arn_field: "userarn" },
];

/// The authenticator's own variables, which no earlier step fills in.
const VARIABLES: [&str; 5] = [
    "{{AccessKeyID}}",
    "{{AccountID}}",
    "{{EC2PrivateDNSName}}",
    "{{SessionName}}",
    "{{SessionNameRaw}}",
];

pub struct Mappings<'a> {
    pub key: Key,
    pub entries: &'a [Node<'a>],
    pub lines: Lines,
}

impl Key {
    pub fn path(self) -> Path {
        path!["data", self.name]
    }
}

impl Mappings<'_> {
    /// Reports a fault of `node`. `fault` continues "has, at line 3,".
    pub fn report<'r>(
        &self,
        report: &'r mut Report,
        code: Code,
        node: &Node,
        fault: &str,
        remedy: &str,
    ) -> &'r mut Finding {
        let line = self.lines.number_at(node.span.start());
        let problem = format!("has, at its line {line}, {fault}.");
        report.add(code, self.key.path(), problem, remedy).at_line_in_value(line)
    }
}

/// Go matches the keys of JSON in any case.
pub fn field<'n, 'a>(entry: &'n Node<'a>, name: &str) -> Option<&'n Node<'a>> {
    let mut fields = entry.entries().iter();
    fields.find(|field| field.key.eq_ignore_ascii_case(name)).map(|field| &field.node)
}

/// The authenticator takes these for an empty list, without parsing them.
pub fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "``" | "\"\"" | "''")
}

pub fn without_variables(text: &str) -> String {
    VARIABLES.iter().fold(text.into(), |text: String, variable| text.replace(variable, "x"))
}
