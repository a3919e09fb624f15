use std::process::{Command, Stdio};

use serde_json::json;

use super::{Repository, assert_holds, bad, good, json, labelled};

const FORMATS: [&str; 6] = ["text", "json", "sarif", "github", "gitlab", "markdown"];

/// The message and the remedy of the first finding, whose wording is the policy's own.
fn wording(repository: &Repository) -> [String; 2] {
    let report = json(&repository.check(". --format json"));
    ["message", "remedy"].map(|key| report["findings"][0][key].as_str().unwrap().to_owned())
}

fn pitfall(repository: &Repository, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pitfall"));
    command.current_dir(repository.path("")).args(arguments.split(' ')).env_remove("NO_COLOR");
    command
}

#[test]
fn text_reads_like_rustc() {
    let repository = Repository::with(&[("a.yaml", &bad())]);
    let [message, remedy] = wording(&repository);
    let expected = format!(
        "\
error[selector-values/not-a-string]: {message}
 --> a.yaml:6:8
  |
6 |     a: on
  |        ^^
  |
  = note: in Widget w
  = help: {remedy}

Checked 1 object in 1 file: 1 denial.
`pitfall check --fix` may mend 1 finding.
Run `pitfall explain selector-values/not-a-string` to learn more.
"
    );
    assert_eq!(repository.check(".").stdout, expected);
}

#[test]
fn a_line_that_is_cut_short_keeps_its_true_column() {
    let before =
        format!("{{apiVersion: v1, kind: W, z: {}, metadata: {{labels: {{a: ", "z".repeat(500));
    let repository = Repository::with(&[("a.yaml", &format!("{before}on}}}}}}"))]);
    let text = repository.check(".").stdout;
    assert_holds(&text, &format!("\n --> a.yaml:1:{}\n  |\n1 | ...z", before.len() + 1));
    assert_holds(&text, "^^\n  |\n  = note: ");
    let column = |part| text.lines().find_map(|line| line.find(part));
    assert_eq!(column("^^").unwrap(), column("on}}}").unwrap(), "{text}");
}

#[test]
fn json_has_exactly_the_documented_fields() {
    let repository = Repository::with(&[("a.yaml", &bad()), ("b.yaml", "\n\napiVersion: b: c")]);
    let [message, remedy] = wording(&repository);
    let report = json(&repository.check(". --format json"));
    assert!(message.starts_with("metadata.labels.a is "), "{message}");
    let expected = json!({
        "objects": 1,
        "findings": [{
            "policy": "selector-values", "code": "not-a-string", "level": "deny",
            "path": "metadata.labels.a", "message": message, "remedy": remedy,
            "object": {"apiVersion": "example.com/v1", "kind": "Widget", "namespace": null, "name": "w"},
            "file": "a.yaml", "line": 6, "column": 8, "related": [], "unit": null, "sharedWith": [],
            "fingerprint": report["findings"][0]["fingerprint"].as_str().unwrap(),
        }],
        "skipped": [],
        "units": [],
        "errors": [{"file": "b.yaml", "line": 3, "message": report["errors"][0]["message"]}],
    });
    assert_eq!(report, expected);
}

#[test]
fn sarif_has_rules_places_and_failures() {
    let repository = Repository::with(&[("my app/é.yaml", &bad()), ("good.yaml", &good())]);
    let log = json(&repository.check(". missing.yaml --format sarif"));
    let run = &log["runs"][0];
    let result = &run["results"][0];
    let rules = run["tool"]["driver"]["rules"].as_array().unwrap();
    assert_eq!(rules.iter().filter(|rule| rule["id"] == result["ruleId"]).count(), 1);
    let explained: Vec<_> =
        rules.iter().filter_map(|rule| rule["help"]["markdown"].as_str()).collect();
    let [page] = explained[..] else { panic!("one rule has a result: {explained:?}") };
    assert!(page.starts_with("# selector-values/not-a-string\n") && page.contains("## Remedy"));
    assert_eq!((&log["version"], &result["level"]), (&json!("2.1.0"), &json!("error")));
    assert_eq!(
        result["locations"][0]["physicalLocation"],
        json!({
            "artifactLocation": {"uri": "my%20app/%C3%A9.yaml"},
            "region": {"startLine": 6, "startColumn": 8, "endColumn": 10},
        })
    );
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);
    assert_eq!(run["invocations"][0]["toolExecutionNotifications"][0]["level"], "error");

    let clean = json(&repository.check("good.yaml --format sarif"));
    assert_eq!(clean["runs"][0]["results"], json!([]));
    assert_eq!(clean["runs"][0]["invocations"][0]["executionSuccessful"], true);
}

#[test]
fn github_gets_one_annotation_for_each_finding() {
    let repository = Repository::with(&[("a,100%.yaml", &bad())]);
    let [message, remedy] = wording(&repository);
    let expected = format!(
        "::error file=a%2C100%25.yaml,line=6,col=8,endColumn=10,\
         title=selector-values/not-a-string::Widget w: {message} {remedy}\n\
         Checked 1 object in 1 file: 1 denial.\n"
    );
    assert_eq!(repository.check(". --format github").stdout, expected);
}

