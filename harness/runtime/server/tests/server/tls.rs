use std::fs;
use std::sync::Arc;

use rustls::ClientConfig;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::version::{TLS12, TLS13};

use crate::client::Connection;
use crate::fixture::*;

fn gets_in(server: &Running, client: &Arc<ClientConfig>) -> bool {
    Connection::tls(server.addr, client).unwrap().get("/healthz").is_ok()
}

#[test]
fn only_tls_1_3_is_spoken() {
    let server = Setup::new().start();
    for (version, expected) in [(&TLS13, true), (&TLS12, false)] {
        let client = server.setup.identity.trusted_with(version).with_no_client_auth();
        assert_eq!(gets_in(&server, &client.into()), expected);
    }
}

#[test]
fn clients_need_a_certificate_from_the_current_ca() {
    let (first, second) = (Identity::new(), Identity::new());
    let setup = Setup::new();
    let ca = setup.folder.path().join("clients.crt");
    fs::write(&ca, first.0.cert.pem()).unwrap();
    let server = setup.with(|config| config.tls.client_cas.push(ca.clone())).start();
    let presenting = |Identity(own): &Identity| {
        let key = PrivatePkcs8KeyDer::from(own.signing_key.serialize_der()).into();
        let client = server.setup.identity.trusted_with(&TLS13);
        Arc::new(client.with_client_auth_cert(vec![own.cert.der().clone()], key).unwrap())
    };
    assert!(gets_in(&server, &presenting(&first)));
    assert!(!gets_in(&server, &presenting(&second)));
    assert!(!gets_in(&server, &server.client));
    assert_eq!(server.health("/readyz").status, 200);

    fs::write(&ca, second.0.cert.pem()).unwrap();
    wait_until("the new CA counts", || gets_in(&server, &presenting(&second)));
    assert!(!gets_in(&server, &presenting(&first)));
}

#[test]
fn a_new_certificate_is_served_once_its_key_is_there_too() {
    let server = Setup::new().start();
    let (renewed, files) = (Identity::new(), &server.setup.config.tls);
    let mut kept = server.connect();
    kept.get("/healthz").unwrap();

    fs::write(&files.cert, renewed.0.cert.pem()).unwrap();
    wait_until("the mismatch is noticed", || server.health("/metrics").body.contains("failure"));
    assert!(gets_in(&server, &server.setup.identity.client()));

    renewed.install(files);
    wait_until("the new certificate is served", || gets_in(&server, &renewed.client()));
    assert!(kept.get("/healthz").is_ok());
}

#[test]
fn unusable_files_are_named() {
    let refusal = |file: &str, text: &str| {
        let setup = Setup::new();
        fs::write(setup.folder.path().join(file), text).unwrap();
        setup.refusal()
    };
    assert!(refusal("tls.crt", "").ends_with("tls.crt holds no certificate in PEM"));
    assert!(refusal("tls.key", "hunter2").ends_with("tls.key holds no private key in PEM"));
    let other_key = Identity::new().0.signing_key.serialize_pem();
    assert!(refusal("tls.key", &other_key).contains("tls.key is not a usable key for"));
}
