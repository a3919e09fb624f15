use pitfall_sdk::prelude::*;

use crate::reader::{Reader, readers_of};
use crate::secret::{Secret, Stored};

pub const CODE: Code = Code::warn(
    "trailing-newline",
    "A value of one line ends in a newline, and a pod takes it as a variable.",
)
.only_in(super::FILES)
.evidence(Evidence::FromReports);

pub fn check(
    secret: &Secret,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    for value in secret.values.iter().filter(|value| is_line_with_newline(value)) {
        let readers = readers_of(&secret.name, &value.key, &cluster.neighbours::<Reader>(request)?);
        let Some((reader, used)) = readers.iter().find(|(reader, _)| !reader.is_partial()) else {
            continue;
        };
        let problem = format!(
            "ends in a newline, which {reader} gets as a part of the variable, so a login or a \
             request that uses it is likely to fail."
        );
        let remedy = match value.is_plain {
            true => "Write it on the line of its key, or after `|-`.",
            false => "Encode it with `printf %s` in place of `echo`, or move it to stringData.",
        };
        report.add(CODE, value.path(), problem, remedy).related(
            reader,
            used.path.clone(),
            "takes it as a variable",
        );
    }
    Ok(())
}

fn is_line_with_newline(value: &Stored) -> bool {
    let Some(line) = value.text().and_then(|text| text.strip_suffix('\n')) else { return false };
    let line = line.strip_suffix('\r').unwrap_or(line);
    !line.trim().is_empty() && !line.contains(char::is_control) && !is_document(line)
}

/// Whoever parses JSON, YAML, XML or PEM passes over a last newline.
fn is_document(line: &str) -> bool {
    let is_wrapped =
        matches!(line.trim().as_bytes(), [b'{', .., b'}'] | [b'[', .., b']'] | [b'<', .., b'>']);
    is_wrapped || line.starts_with("- ") || line.contains(": ") || line.starts_with("-----BEGIN ")
}