#[test]
fn gitlab_gets_the_findings_and_the_job_log_the_rest() {
    let repository = Repository::with(&[("a.yaml", &bad())]);
    let [message, remedy] = wording(&repository);
    let fingerprint = &json(&repository.check(". --format json"))["findings"][0]["fingerprint"];
    let ran = repository.check(". missing.yaml --format gitlab");
    let expected = json!([{
        "check_name": "selector-values/not-a-string",
        "description": format!("Widget w: {message} {remedy}"),
        "fingerprint": fingerprint,
        "severity": "critical",
        "location": {"path": "a.yaml", "lines": {"begin": 6}},
    }]);
    assert_eq!((ran.code, json(&ran)), (2, expected));
    assert_holds(&ran.stderr, "error: missing.yaml: cannot read");
    assert_holds(&ran.stderr, "1 denial, 1 input error.");
    repository.write("a.yaml", good());
    assert_eq!(json(&repository.check(". --format gitlab")), json!([]));
}

#[test]
fn markdown_gives_the_verdict_and_then_a_list() {
    let repository = Repository::with(&[("a.yaml", &bad()), ("values.yaml", "a: b")]);
    let [message, remedy] = wording(&repository);
    let expected = format!(
        "\
## Pitfall

Checked 1 object in 1 file: 1 denial.

### Denials

- **selector-values/not-a-string** in `Widget w`, at `a.yaml:6`
  - Problem: `{message}`
  - Remedy: `{remedy}`

### Notes

- `Skipped 1 document that is not a Kubernetes object.`
"
    );
    assert_eq!(repository.check(". --format markdown").stdout, expected);
}

#[cfg(unix)]
#[test]
fn in_markdown_text_from_the_input_is_only_ever_code() {
    use pulldown_cmark::{Event, Options, Parser};
    const MARKUP: &str = "`` @ZZ ` <b>ZZ [ZZ](ZZ) | *ZZ* #1 ZZ`";
    let manifest = bad()
        .replace("name: w", &format!("name: '{MARKUP}'"))
        .replace(" a: on", &format!(" '{MARKUP}': on"));
    let repository = Repository::with(&[
        (&format!("{MARKUP}.yaml"), &manifest),
        (&format!("{MARKUP}\n\n# ZZ.yaml"), "apiVersion: ["),
    ]);
    let markdown = repository.check(". --format markdown").stdout;
    let mut code = String::new();
    for event in Parser::new_ext(&markdown, Options::all()) {
        match event {
            Event::Code(text) => code += &text,
            other => assert!(!format!("{other:?}").contains("ZZ"), "{other:?} in {markdown}"),
        }
    }
    assert_holds(&code, &format!("Widget {MARKUP}{MARKUP}.yaml:6"));
}

#[test]
fn a_forge_gets_paths_from_the_root_of_the_repository() {
    let repository = Repository::with(&[
        ("own/.git/HEAD", ""),
        ("own/apps/a.yaml", &bad()),
        ("own/apps/b.yaml", "apiVersion: ["),
        ("own/docs/x", ""),
    ]);
    let absolute = repository.path("own/apps").display().to_string();
    for format in ["github", "sarif", "gitlab", "markdown"] {
        let from_root = repository.check_in("own", &format!(". --format {format}"));
        assert_holds(&from_root.stdout, "apps/a.yaml");
        for (folder, path) in
            [("own/apps", "."), ("own/docs", "../apps"), ("", "own"), ("own", &absolute)]
        {
            let ran = repository.check_in(folder, &format!("{path} --format {format}"));
            assert_eq!((&ran.stdout, &ran.stderr), (&from_root.stdout, &from_root.stderr));
        }
    }
}

#[test]
fn without_git_a_job_says_where_the_root_is() {
    let repository = Repository::with(&[("apps/a.yaml", &bad())]);
    for variable in ["GITHUB_WORKSPACE", "CI_PROJECT_DIR"] {
        let mut command = pitfall(&repository, "check . --format github");
        command.current_dir(repository.path("apps")).env(variable, repository.path(""));
        assert!(command.output().unwrap().stdout.starts_with(b"::error file=apps/a.yaml,"));
    }
}

