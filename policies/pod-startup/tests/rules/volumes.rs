use serde_json::json;

use crate::support::{Rule, outcome, pod_spec, workload};

const VOLUMES: &str = "volumes: [
    {name: config, configMap: {name: web}},
    {name: listed, secret: {secretName: web, items: [{key: a, path: a}, {key: b, path: dir/b}]}},
    {name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}},
    {name: scratch, emptyDir: {}},
    {name: data, persistentVolumeClaim: {claimName: web}},
    {name: hosts, hostPath: {path: /etc/hosts, type: File}},
    {name: host, hostPath: {path: /}}]";

/// Mounts of [`VOLUMES`] between semicolons, each a name, a place and any further fields.
fn mounts(list: &str) -> String {
    let mount = |text: &str| {
        let (name, rest) = text.trim().split_once(' ').unwrap();
        format!("{{name: {name}, mountPath: {rest}}}")
    };
    let mounts = Vec::from_iter(list.split(';').map(mount)).join(", ");
    format!("{VOLUMES}, web: {{volumeMounts: [{mounts}]}}")
}

/// One mounted volume with this source.
fn volume(source: &str) -> String {
    format!("volumes: [{{name: v, {source}}}], web: {{volumeMounts: [{{name: v, mountPath: /v}}]}}")
}

#[test]
fn mount_without_volume() {
    let rule = Rule("mount-without-volume");
    rule.denies([
        &mounts("confg /etc/web"),
        "initContainers: [{name: setup, volumeDevices: [{name: disk, devicePath: /dev/x}]}]",
    ]);
    rule.passes([
        &mounts("'${VOLUME}' /etc/web"),
        "volumes: [{name: '${NAME}'}], web: {volumeMounts: [{name: data, mountPath: /data}]}",
    ]);
    let bare = workload("Pod", pod_spec(&mounts("confg /etc/web")));
    assert_eq!(outcome(&bare), "warn mount-without-volume");
}

#[test]
fn a_claim_template_replaces_the_volume_of_its_name() {
    let spec = pod_spec(&mounts("config /etc/web; hosts /etc/web/hosts"));
    let mut set = workload("StatefulSet", spec);
    assert_eq!(outcome(&set), "warn file-in-config-mount");
    set["spec"]["volumeClaimTemplates"] = json!([{"metadata": {"name": "config"}}]);
    assert_eq!(outcome(&set), "");
}

#[test]
fn file_in_config_mount() {
    let rule = Rule("file-in-config-mount");
    rule.denies(
        [
            "token /etc/web; listed /etc/web/a, subPath: a",
            "listed /etc/web/sub/b, subPath: dir/b; token /etc//web/",
            "listed /etc/web; hosts /etc/web/hosts",
            "token /etc/web; scratch /etc/web-2; hosts /etc/web/hosts",
        ]
        .map(mounts),
    );
    rule.warns_of(
        [
            "token /etc/web; config /etc/web/a, subPath: a",
            "config /etc/web; listed /etc/web/a, subPath: a",
            "listed /etc/web; hosts /etc/web/a",
        ]
        .map(mounts),
    );
    rule.passes(
        [
            "config /etc/web; listed /etc/web/tls",
            "config /etc/web; listed /etc/web/tls, subPath: dir",
            "config /etc/web; config /etc/web/all, subPath: .",
            "config /etc/web; config /etc/web/all, subPath: ..data",
            "config /etc/web; data /etc/web/state, subPath: state",
            "config /etc/web/a, subPath: a; config /etc/web/b, subPath: b",
            "config /etc/web; hosts /etc/web2/hosts",
            "config /etc/web; scratch /etc/web/tmp; hosts /etc/web/tmp/hosts",
            "listed /etc/web, subPath: dir; hosts /etc/web/b",
            "scratch /etc/web; hosts /etc/web/hosts",
            "data /etc/web; hosts /etc/web/hosts",
        ]
        .map(mounts),
    );
}

#[test]
fn mount_in_read_only_volume() {
    let rule = Rule("mount-in-read-only-volume");
    let nested = mounts("scratch /srv, readOnly: true; data /srv/data");
    rule.warns_of([&nested]);
    rule.passes([
        mounts("scratch /srv; data /srv/data"),
        mounts("host /host, readOnly: true; data /host/data"),
        format!(
            "{nested}, initContainers: [{{name: a, volumeMounts: [{{name: scratch, mountPath: /a}}]}}]"
        ),
    ]);
}

