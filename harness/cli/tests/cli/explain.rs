use std::path::Path;

use crate::guest::{Ran, pitfall_in};

fn explain(arguments: &str, stdin: &str) -> Ran {
    pitfall_in(Path::new("."), &format!("explain {arguments}"), stdin)
}

#[test]
fn an_error_is_explained_from_arguments_or_standard_input() {
    let error = "--> invalid label selector: invalid label value";
    for ran in [explain(error, ""), explain("-", &format!("starting\n{error}\n"))] {
        assert_eq!(ran.code, 0, "{}", ran.stderr);
        for part in ["# selector-values: ", "## Cause", "## Confirm it", "## Fix"] {
            assert!(ran.stdout.contains(part), "{}", ran.stdout);
        }
    }
}

#[test]
fn a_code_is_explained_outside_the_repository() {
    let elsewhere = tempfile::tempdir().unwrap();
    let ran = pitfall_in(elsewhere.path(), "explain webhook-deadlock/self-blocking", "");
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    for part in ["## Cause", "kind: ValidatingWebhookConfiguration", "Corrected:", "## Remedy"] {
        assert!(ran.stdout.contains(part), "{}", ran.stdout);
    }
}

#[test]
fn the_name_of_a_file_is_not_taken_for_an_unknown_error() {
    let ran = explain("Cargo.toml", "");
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.contains("pitfall explain - < Cargo.toml"), "{}", ran.stderr);
}

#[test]
fn a_log_saved_by_powershell_is_read() {
    let log = "\u{feff}invalid label selector: invalid label value\r\n";
    let log: Vec<_> = log.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pitfall"));
    command.args(["explain", "-"]).write_stdin(log).assert().success();
}

#[test]
fn an_unknown_text_is_said_to_be_unknown_and_not_repeated() {
    let ran = explain("-", "password hunter2 was refused");
    assert_eq!(ran.code, 1);
    assert!(ran.stdout.starts_with("No known pitfall") && !ran.stdout.contains("hunter2"));
    assert_eq!(explain("-", " \n").code, 2);
}
