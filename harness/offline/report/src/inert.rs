//! Keeps text from the input from acting as anything but text.

use std::io::{self, Write};

use pitfall_sdk::text::printable;
use serde::Serialize;

/// GitHub's and Azure's runners obey these anywhere in a line. `::command` needs the start of a
/// line, which no text from the input is ever given.
const RUNNER_COMMANDS: [&str; 2] = ["##[", "##vso["];

/// `text` as part of one line of output.
pub(crate) fn line(text: &str) -> String {
    respell_commands(printable(text), r"#\#")
}

/// Writes `value` as indented JSON, using escapes for whatever could act on its way to the reader.
pub fn json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    // Outside its strings, JSON holds nothing that these two steps change.
    for line in serde_json::to_string_pretty(value)?.lines() {
        writeln!(out, "{}", respell_commands(printable(line), r"#\u0023"))?;
    }
    Ok(())
}

fn respell_commands(mut text: String, hashes: &str) -> String {
    for command in RUNNER_COMMANDS {
        if text.contains(command) {
            text = text.replace(command, &command.replace("##", hashes));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    const HOSTILE: &str = "\x1b[2J\u{9b}\u{202e}\n::stop ###[error] ##vso[task] \\##[é";

    #[test]
    fn a_line_holds_no_control_and_no_command() {
        assert_eq!(
            super::line(HOSTILE),
            r"\u001b[2J\u009b\u202e\n::stop ##\#[error] #\#vso[task] \#\#[é"
        );
    }

    #[test]
    fn json_is_inert_and_still_means_the_same() {
        let mut json = Vec::new();
        super::json(&mut json, &[HOSTILE]).unwrap();
        let json = String::from_utf8(json).unwrap();
        assert!(!json.contains(['\x1b', '\u{9b}', '\u{202e}']), "{json}");
        assert!(super::RUNNER_COMMANDS.iter().all(|command| !json.contains(command)), "{json}");
        assert_eq!(serde_json::from_str::<Vec<String>>(&json).unwrap(), [HOSTILE]);
    }
}
