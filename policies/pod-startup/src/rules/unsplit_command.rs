use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::findings::Findings;
use crate::handler::handlers;
use crate::pod::Pod;
use crate::syntax::shell::is_shell;
use crate::syntax::variables::references;
use crate::view::Word;

pub const CODE: Code = Code::deny(
    "unsplit-command",
    "The first element of a command has white space in it, and nothing splits it.",
)
.evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    if pod.is_for_windows() {
        return;
    }
    for container in &pod.containers {
        let mut add = |program: &str, owner: Path, consequence: &str, is_essential: bool| {
            // The command itself is not quoted, as it may hold a password.
            findings
                .add(
                    CODE,
                    owner.join(&path!["command", 0]),
                    format!(
                        "has white space in it and is taken whole as a file name, so {consequence}."
                    ),
                    "Give each word an element of its own, or write [sh, -c, \"...\"].",
                )
                .certain_if(is_essential && is_command_line(program))
                .identified_by(quote(&container.name));
        };
        if let Some(program) = unsplit_program(pod, &container.command) {
            add(program, container.path.clone(), "the container cannot start", true);
        }
        for handler in handlers(container) {
            if let Some(program) = unsplit_program(pod, &handler.action.exec.command) {
                let owner = handler.path().at("exec");
                add(program, owner, handler.consequence(), handler.is_essential(pod));
            }
        }
    }
}

fn unsplit_program<'a>(pod: &Pod, command: &'a [Word]) -> Option<&'a str> {
    let program = command.first()?.as_str();
    let (first_word, _) = program.split_once(char::is_whitespace)?;
    // A Windows pod need not say that it is one, and its runtime does split a command.
    let lower_case = first_word.to_ascii_lowercase();
    let is_for_windows = first_word.contains('\\')
        || [".bat", ".cmd", ".exe", ".ps1"].iter().any(|ending| lower_case.ends_with(ending))
        || matches!(&*lower_case, "cmd" | "powershell")
        || lower_case.starts_with("c:/");
    let is_filled_in = references(program).next().is_some()
        || (pod.is_from_file && (is_placeholder(first_word) || program.starts_with('<')));
    (!is_for_windows && !is_filled_in).then_some(program)
}

/// If not, it may be a path with a space in it.
fn is_command_line(program: &str) -> bool {
    let mut words = program.split_whitespace();
    words.next().is_some_and(is_shell) || words.any(|word| word.len() > 1 && word.starts_with('-'))
}
