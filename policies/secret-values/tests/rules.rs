use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use pitfall_sdk::cluster::{Lookup, Source, Unavailable};
use pitfall_sdk::{Cluster, Configured, Request};
use pitfall_secret_values::SecretValues;
use serde_json::{Value, json};

const CERTIFICATE: &str = "-----BEGIN CERTIFICATE-----\nYQ==\n-----END CERTIFICATE-----\n";
const URL: &str = "postgres://db.example.com/shop";

/// The objects of one unit. The first is the one under review.
struct Unit(Vec<Value>);

impl Source for Unit {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        let of_kind = self.0.iter().filter(|object| object["kind"] == lookup.api.kind);
        Ok(of_kind.map(|object| object.to_string().into()).collect())
    }

    fn is_complete(&self) -> bool {
        false
    }
}

fn codes<const N: usize>(objects: [Value; N]) -> String {
    let unit = Unit(objects.into());
    let (json, text) = (unit.0[0].to_string(), |key| unit.0[0][key].as_str().unwrap());
    let request = Request::create(text("apiVersion"), text("kind"), &json);
    let policy = Configured::new::<SecretValues>("{}").unwrap();
    let findings = policy.judge(&request, &Cluster::new(&unit)).findings;
    Vec::from_iter(findings.iter().map(|finding| finding.code)).join(", ")
}

fn yaml(text: &str) -> Value {
    serde_json::from_str(&pitfall_yaml::to_json(text).unwrap()).unwrap()
}

fn secret(key: &str, value: impl AsRef<[u8]>) -> Value {
    let data = json!({key: STANDARD.encode(value)});
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "db"}, "data": data})
}

fn tls(key: &str, value: impl AsRef<[u8]>) -> Value {
    let mut secret = secret(key, value);
    secret["type"] = "kubernetes.io/tls".into();
    secret
}

fn pod(container: &str) -> Value {
    yaml(&format!(
        "{{kind: Pod, metadata: {{name: web}}, spec: {{containers: [{{{container}}}]}}}}"
    ))
}

fn reader() -> Value {
    pod("envFrom: [{secretRef: {name: db}}]")
}

#[test]
fn only_one_line_of_plain_text_has_a_stray_newline() {
    for value in ["hunter2\n", "hunter2\r\n", "pa$word\n", "two words\n"] {
        assert_eq!(codes([secret("key", value), reader()]), "trailing-newline", "{value}");
    }
    let texts = ["hunter2", "\n", "a\nb\n", CERTIFICATE, "{\"a\":1}\n", "a: b\n", "<path:a#b>\n"];
    let binary: [&[u8]; 2] = [b"\xff\xfe\n", b"\x01a\n"];
    for value in texts.map(str::as_bytes).into_iter().chain(binary) {
        assert_eq!(codes([secret("key", value), reader()]), "", "{value:?}");
    }
}

#[test]
fn a_newline_counts_only_in_a_key_that_is_a_variable() {
    let variable = |secret: &str, key: &str| {
        format!("env: [{{name: A, valueFrom: {{secretKeyRef: {{name: {secret}, key: {key}}}}}}}]")
    };
    let template =
        format!("{{template: {{spec: {{initContainers: [{{{}}}]}}}}}}", variable("db", "a.txt"));
    let cron_job = yaml(&format!("{{kind: CronJob, spec: {{jobTemplate: {{spec: {template}}}}}}}"));
    assert_eq!(codes([secret("a.txt", "x\n"), cron_job]), "trailing-newline");

    let mut elsewhere = pod(&variable("db", "a.txt"));
    elsewhere["metadata"]["namespace"] = "other".into();
    for other in [reader(), pod(&variable("db", "b")), pod(&variable("other", "a.txt")), elsewhere]
    {
        assert_eq!(codes([secret("a.txt", "x\n"), other]), "");
    }
}

#[test]
fn string_data_overrides_data() {
    let mut secret = secret("key", "hunter2\n");
    secret["stringData"] = json!({"key": "hunter2"});
    assert_eq!(codes([secret, reader()]), "");
}

#[test]
fn only_pem_and_urls_count_as_encoded_twice() {
    for value in [URL, CERTIFICATE, "jdbc:mysql://db/shop\n"] {
        assert_eq!(codes([secret("key", STANDARD.encode(value))]), "encoded-twice", "{value}");
    }
    for value in ["hunter2", "{\"url\": \"https://example.com\"}", "see https://example.com"] {
        assert_eq!(codes([secret("key", STANDARD.encode(value))]), "", "{value}");
    }
    for key in ["url.b64", "URL_BASE64", "certificate-authority-data"] {
        assert_eq!(codes([secret(key, STANDARD.encode(URL))]), "", "{key}");
    }
    let mut release = secret("release", STANDARD.encode(URL));
    release["type"] = "helm.sh/release.v1".into();
    assert_eq!(codes([release]), "");
}

#[test]
fn each_half_of_a_tls_secret_needs_a_block_of_its_kind() {
    let key = CERTIFICATE.replace("CERTIFICATE", "EC PRIVATE KEY");
    for (name, value, expected) in [
        ("tls.crt", CERTIFICATE, ""),
        ("tls.crt", &format!("subject=shop\r\n{}", CERTIFICATE.replace('\n', "\r\n")), ""),
        ("tls.key", &key, ""),
        ("tls.key", "", ""),
        ("tls.key", "vault:secret/shop#key", ""),
        ("tls.key", "REDACTED", ""),
        ("ca.crt", "none", ""),
        ("tls.crt", &key, "tls-without-pem"),
        ("tls.key", CERTIFICATE, "tls-without-pem"),
        ("tls.crt", &CERTIFICATE.replace('\n', "\\n"), "tls-without-pem"),
        ("tls.crt", &STANDARD.encode(CERTIFICATE), "encoded-twice"),
    ] {
        assert_eq!(codes([tls(name, value)]), expected, "{name}: {value}");
    }
    assert_eq!(codes([secret("tls.crt", "none")]), "");
}

#[test]
fn a_replicated_or_encrypted_tls_secret_passes() {
    let mut replica = tls("tls.crt", "none");
    assert_eq!(codes([replica.clone()]), "tls-without-pem");
    replica["metadata"]["annotations"] = json!({"replicator.v1.mittwald.de/replicate-from": "a/b"});
    let mut encrypted = tls("tls.crt", "");
    encrypted["stringData"] = json!({"tls.key": "ENC[AES256_GCM,data:YQ==,type:str]"});
    assert_eq!(codes([replica]) + &codes([encrypted]), "");
}

#[test]
fn writers_of_different_kinds_conflict_if_both_own_the_secret() {
    let sealed =
        yaml("{apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: db}}");
    for (other, expected) in [
        ("kind: ExternalSecret, metadata: {name: db}", "two-writers"),
        ("kind: Certificate, spec: {secretName: db}", "two-writers"),
        ("kind: VaultStaticSecret, spec: {destination: {name: db, create: true}}", "two-writers"),
        ("kind: VaultStaticSecret, spec: {destination: {name: db}}", ""),
        ("kind: ExternalSecret, metadata: {name: db}, spec: {target: {name: other}}", ""),
        ("kind: ExternalSecret, metadata: {name: db}, spec: {target: {creationPolicy: Merge}}", ""),
        ("kind: ExternalSecret, metadata: {name: db, namespace: other}", ""),
        ("kind: SealedSecret, metadata: {name: db}, spec: {encryptedData: {a: b}}", ""),
    ] {
        assert_eq!(codes([sealed.clone(), yaml(&format!("{{{other}}}"))]), expected, "{other}");
    }
}
