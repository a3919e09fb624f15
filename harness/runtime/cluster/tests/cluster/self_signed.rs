use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use pitfall_cluster::{Access, Reader};
use rcgen::{BasicConstraints, Certificate, CertificateParams, IsCa, KeyPair};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::json;

/// As `openssl req -x509` makes it.
fn certificate(host: &str, last_year: i32) -> (Certificate, KeyPair) {
    let mut params = CertificateParams::new([host.into()]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.not_after = rcgen::date_time_ymd(last_year, 12, 31);
    let key = KeyPair::generate().unwrap();
    (params.self_signed(&key).unwrap(), key)
}

/// Why a server that refuses every login cannot be read.
fn refusal((served, key): &(Certificate, KeyPair), trusted: &Certificate) -> String {
    let key = key.serialize_der().try_into().unwrap();
    #[allow(deprecated, reason = "only one provider is compiled in")]
    let tls = ServerConfig::builder().with_no_client_auth();
    let tls = tls.with_single_cert(vec![served.der().clone()], key).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let tls = ServerConnection::new(tls.into()).unwrap();
        let mut stream = StreamOwned::new(tls, listener.accept()?.0);
        let head = BufReader::new(&mut stream).lines().map_while(Result::ok);
        let head = Vec::from_iter(head.take_while(|line| !line.is_empty()));
        let status = if head.contains(&"authorization: Bearer a".into()) { 401 } else { 400 };
        write!(stream, "HTTP/1.1 {status} No\r\nContent-Length: 0\r\n\r\n")?;
        stream.flush()
    });

    let folder = tempfile::tempdir().unwrap();
    let kubeconfig = json!({
        "current-context": "a",
        "clusters": [{"name": "a", "cluster": {"server": server, "certificate-authority": "ca"}}],
        "users": [{"name": "a", "user": {"token": "a"}}],
        "contexts": [{"name": "a", "context": {"cluster": "a", "user": "a"}}],
    });
    let path = folder.path().join("kubeconfig");
    std::fs::write(&path, kubeconfig.to_string()).unwrap();
    std::fs::write(folder.path().join("ca"), trusted.pem()).unwrap();
    Reader::connect(&Access { kubeconfig: Some(path), context: None }).err().unwrap().to_string()
}

#[test]
fn the_trusted_certificate_may_be_served_itself() {
    let own = certificate("127.0.0.1", 3000);
    let said = refusal(&own, &own.0);
    assert!(said.ends_with("(HTTP 401)"), "{said}");
}

#[test]
fn another_or_an_expired_or_a_misnamed_one_may_not() {
    let [own, other] = [(); 2].map(|()| certificate("127.0.0.1", 3000));
    let (expired, misnamed) = (certificate("127.0.0.1", 2000), certificate("example.com", 3000));
    for (served, trusted) in [(&other, &own), (&expired, &expired), (&misnamed, &misnamed)] {
        let said = refusal(served, &trusted.0);
        assert!(said.contains("invalid peer certificate"), "{said}");
    }
}