#[test]
fn mount_over_token() {
    let rule = Rule("mount-over-token");
    rule.warns_of(["listed /run/secrets", "config /run/secrets/"].map(mounts));
    rule.passes(
        [
            "listed /run/secrets/web",
            "listed /var/run/secrets",
            "scratch /run/secrets",
            "listed /run/secrets; scratch /run/secrets/kubernetes.io",
            "listed /run/secrets; token /run/secrets/kubernetes.io/serviceaccount",
        ]
        .map(mounts),
    );
    let without_token = "automountServiceAccountToken: false";
    rule.passes([format!("{without_token}, {}", mounts("listed /run/secrets"))]);
}

#[test]
fn mount_at_root() {
    let rule = Rule("mount-at-root");
    rule.denies(["config /", "listed //", "config /, subPath: a"].map(mounts));
    rule.warns_of(["host /", "data /"].map(mounts));
    rule.passes(["host /host", "config /a, subPath: a", "config ''"].map(mounts));
}

#[test]
fn sub_path_variable_missing() {
    let rule = Rule("sub-path-variable-missing");
    let web = |fields: &str| {
        let mounted = mounts("data /data, subPathExpr: logs/$(POD)");
        mounted.replace("web: {", &format!("web: {{{fields}, "))
    };
    rule.warns_of(["env: []", "env: [{name: POD, value: ''}]"].map(web));
    rule.passes(
        [
            "env: [{name: POD, value: web}]",
            "env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]",
            "envFrom: [{configMapRef: {name: web}}]",
        ]
        .map(web),
    );
    let indexed = pod_spec(&mounts("data /data, subPathExpr: $(JOB_COMPLETION_INDEX)"));
    assert_eq!(outcome(&workload("Job", indexed)), "");
}

#[test]
fn decimal_file_mode() {
    let rule = Rule("decimal-file-mode");
    let mode = |mode| volume(&format!("secret: {{secretName: web, defaultMode: {mode}}}"));
    rule.denies(["600", "644", "755", "777"].map(mode));
    rule.warns_of(["400", "440", "444", "500"].map(mode));
    rule.warns_of(
        [
            "configMap: {name: web, items: [{key: a, path: a, mode: 400}]}",
            "projected: {defaultMode: 440}",
            "projected: {sources: [{downwardAPI: {items: [{path: a, mode: 444}]}}]}",
        ]
        .map(volume),
    );
    rule.passes(["256", "288", "292", "320", "384", "416", "420", "493", "511"].map(mode));
    rule.passes(["0400", "0440", "0644", "'${MODE}'"].map(mode));
}

#[test]
fn unknown_container() {
    let rule = Rule("unknown-container");
    let item =
        |name| format!("items: [{{path: a, resourceFieldRef: {{containerName: '{name}'}}}}]");
    let downward = |name| volume(&format!("downwardAPI: {{{}}}", item(name)));
    rule.warns_of([
        downward("main"),
        volume(&format!("projected: {{sources: [{{downwardAPI: {{{}}}}}]}}", item("main"))),
        "web: {env: [{name: A, valueFrom: {resourceFieldRef: {containerName: main}}}]}".into(),
    ]);
    rule.passes(["web", "istio-proxy", "${NAME}"].map(downward));
    rule.passes([
        format!("initContainers: [{{name: main}}], {}", downward("main")),
        format!("volumes: [{{name: unmounted, downwardAPI: {{{}}}}}]", item("main")),
        "web: {env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]}".into(),
    ]);
}

#[test]
fn newline_in_name() {
    let rule = Rule("newline-in-name");
    rule.denies(
        [
            r#"secret: {secretName: "web\n"}"#,
            r#"configMap: {name: web, items: [{key: "a\n", path: a}]}"#,
            r#"projected: {sources: [{secret: {name: "web\n"}}]}"#,
            r#"persistentVolumeClaim: {claimName: "web\n"}"#,
        ]
        .map(volume),
    );
    rule.denies([
        r#"web: {env: [{name: A, valueFrom: {secretKeyRef: {name: web, key: "a\n"}}}]}"#,
        r#"web: {envFrom: [{configMapRef: {name: "web\n"}}]}"#,
        r#"serviceAccountName: "web\n""#,
    ]);
    rule.warns_of([
        &volume(r#"secret: {secretName: "web\n", optional: true}"#),
        &mounts(r#"config /a, subPath: "a\n""#),
        r#"imagePullSecrets: [{name: "pull\n"}]"#,
    ]);
    rule.passes([
        r#"volumes: [{name: unmounted, secret: {secretName: "web\n"}}]"#,
        r#"web: {args: ["a\n"], env: [{name: A, value: "a\n"}]}"#,
        r#"serviceAccountName: "{{- .name -}}\n""#,
    ]);
}