#[cfg(unix)]
#[test]
fn text_from_the_input_stays_text() {
    let escaped = r#""\e[2J\u009b\u202e\r\n::stop-commands::x ##[error] ##vso[x] [a](b)""#;
    let manifest = format!(
        "apiVersion: example.com/v1\nkind: {escaped}\nmetadata:\n  name: {escaped}\n  \
         labels: {{{escaped}: on, a: on}} # \u{202e} ##[error]\n"
    );
    let name = "\x1b[2J\n::stop-commands::##[x]";
    let repository = Repository::with(&[
        (&format!("{name}.yaml"), &manifest),
        (&format!("{name}-broken.yaml"), "apiVersion: ["),
        (&format!("{name}-values.yaml"), "a: b"),
    ]);
    for format in FORMATS {
        let ran = repository.check(&format!(". --verbose --format {format}"));
        let output = ran.stdout + &ran.stderr;
        assert_holds(&output, "not-a-string");
        assert!(!output.contains(['\x1b', '\u{9b}', '\u{202e}', '\r']), "{output}");
        assert!(!output.contains("##[") && !output.contains("##vso["), "{output}");
        assert!(!output.lines().any(|line| line.trim_start().starts_with("::stop")), "{output}");
    }
    let log = json(&repository.check(". --format sarif"));
    assert_holds(log["runs"][0]["results"][0]["message"]["text"].as_str().unwrap(), "[a] (b)");
}

#[test]
fn the_data_of_a_secret_is_never_printed() {
    let secret = "{apiVersion: v1, kind: Secret, metadata: {name: s, labels: {a: on}}, \
                  stringData: {key: hunter2}}";
    let template =
        format!("{{apiVersion: v1, kind: Template, metadata: {{}}, objects: [{secret}]}}");
    let repository = Repository::with(&[
        ("secret.yaml", secret),
        ("template.yaml", &template),
        ("broken.yaml", "apiVersion: v1\nkind: Secret\nstringData: {key: hunter2: [}"),
    ]);
    assert_eq!(repository.places(".").1.len(), 3);
    for format in FORMATS {
        let ran = repository.check(&format!(". --format {format}"));
        assert!(!(ran.stdout + &ran.stderr).contains("hunter2"), "{format}");
    }
}

#[test]
fn nor_is_it_printed_through_an_anchor_or_under_a_misspelt_kind() {
    let secret = |kind| {
        format!(
            "{{apiVersion: v1, kind: {kind}, stringData: {{a: &pin 482913, b: &word hunter2!, \
             matchLabels: {{c: 482913}}}}, metadata: {{name: s, labels: {{a: *pin, b: *word}}}}}}"
        )
    };
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: p, labels: {a: *pin}}, \
               spec: {containers: [{name: d, image: *word}]}}";
    let list = format!("apiVersion: v1\nkind: List\nitems:\n- {}\n- {pod}", secret("Secret"));
    let repository = Repository::with(&[
        ("lower.yaml", &secret("secret")),
        ("misspelt.yaml", &secret("Secert")),
        ("list.yaml", &list),
    ]);
    assert_eq!(repository.places(".").1.len(), 12);
    for format in FORMATS {
        let ran = repository.check(&format!(". --format {format}"));
        let output = ran.stdout + &ran.stderr;
        assert!(!output.contains("hunter2") && !output.contains("482913"), "{output}");
    }
}

#[test]
fn nor_is_it_printed_as_a_key_or_written_to_a_baseline() {
    let secret = |key| {
        format!(
            "{{apiVersion: v1, kind: Secret, stringData: {{a: &word hunter2!}}, \
             metadata: {{name: s, labels: {{{key} : x}}}}}}"
        )
    };
    let misspelt = "{apiVersion: v1, kind: Secert, metadata: {name: s, labels: {a: 1}}, \
                    data: {a: hunter2}}";
    // As a renderer prints it, with the alias resolved.
    let resolved = secret("hunter2!");
    let repository = Repository::with(&[
        ("alias.yaml", &secret("*word")),
        ("resolved.yaml", &resolved),
        ("misspelt.yaml", misspelt),
    ]);
    assert_eq!(repository.places(".").1.len(), 4);
    for format in FORMATS {
        let ran = repository.check(&format!(". --format {format}"));
        let output = ran.stdout + &ran.stderr;
        assert!(!output.contains("hunter2"), "{output}");
    }
    repository.check(". --write-baseline known.json");
    let known = repository.read("known.json");
    assert!(known.contains("metadata.labels") && !known.contains("hunter2"), "{known}");
}

#[test]
fn colour_is_for_terminals_or_on_request() {
    let repository = Repository::with(&[("a.yaml", &bad())]);
    let is_coloured = |arguments, variables: &[&str]| {
        let mut command = pitfall(&repository, arguments);
        command.env_remove("CLICOLOR_FORCE").envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured("check .", &[]));
    assert!(is_coloured("check . --color always", &[]));
    assert!(is_coloured("check .", &["CLICOLOR_FORCE"]));
    assert!(!is_coloured("check .", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!is_coloured("check . --color always --format json", &[]));
}

#[test]
fn a_closed_pipe_changes_neither_the_exit_code_nor_standard_error() {
    let repository = Repository::with(&[("a.yaml", &labelled("1"))]);
    let checks = FORMATS.map(|format| (format!("check . --format {format}"), 1));
    let others =
        ["list", "explain selector-values", "completions bash"].map(|line| (line.into(), 0));
    for (arguments, code) in checks.into_iter().chain(others) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = pitfall(&repository, &arguments);
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(code), &b""[..]), "{arguments}");
    }
}
