//! Holds the policy to Prometheus's own `promtool`, which `scripts/tools promtool` installs.

use std::fs;
use std::path::Path;
use std::process::Command;

use pitfall_prometheus_rules::PrometheusRules;
use pitfall_sdk::cluster::NoCluster;
use pitfall_sdk::{Cluster, Configured, Request};
use serde_json::{Value, json};

/// The case whose inputs are for other programs, or are still to be filled in.
const NOT_FOR_PROMTOOL: &str = "other-dialects";

fn promtool_takes(rule_file: &str) -> bool {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, rule_file).unwrap();
    let output = Command::new("promtool").args(["check", "rules"]).arg(file.path()).output();
    let output = output.expect("cannot run promtool; use PATH=$(scripts/tools promtool):$PATH");
    output.status.success()
}

fn policy_takes(object: &Value) -> bool {
    let [api_version, kind] = ["apiVersion", "kind"].map(|key| object[key].as_str().unwrap());
    let json = object.to_string();
    let request = Request::create(api_version, kind, &json);
    let policy = Configured::new::<PrometheusRules>("{}").unwrap();
    policy.judge(&request, &Cluster::new(&NoCluster)).findings.is_empty()
}

/// Both say `is_valid` of a PrometheusRule with these rules.
fn assert_both_say(is_valid: bool, rules: Value) {
    let spec = json!({"groups": [{"name": "a", "rules": rules}]});
    let object =
        json!({"apiVersion": "monitoring.coreos.com/v1", "kind": "PrometheusRule", "spec": spec});
    assert_eq!(promtool_takes(&spec.to_string()), is_valid, "promtool, on {rules}");
    assert_eq!(policy_takes(&object), is_valid, "the policy, on {rules}");
}

fn alert(expression: &str, summary: &str) -> Value {
    json!({"alert": "A", "expr": expression, "annotations": {"summary": summary}})
}

