//! Bad requests and bad modules get an error, and others are served meanwhile.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::client::{Connection, head};
use crate::fixture::*;

const PATHS: [&str; 2] = ["/validate/accepts", "/gatekeeper"];

#[test]
fn malformed_requests_are_refused_with_the_reason() {
    let server = Setup::new().start();
    let deep = format!(r#"{{"request": {{"object": {}"#, "[".repeat(100_000));
    let long = json!({"request": "x".repeat(100_000)}).to_string();
    for body in ["", "{", "[]", "null", "{}", r#"{"request": {}}"#, "\u{0}", &deep, &long] {
        for path in PATHS {
            let reply = server.post(path, body);
            assert_eq!(reply.status, 400, "{path}: {reply:?}");
            assert!(reply.body.contains("not a") && reply.body.len() < 2000, "{reply:?}");
        }
    }
    let too_many = server.post("/gatekeeper", &provider_request(&vec![json!({}); 1001]));
    assert_eq!(too_many.json()["response"]["systemError"], "a request holds at most 1000 keys");
    assert_eq!(server.connect().get("/gatekeeper").unwrap().status, 405);
    assert_eq!(server.connect().send("nonsense\r\n\r\n").unwrap().reply().unwrap().status, 400);
    server.assert_still_serves();
}

#[test]
fn the_largest_request_is_8_mib() {
    let server = Setup::new().start();
    let padded = |body: String, size: usize| " ".repeat(size - body.len()) + &body;
    let bodies = [namespace().to_review().to_string(), provider_request(&[])];
    for (path, body) in PATHS.into_iter().zip(bodies) {
        assert_eq!(server.post(path, &padded(body.clone(), 8 << 20)).status, 200);
        let over = padded(body, (8 << 20) + 1);
        assert_eq!(server.post(path, &over).status, 413);

        let announced = server.connect().send(head(path, 1 << 40)).unwrap().reply().unwrap();
        assert_eq!(announced.status, 413);
        let chunked = format!(
            "POST {path} HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n\
             {:x}\r\n{over}\r\n0\r\n\r\n",
            over.len()
        );
        assert_eq!(server.connect().send(chunked).unwrap().reply().unwrap().status, 413);
    }
    server.assert_still_serves();
}

#[test]
fn large_requests_crowd_out_only_each_other() {
    let server = Setup::new().start();
    let unfinished = head("/gatekeeper", 8 << 20) + &" ".repeat((8 << 20) - 1);
    let hog = || {
        let mut hog = server.connect();
        hog.send(&unfinished).unwrap();
        hog
    };
    let mut hogs = Vec::from_iter(std::iter::repeat_with(hog).take(7));
    let large = " ".repeat(4 << 20) + &provider_request(&[]);
    // A hog that the server has not read in full yet can be the one that is refused.
    wait_until("a large one is refused", || {
        hogs.push(hog());
        server.post("/gatekeeper", &large).status == 503
    });
    server.assert_still_serves();
    drop(hogs);
    wait_until("there is room again", || server.post("/gatekeeper", &large).status == 200);
}

#[test]
fn slow_clients_are_cut_off() {
    let server = Setup::new().with(|config| config.patience = Duration::from_secs(10)).start();
    let mut no_handshake = Connection::plain(server.addr).unwrap();
    let mut half_a_head = server.connect();
    half_a_head.send("POST /gatekeeper HT").unwrap();
    let half_a_body = PATHS.map(|path| {
        let mut connection = server.connect();
        connection.send(head(path, 100) + "{").unwrap();
        connection
    });
    let mut idle = server.connect();
    assert_eq!(idle.get("/healthz").unwrap().status, 200);
    server.assert_still_serves();

    assert!(no_handshake.is_hung_up_on());
    assert!(half_a_head.is_hung_up_on());
    for mut connection in half_a_body {
        assert_eq!(connection.reply().unwrap().status, 408);
    }
    thread::sleep(Duration::from_secs(1));
    assert_eq!(idle.get("/healthz").unwrap().status, 200, "a kept connection was closed");
}

#[test]
fn a_module_that_loops_or_grows_is_stopped() {
    let server = Setup::new()
        .running("loops", LOOPS)
        .running("grows", GROWS)
        .with_policies("loops: {module: loops.wasm, timeoutEvalSeconds: 1}")
        .start();
    for (policy, cause, passes) in
        [("loops", "exceeded the allowed execution time", true), ("grows", "64 MiB", false)]
    {
        let status = &server.validate(policy, &namespace())["status"];
        assert_eq!(status["code"], 500);
        assert!(status["message"].as_str().unwrap().contains(cause), "{status}");

        let response = server.provide(&[key(policy, &namespace()), key("accepts", &namespace())]);
        assert!(response["items"][0]["error"].as_str().unwrap().contains(cause), "{response}");
        assert_eq!(response["items"][1]["value"]["allowed"], true);
        assert_eq!(response["systemError"].is_string(), passes);
    }
}

#[test]
fn a_module_that_cannot_start_leaves_the_verdict_to_the_failure_policy() {
    // Its settings are checked without a cluster, so only requests make it fail.
    let server = Setup::new()
        .starting("fails", &format!("(if {LISTS_PODS} (then {TRAPS}))"))
        .with_policies(
            "fails: {module: fails.wasm, hostCapabilities: ['*'], \
             contextAwareResources: [{apiVersion: v1, kind: Pod}]}",
        )
        .start();
    let reply = server.post("/validate/fails", &namespace().to_review().to_string());
    assert!(reply.status == 500 && reply.body.contains("did not start"), "{reply:?}");
    let response = server.provide(&[key("fails", &namespace())]);
    assert!(response["systemError"].as_str().unwrap().contains("did not start"), "{response}");
}

#[test]
fn a_policy_with_every_worker_stuck_holds_up_no_other() {
    let cluster = Arc::new(Stalled::default());
    let server = Setup::new()
        .waiting("waits", "", &cluster)
        .with(|config| (config.workers, config.patience) = (1, Duration::from_secs(10)))
        .start();
    let review = namespace().to_review().to_string();
    thread::scope(|scope| {
        let stall = cluster.0.lock().unwrap();
        let callers = [(); 2].map(|()| scope.spawn(|| server.post("/validate/waits", &review)));
        wait_until("one is turned away", || callers.iter().any(|caller| caller.is_finished()));
        server.assert_still_serves();
        assert!(!callers.iter().all(|caller| caller.is_finished()));
        drop(stall);
        let mut statuses = callers.map(|caller| caller.join().unwrap().status);
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 503]);
    });
}
