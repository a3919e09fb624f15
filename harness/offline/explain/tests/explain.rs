use pitfall_catalogue::{all, code_page};
use pitfall_explain::{Answer, Manual, answer, recognise};
use pitfall_sdk::declaration::Symptom;
use serde_json::json;

const TOLERATION: &str = "spec.tolerations: Forbidden: existing toleration can not be modified \
    except its tolerationSeconds";

fn ask(question: &str) -> Answer {
    answer(Manual { policies: all(), code_file: code_page }, question)
}

fn policies(text: &str) -> Vec<&'static str> {
    recognise(all(), text).iter().map(|found| found.policy.id()).collect()
}

fn wrapped(text: &str, width: usize) -> String {
    let characters: Vec<_> = text.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\r\n> ")
}

#[test]
fn every_example_is_recognised_however_it_was_copied() {
    for policy in all() {
        for Symptom { example, cause, .. } in policy.declaration.symptoms {
            let logged = json!({"level": "error", "msg": example}).to_string();
            let copies = [
                example.to_string(),
                example.to_uppercase(),
                wrapped(&example.replace('\\', ""), 37),
                json!({"log": logged}).to_string(),
                format!("I0101 10:00:00 fine\nE0101 10:00:01 \x1b[31m{logged}\x1b[0m\n"),
            ];
            for copy in copies {
                let found = recognise(all(), &copy);
                assert!(found.iter().any(|found| found.symptom.cause == *cause), "{copy}");
            }
        }
    }
}

#[test]
fn the_errors_of_the_incidents_are_known() {
    for (policy, error) in [
        (
            "selector-values",
            r#"v1.LabelSelector.MatchLabels: ReadString: expects " or n, but found t"#,
        ),
        (
            "selector-values",
            "cannot unmarshal bool into Go struct field LabelSelector...matchLabels of type string",
        ),
        ("selector-values", "invalid label selector: invalid label value"),
        ("toleration-updates", TOLERATION),
        ("pod-mutators", "pod updates may not change fields other than"),
        (
            "webhook-deadlock",
            "leaderelection.go ... Failed to update lock: ... Client.Timeout exceeded while \
             awaiting headers",
        ),
        (
            "gatekeeper-exemptions",
            "Only exempt namespace can have the admission.gatekeeper.sh/ignore label",
        ),
        (
            "cgroup-driver",
            "Failed to start ContainerManager Delegation not available for unit type",
        ),
        ("cgroup-driver", r#"Failed to create "/kubepods" cgroup"#),
    ] {
        assert!(policies(error).contains(&policy), "{error}");
    }
}

#[test]
fn a_webhook_error_is_a_deadlock_only_if_the_backend_does_not_answer() {
    let call = r#"failed calling webhook "a.example.com": failed to call webhook: Post
                  "https://a.guard.svc:443/?timeout=10s""#;
    for (ending, is_deadlock, is_backend) in [
        (r#"service "a" not found"#, false, true),
        (r#"no service port 443 found for service "a""#, false, true),
        ("x509: certificate signed by unknown authority", false, true),
        ("tls: failed to verify certificate: x509: certificate has expired", false, true),
        (r#"no endpoints available for service "a""#, true, true),
        ("dial tcp 192.0.2.1:443: i/o timeout", true, false),
    ] {
        let found = policies(&format!("{call}: {ending}"));
        let blamed = ["webhook-deadlock", "api-backends"].map(|policy| found.contains(&policy));
        assert_eq!(blamed, [is_deadlock, is_backend], "{ending}");
    }
}

#[test]
fn everyday_errors_are_not_blamed_on_a_pitfall() {
    for error in [
        "dial tcp 10.0.0.1:443: connect: connection refused",
        "net/http: request canceled (Client.Timeout exceeded while awaiting headers)",
        "Back-off pulling image \"nginx:latest\"",
        "0/3 nodes are available: 3 node(s) had untolerated taint",
        "json: cannot unmarshal string into Go struct field Spec.replicas of type int32",
        "",
    ] {
        assert!(!ask(error).is_known, "{error}");
    }
}

#[test]
fn pieces_of_different_log_records_make_no_error() {
    let (start, end) = ("Failed to update lock:", "Client.Timeout exceeded while awaiting headers");
    let first = format!("E0101 10:00:00 leaderelection.go:1] {start}");
    assert_eq!(policies(&format!("{first}\n  {end}")), ["webhook-deadlock"]);
    assert_eq!(policies(&format!("{first} conflict\nE0101 10:00:01 pull: {end}")), [""; 0]);
    assert_eq!(policies(&format!("{first}\n{}{end}", "unrelated\n".repeat(200))), [""; 0]);
}

#[test]
fn a_log_gives_each_error_once_with_its_line_and_count() {
    let log = format!("starting\n\n{}done", format!("E0101 10:00:00 {TOLERATION}\n").repeat(3));
    let found = recognise(all(), &log);
    assert_eq!((found[0].line, found[0].count), (3, 3));
    let page = ask(&log).page;
    let Symptom { cause, confirm, fix, .. } = found[0].symptom;
    for part in ["line 3 (3 times", cause, confirm[0], fix] {
        assert_eq!(page.matches(part).count(), 1, "{part} in {page}");
    }
}

#[test]
fn every_policy_and_code_has_a_page() {
    for policy in all() {
        let id = policy.id();
        let page = ask(id).page;
        assert!(page.starts_with(&format!("# {id}\n")) && !page.contains("<!--"), "{page}");
        for code in policy.declaration.codes {
            let name = format!("{id}/{}", code.name);
            for question in [&name, &format!("denied the request: {name}: spec is")] {
                let page = ask(question).page;
                assert!(page.contains(&format!("# {name}\n\n{}", code.summary)), "{question}");
            }
            let page = ask(code.name).page;
            assert!(page.contains(&name) && page.contains(code.summary), "{page}");
        }
    }
}

#[test]
fn a_code_is_explained_by_its_cause_example_and_remedy_and_then_how_to_silence_it() {
    let page = ask("selector-values/not-a-string").page;
    let headings: Vec<_> = page.lines().filter(|line| line.starts_with("## ")).collect();
    assert_eq!(headings, ["## Cause", "## Example", "## Remedy", "## In pitfall.toml"]);
    for part in ["more-pods: true\n", "more-pods: \"true\"\n", "levels.not-a-string = \"warn\""] {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(!page.contains("<!--"), "{page}");
}

#[test]
fn a_policy_says_where_each_code_runs_and_names_it_in_place_of_a_link() {
    let page = ask("toleration-updates").page;
    let row = "| `toleration-updates/removed` | deny | admission, files | from source |";
    assert!(page.contains(row) && !page.contains("](codes/"), "{page}");
}

#[test]
fn not_checked_is_explained_by_the_limits_of_its_policy() {
    let page = ask("cgroup-driver/not-checked").page;
    assert!(page.contains("256 KiB") && page.contains("onError = \"deny\""), "{page}");
}

#[test]
fn a_near_miss_gets_a_lead_but_no_diagnosis() {
    for (question, lead) in [
        ("selector-value", "Did you mean `selector-values`?"),
        ("selector-values/not-a-strin", "Did you mean `selector-values/not-a-string`?"),
        ("ReadString: expects", "part of an error that selector-values explains"),
    ] {
        let answer = ask(question);
        assert!(!answer.is_known && answer.page.contains(lead), "{}", answer.page);
    }
}
