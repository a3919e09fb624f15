use crate::support::{Rule, outcome, pod_spec, workload};

#[test]
fn root_with_non_root() {
    const BOTH: &str = "securityContext: {runAsUser: 0, runAsNonRoot: true}";
    let rule = Rule("root-with-non-root");
    rule.denies([
        BOTH,
        &format!("web: {{{BOTH}}}"),
        "securityContext: {runAsNonRoot: true}, web: {securityContext: {runAsUser: 0}}",
        "securityContext: {runAsUser: 0}, web: {securityContext: {runAsNonRoot: true}}",
        &format!("initContainers: [{{name: log, restartPolicy: Always, {BOTH}}}]"),
    ]);
    rule.passes(["securityContext: {runAsNonRoot: true, runAsGroup: 0}"]);
    rule.passes(
        [
            "web: {securityContext: {runAsNonRoot: false}}",
            "web: {securityContext: {runAsUser: 1000}}",
            "web: {securityContext: {runAsUser: '${UID}'}}",
            "os: {name: windows}",
            "nodeSelector: {kubernetes.io/os: windows}",
            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
             {nodeSelectorTerms: [{matchExpressions: \
             [{key: kubernetes.io/os, operator: In, values: [windows]}]}]}}}",
        ]
        .map(|excuse| format!("{BOTH}, {excuse}")),
    );
}

#[test]
fn unknown_port_name() {
    let rule = Rule("unknown-port-name");
    let web =
        |fields: &str| format!("web: {{ports: [{{name: web, containerPort: 80}}], {fields}}}");
    rule.denies(
        [
            "readinessProbe: {httpGet: {port: http}}",
            "startupProbe: {tcpSocket: {port: http}}",
            "lifecycle: {postStart: {httpGet: {port: http}}}",
        ]
        .map(web),
    );
    rule.denies(["web: {readinessProbe: {httpGet: {port: http}}}, initContainers: \
                  [{name: proxy, restartPolicy: Always, ports: [{name: http}]}]"]);
    rule.warns_of(
        ["livenessProbe: {httpGet: {port: http}}", "lifecycle: {preStop: {httpGet: {port: http}}}"]
            .map(web),
    );
    rule.passes(
        [
            "readinessProbe: {httpGet: {port: web}}",
            "readinessProbe: {httpGet: {port: 9090}}",
            "readinessProbe: {httpGet: {port: '9090'}}",
            "readinessProbe: {httpGet: {port: '${PORT}'}}",
            "readinessProbe: {grpc: {port: 9090}}",
            "image: auto, readinessProbe: {httpGet: {port: http}}",
        ]
        .map(web),
    );
    rule.passes(["web: {ports: [{name: '${NAME}'}], readinessProbe: {httpGet: {port: http}}}"]);
}

#[test]
fn a_job_needs_no_probe_but_its_sidecars() {
    const PROBE: &str = "startupProbe: {httpGet: {port: http}}";
    let job = |spec: String| outcome(&workload("Job", pod_spec(&spec)));
    assert_eq!(job(format!("web: {{{PROBE}}}")), "warn unknown-port-name");
    assert_eq!(
        job(format!("initContainers: [{{name: proxy, restartPolicy: Always, {PROBE}}}]")),
        "deny unknown-port-name"
    );
}

#[test]
fn tcp_hook() {
    let rule = Rule("tcp-hook");
    rule.denies(["web: {lifecycle: {postStart: {tcpSocket: {port: http}}}}"]);
    rule.warns_of(["web: {lifecycle: {preStop: {tcpSocket: {port: 80}}}}"]);
    rule.passes(["web: {livenessProbe: {tcpSocket: {port: 80}}}"]);
}

#[test]
fn variable_defined_later() {
    let rule = Rule("variable-defined-later");
    let before_host = |value| {
        format!("web: {{env: [{{name: URL, value: '{value}'}}, {{name: HOST, value: db}}]}}")
    };
    rule.warns_of(["$(HOST)", "$(OTHER)/$(HOST)", "$$$(HOST)"].map(before_host));
    rule.passes(["$$(HOST)", "$HOST", "${HOST}", "$(HOST", "$(OTHER)", "$(URL)"].map(before_host));
    rule.passes([
        "web: {env: [{name: A, value: a}, {name: B, value: $(A)}, {name: A, value: b}]}",
        "web: {env: [{name: B, value: $(A)}, {name: A, value: $(A)}]}",
        "web: {env: [{name: B, value: $(A)}, {name: A}], envFrom: [{secretRef: {name: web}}]}",
        "web: {env: [{name: B, value: $(DB_SERVICE_HOST)}, {name: DB_SERVICE_HOST, value: db}]}",
        "web: {args: [$(A)], env: [{name: A, value: a}]}",
    ]);
}

#[test]
fn empty_variable_in_probe() {
    let rule = Rule("empty-variable-in-probe");
    let web = |fields: &str| {
        format!(
            "web: {{{fields}, env: [{{name: PORT, value: 80}}, \
             {{name: IP, valueFrom: {{fieldRef: {{fieldPath: status.podIP}}}}}}]}}"
        )
    };
    rule.warns_of(
        [
            "livenessProbe: {exec: {command: [ping, $(IP)]}}",
            "startupProbe: {exec: {command: [sh, -c, ping $(IP)]}}",
        ]
        .map(web),
    );
    rule.passes(
        [
            "livenessProbe: {exec: {command: [sh, -c, ping $IP $$(IP) $(PORT) $(hostname)]}}",
            "lifecycle: {preStop: {exec: {command: [ping, $(IP)]}}}",
            "args: [$(IP)]",
        ]
        .map(web),
    );
}

#[test]
fn pre_stop_outlasts_grace() {
    let rule = Rule("pre-stop-outlasts-grace");
    let hook = |action: &str| format!("web: {{lifecycle: {{preStop: {{{action}}}}}}}");
    let script = |text: &str| hook(&format!("exec: {{command: [/bin/sh, -ec, {text:?}]}}"));
    rule.warns_of(["sleep: {seconds: 30}", "exec: {command: [/bin/sleep, '30']}"].map(hook));
    rule.warns_of(
        [
            "sleep 1m",
            "sleep 45 && nginx -s quit",
            "touch /tmp/drain; sleep 20; sleep 10",
            "# wait for the balancer\necho 'draining'\nsleep 60\n",
        ]
        .map(script),
    );
    rule.passes(["sleep: {seconds: 29}", "exec: {command: [sleep, infinity]}"].map(hook));
    rule.passes(
        [
            "sleep 29.5",
            "sleep $DELAY",
            "sleep 60 &",
            "sleep 60 && drain &",
            "test -f /tmp/busy && sleep 60",
            "test -f /tmp/busy &&\nsleep 60",
            "drain || sleep 60",
            "if busy; then\nsleep 60\nfi",
            "while busy; do echo; sleep 60; done",
            "idle && exit 0; sleep 60",
            "(echo; sleep 60; echo) &",
            "echo 'a; sleep 60; b'",
        ]
        .map(script),
    );
    let with_grace =
        |grace| format!("terminationGracePeriodSeconds: {grace}, {}", script("sleep 60"));
    rule.warns_of(["60"].map(with_grace));
    rule.passes(["61", "0", "'${GRACE}'"].map(with_grace));
}
