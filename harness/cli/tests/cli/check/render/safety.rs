//! A tree that is someone else's.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use super::{CHART, TEMPLATE, Tools, deployment};
use crate::check::{Repository, assert_holds, expect, good};

/// Serves the files of a folder on loopback, and keeps the paths that it was asked for.
struct Server {
    url: String,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Server {
    fn of(files: &Repository) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            asked: Arc::default(),
        };
        let (root, asked) = (files.path(""), Arc::clone(&server.asked));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or("/");
                asked.lock().unwrap().push(path.into());
                let body = fs::read(root.join(&path[1..])).unwrap_or_default();
                let head = format!(
                    "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                    body.len()
                );
                let _ = stream.write_all(&[head.as_bytes(), &body].concat());
            }
        });
        server
    }

    fn asked(&self) -> Vec<String> {
        self.asked.lock().unwrap().clone()
    }
}

#[test]
fn a_remote_base_and_a_remote_dependency_are_fetched_only_with_download() {
    let remote = Repository::with(&[
        ("web.yaml", &deployment("canary: true")),
        ("web/Chart.yaml", CHART),
        ("web/templates/web.yaml", &deployment("canary: true")),
    ]);
    let server = Server::of(&remote);
    for arguments in [&["package", "web"][..], &["repo", "index", ".", "--url", &server.url]] {
        assert!(
            Command::new("helm")
                .args(arguments)
                .current_dir(remote.path(""))
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    let dependency =
        format!("dependencies: [{{name: web, version: 1.0.0, repository: '{}'}}]", server.url);
    let repository = Repository::with(&[
        ("a.yaml", &good()),
        ("overlay/kustomization.yaml", &format!("resources: ['{}/web.yaml']", server.url)),
        ("shop/Chart.yaml", &format!("{}{dependency}", CHART.replace("web", "shop"))),
    ]);

    let ran = repository.check(".");
    assert_eq!((ran.code, server.asked()), (0, vec![]));
    assert_holds(
        &ran.stdout,
        "Not rendered: 1 chart and 1 kustomization with a remote base or dependency.",
    );

    let found = repository.places(". --download");
    assert_eq!(found, expect(1, &["overlay/kustomization.yaml:1", "shop/Chart.yaml:null"]));
    assert!(
        ["/web.yaml", "/web-1.0.0.tgz"]
            .iter()
            .all(|path| server.asked().contains(&path.to_string()))
    );
    assert_eq!(repository.path("shop").read_dir().unwrap().count(), 1);
}

#[test]
fn no_field_of_a_kustomization_or_a_schema_reaches_the_network() {
    let server = Server::of(&Repository::with(&[]));
    let url = format!("{}/x", server.url);
    let repository = Repository::with(&[("a.yaml", &good())]);
    let builtin = "apiVersion: builtin\\nmetadata: {name: a}\\nkind";
    let steps = [
        "bases: ['URL']".into(),
        "components: ['URL']".into(),
        "crds: ['URL']".into(),
        "configurations: ['URL']".into(),
        "openapi: {path: 'URL'}".into(),
        "patches: [{path: 'URL'}]".into(),
        "patches: [{PATH: 'URL'}]".into(),
        "patchesStrategicMerge: ['URL']".into(),
        "patchesJson6902: [{path: 'URL', target: {kind: A, name: a}}]".into(),
        "replacements: [{path: 'URL'}]".into(),
        "configMapGenerator: [{name: a, files: ['key=URL']}]".into(),
        "secretGenerator: [{name: a, envs: ['URL']}]".into(),
        "transformers: ['URL']".into(),
        format!("transformers: [\"{builtin}: PatchTransformer\\npath: URL\\n\"]"),
        format!("generators: [\"{builtin}: ConfigMapGenerator\\nfiles: ['URL']\\n\"]"),
        "helmCharts: [{name: a, repo: 'URL'}]".into(),
        "Resources: ['URL']".into(),
    ];
    for (index, step) in steps.iter().enumerate() {
        repository.write(&format!("{index}/kustomization.yaml"), step.replace("URL", &url));
    }
    repository.write("web/Chart.yaml", CHART);
    repository.write("web/values.schema.json", format!(r#"{{"$ref": "{url}"}}"#));

    let tools = Tools::only(&["helm", "kustomize"]);
    assert_eq!(tools.check(&repository, ".").code, 0);
    assert_eq!((server.asked(), tools.renders()), (vec![], 1));
}

#[test]
fn no_program_of_the_tree_runs() {
    let function = "{apiVersion: example.com/v1, kind: Hook, metadata: {name: a, annotations: \
                    {config.kubernetes.io/function: 'exec: {path: ./run}'}}}";
    let repository = Repository::with(&[
        ("kustomization.yaml", "generators: [hook.yaml]"),
        ("hook.yaml", function),
    ]);
    repository.write("run", format!("#!/bin/sh\ntouch '{}'", repository.path("ran").display()));
    fs::set_permissions(repository.path("run"), fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(repository.units(". --download"), [".: \"Hook\" is a plugin, and none is run"]);
    assert!(!repository.path("ran").exists());
}

#[test]
fn nothing_outside_the_tree_or_inside_git_is_read() {
    let outside = Repository::with(&[("a.yaml", &good())]);
    let repository = Repository::with(&[
        (".git/config", ""),
        ("web/Chart.yaml", CHART),
        ("web/templates/a.yaml", TEMPLATE),
    ]);
    let generator = |file: &str| format!("configMapGenerator: [{{name: a, files: ['{file}']}}]");
    repository
        .write("absolute/kustomization.yaml", generator(outside.path("a.yaml").to_str().unwrap()));
    repository.write("git/kustomization.yaml", generator("../.git/config"));
    repository.write("link/kustomization.yaml", generator("data"));
    symlink(outside.path("a.yaml"), repository.path("link/data")).unwrap();
    symlink(outside.path(""), repository.path("web/files")).unwrap();
    let units = repository.units(".");
    assert_eq!(units.len(), 4);
    assert!(units.iter().all(|unit| unit.ends_with("leads out of the tree")), "{units:?}");

    repository.write(
        "pitfall.toml",
        format!("[[chart]]\npath = 'web'\nvalues = [{:?}]", outside.path("a.yaml")),
    );
    assert_holds(&repository.check(".").stderr, "leads out of the tree");
}

#[test]
fn a_circle_of_kustomizations_or_of_charts_is_skipped() {
    let needs_itself = format!("{CHART}dependencies: [{{name: web, repository: 'file://.'}}]");
    let repository = Repository::with(&[
        ("a/kustomization.yaml", "resources: [../b]"),
        ("b/kustomization.yaml", "resources: [../a]"),
        ("web/Chart.yaml", &needs_itself),
    ]);
    let units = repository.units(".").join("\n");
    assert_holds(&units, "a: a includes itself");
    assert_holds(&units, "web: its dependencies go round in a circle");
}

#[test]
fn a_render_ends_at_the_limit_of_time_or_of_output() {
    let repository = Repository::with(&[("Chart.yaml", CHART)]);
    for (script, seconds, reason) in [
        ("while :; do :; done", 1, "helm took longer than the limit of 1 s"),
        (
            "line=$(printf '%65536s'); while echo \"$line\"; do :; done",
            3600,
            "helm printed more than the limit of 64 MiB",
        ),
    ] {
        let tools = Tools::only(&[]);
        tools.install("helm", &format!("[ $1 = version ] && exit\n{script}"));
        repository.write("pitfall.toml", format!("render.timeoutSeconds = {seconds}"));
        assert_holds(&tools.check(&repository, ". --verbose").stdout, reason);
    }
}