#[test]
fn they_agree_on_every_case() {
    let children = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let cases = children(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cases"));
    let mut verdicts = Vec::new();
    for case in cases.filter(|case| !case.ends_with(NOT_FOR_PROMTOOL)) {
        let is_yaml = |file: &Path| file.extension().is_some_and(|extension| extension == "yaml");
        for file in children(&case).filter(|file| is_yaml(file) && !file.ends_with("case.yaml")) {
            for json in pitfall_yaml::documents(&fs::read_to_string(&file).unwrap()).unwrap() {
                let object: Value = json.parse().unwrap();
                let is_valid = match object["data"].as_object() {
                    Some(data) => data.values().all(|text| promtool_takes(text.as_str().unwrap())),
                    None => promtool_takes(&object["spec"].to_string()),
                };
                assert_eq!(policy_takes(&object), is_valid, "{}", file.display());
                verdicts.push(is_valid);
            }
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn both_take_odd_expressions() {
    let mut expressions = Vec::from(
        [
            "1",
            "\"a\"",
            "Inf > bool -NaN",
            "0x1F + 1e-3 - .5E+2 + 017 + 09 + 1.",
            "up # it's a \"comment\n  == 0",
            r#"up{a=~`\d+\.\w`, b='"', c="\"\\.\x41\u00e9", d="é",}"#,
            r#"up{a=~"x{y}|{|a{,2}|[[]|\\Q(\\E|\\pL|\\<|(?i)b|[^]()]|"}"#,
            r#"{__name__=~"a.+", or="b", inf="c", on="d", order!=""}"#,
            ":a:b:c offset -5m",
            "rate(up[1h30m] offset 1d @ start())",
            "max_over_time(rate(up[5m] @ 100)[1h:] offset 1h)",
            "max_over_time((up > 0)[1h:5m])",
            "SUM BY (a,) (up) AND ON () vector(1) Or up",
            "a * ignoring (b) group_left c atan2 d",
            "a > bool on (b) group_right () -c ^ +2",
            "count_values(\"a\", up) + topk(scalar(up), up) + quantile(0.9, up)",
            "label_join(up, \"a\", \",\") + label_replace(up, \"a\", \"$1\", \"b\", \"(.*)\")",
            "round(up) + round(up, 5) + hour() + day_of_week(up)",
            "clamp(up, 0, 1) + predict_linear((up[1h]), 3600) + histogram_quantile((0.9), up)",
        ]
        .map(String::from),
    );
    let keywords = "avg bottomk by count count_values end group max min offset quantile start \
                    stddev stdvar sum topk and or unless fill fill_left limitk step range smoothed";
    for word in keywords.split_whitespace() {
        expressions.push(format!("sum by ({word}) ({word}{{{word}=\"a\"}}) / on ({word}) {word}"));
    }
    assert_both_say(true, expressions.iter().map(|expression| alert(expression, "")).collect());
}

#[test]
fn both_refuse_everyday_slips_in_expressions() {
    for expression in [
        "up{a=\"b\"} 1",
        "up = 0",
        "up => 1",
        "up > 1 and",
        "up > 90%",
        "up{a=b}",
        "up{a==\"b\"}",
        "up{a}",
        "up{a=\"b\" c=\"d\"}",
        "up{a=\"b\"",
        "up{a=\"b}",
        "up{a-b=\"c\"}",
        "up{a=“b”}",
        "up =~ \"a\"",
        r#"up{a=~"b\.c"}"#,
        "up{a=~\"*b\"}",
        "up{a=~\"(b|c\"}",
        "up{a=~\"(?!b).*\"}",
        "sum(up))",
        "rate(up[5m)",
        "rate(up[5m]) by (a)",
        "rate(up[5min])",
        "rate(up)",
        "rate(sum(up)[5m])",
        "rate(up[5m]{a=\"b\"})",
        "sum(up[5m])",
        "sum(up, up)",
        "sum(up) offset 1h",
        "up[5m] > 1",
        "up > 1GB",
        "up and 1",
        "1 > 0",
        "up * group_left (a) build_info",
        "histogram_quantile(up)",
    ] {
        assert_both_say(false, json!([alert(expression, "")]));
    }
}

#[test]
fn both_take_odd_templates() {
    let summaries = [
        "labels.a costs $price }} { {",
        "{{$labels.a}}-{{.Labels.b}}/{{ $.Value }} {{ $externalLabels.c }} {{ $externalURL }}",
        "{{ externalURL }} {{ with query \"up{a='}}'}\" }}{{ . | first | value }}{{ end }}",
        "{{- /* $a }} it's * */ -}} {{/* if */}}",
        "{{ range $index, $sample := query `a\\` }}{{ $index }}{{ $sample.Labels.a }}{{ end }}",
        "{{ $a := 1.5e-3 }}{{ $a = -1 }}{{ $a -}} {{ .5e-3 }} {{ '\"' }} {{ \"\\\"$b\" }}",
        "{{ if gt $value 1.0 }}a{{ else if .Labels.end }}b{{ else }}{{ $labels.if }}{{ end }}",
        "{{ define \"a\" }}b{{ end }}{{ template \"a\" }}{{ (index $labels \"a-b/c\") }}",
        "{{ `{{ labels.a }}` }} {{ \"{{\" }} $a {{ $labels.é }}",
    ];
    assert_both_say(true, summaries.map(|summary| alert("up", summary)).into());
}

#[test]
fn both_refuse_everyday_slips_in_templates() {
    for summary in [
        "{{ labels.a }}",
        "{{ $value | printf \"%s\" externalLabels.a }}",
        "{{ $label.a }}",
        "{{ $Value }}",
        "{{ $instance }}",
        "{{ $labels.a-b }}",
        "{{ $labels.a/b }}",
        "{{ $labels[\"a\"] }}",
        "{{ $value * 100 }}",
        "{{ $labels.a } is down",
        "{{ $labels.a is down",
        "{{ printf \"%.2f $value }}",
        "{{ if $labels.a }}b",
        "{{ $labels.a }}{{ end }}",
    ] {
        assert_both_say(false, json!([alert("up", summary)]));
    }
}
