use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;
use crate::syntax::shell::{is_script_option, is_shell};

pub const CODE: Code = Code::warn(
    "shell-syntax-in-args",
    "An argument has quotes or a line continuation, and no shell reads it.",
)
.evidence(Evidence::FromReports);

pub fn check(pod: &Pod, findings: &mut Findings) {
    if pod.is_for_windows() {
        return;
    }
    for container in &pod.containers {
        // Without `command`, the arguments go to the image's entrypoint, which may be a script.
        let ending = match container.command.is_empty() {
            true => ", unless the image's entrypoint passes it to a shell",
            false => ", as no shell reads it",
        };
        let unread = container
            .arguments()
            .take_while(|argument| !is_shell(argument.text) && !is_script_option(argument.text));
        for argument in unread {
            let (problem, remedy) = if let Some(flag) = flag_with_quoted_value(argument.text) {
                (
                    format!(
                        "has quotes around the value of {}, so the program gets them as part of \
                         the value{ending}.",
                        quote(flag)
                    ),
                    "Remove the quotes: an element is one argument, even with spaces in it.",
                )
            } else if ends_in_continuation(argument.text) {
                (
                    format!("ends in a backslash, so the program gets it too{ending}."),
                    "Remove the backslash.",
                )
            } else {
                continue;
            };
            let path = container.path.join(&path![argument.list, argument.index]);
            findings.add(CODE, path, problem, remedy);
        }
    }
}

/// The flag of `--flag="value"`.
fn flag_with_quoted_value(argument: &str) -> Option<&str> {
    let (flag, value) = argument.split_once('=')?;
    let is_flag = flag.starts_with('-') && !flag.contains(char::is_whitespace);
    // With more quotes inside, they belong to the value's own syntax: `"a","b"`.
    let is_wrapped_in = |mark| {
        let inner = value.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
        inner.is_some_and(|inner| !inner.contains(mark))
    };
    // Go's pflag reads a list as CSV, in which this is how to write one empty item.
    let may_be_csv = value == "\"\"";
    (is_flag && !may_be_csv && ["\"", "'", "\\\""].into_iter().any(is_wrapped_in)).then_some(flag)
}

fn ends_in_continuation(argument: &str) -> bool {
    argument == "\\" || (argument.starts_with('-') && argument.ends_with(" \\"))
}
