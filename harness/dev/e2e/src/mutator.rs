//! A mutating webhook that answers every review with the same patch.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

use crate::{Suite, pki};

/// Serves `patch` until the suite ends, for the requests that `webhook` matches.
pub fn register(suite: &Suite, name: &str, mut webhook: Value, patch: &Value) -> Result<()> {
    let cert = CertificateDer::from_pem_file(suite.work.path(pki::CERT))?;
    let key = PrivateKeyDer::from_pem_file(suite.work.path(pki::KEY))?;
    #[allow(deprecated, reason = "only one provider is compiled in")]
    let tls = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![cert], key)?;
    let listener = TcpListener::bind("127.0.0.1:0")?;

    webhook["name"] = format!("{name}.example.com").into();
    webhook["clientConfig"] = pki::client_config(&suite.work, listener.local_addr()?, "/")?;
    webhook["admissionReviewVersions"] = json!(["v1"]);
    webhook["sideEffects"] = "None".into();
    webhook["timeoutSeconds"] = 30.into();

    let (tls, patch) = (Arc::new(tls), STANDARD.encode(patch.to_string()));
    std::thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let (tls, patch) = (tls.clone(), patch.clone());
            // The API server reports a failure to whoever made the request.
            std::thread::spawn(move || answer(socket, tls, &patch));
        }
    });
    suite.cluster.apply(&[json!({
        "apiVersion": "admissionregistration.k8s.io/v1",
        "kind": "MutatingWebhookConfiguration",
        "metadata": {"name": name},
        "webhooks": [webhook],
    })])?;
    Ok(())
}

fn answer(socket: TcpStream, tls: Arc<ServerConfig>, patch: &str) -> Result<()> {
    let mut stream = BufReader::new(StreamOwned::new(ServerConnection::new(tls)?, socket));
    let mut length = None;
    for line in stream.by_ref().lines() {
        match line?.to_lowercase().as_str() {
            "" => break,
            line => length = length.or(line.strip_prefix("content-length: ").map(str::parse)),
        }
    }
    let review: Value = serde_json::from_reader(stream.by_ref().take(length.context("no body")??))?;
    let response = json!({
        "uid": review["request"]["uid"], "allowed": true, "patchType": "JSONPatch", "patch": patch,
    });
    let body =
        json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response})
            .to_string();
    let headers = "Content-Type: application/json\r\nConnection: close";
    let reply =
        format!("HTTP/1.1 200 OK\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    stream.get_mut().write_all(reply.as_bytes())?;
    Ok(stream.get_mut().flush()?)
}
