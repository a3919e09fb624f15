//! One budget holds for the whole server, and what does not fit is refused without waiting.

#![cfg(target_os = "linux")]

use std::sync::Arc;
use std::thread;

use pitfall_host::{AdmissionRequest, Budget};
use serde_json::{Value, json};

use crate::client::head;
use crate::fixture::*;
use crate::load::{HEAP, run_alone};

/// The update of a network policy. Its many small objects are the worst case for a tree.
fn update_with_addresses(count: usize) -> AdmissionRequest {
    let addresses = (0..count).map(|n| json!({"cidr": format!("10.{}.{}.0/24", n >> 8, n & 255)}));
    let object = json!({
        "apiVersion": "cilium.io/v2",
        "kind": "CiliumNetworkPolicy",
        "metadata": {"name": "a", "namespace": "a"},
        "spec": {"egress": [{"toCIDRSet": Value::from_iter(addresses)}]},
    });
    AdmissionRequest::for_object(object.clone(), Some(object), "alice")
}

#[test]
fn a_flood_stays_within_the_budget() {
    run_alone("memory::floods_alone_in_their_process");
}

/// A few very large requests, and many of 100 KiB. Both are scaled down with the budget.
#[test]
#[ignore = "the test above runs it"]
fn floods_alone_in_their_process() {
    const BUDGET: usize = 32 << 20;
    /// Both ends of a connection are in this process.
    const BUFFERS_OF_A_CONNECTION: usize = 160 << 10;
    for (addresses, clients) in [(10_000, 32), (2_100, 120)] {
        let (cluster, budget) = (Arc::new(Stalled::default()), Budget::new(BUDGET));
        let setup = Setup::new().waiting("waits", "", &cluster);
        let server = setup.with(|config| config.budget = budget.clone()).start();
        let body = provider_request(&[key("waits", &update_with_addresses(addresses))]);
        let request = head("/gatekeeper", body.len()) + &body;
        let room = BUDGET / 5 / body.len();
        assert!(room < clients);

        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let statuses = thread::scope(|scope| {
            let stall = cluster.0.lock().unwrap();
            let call = || server.connect().send(&request).unwrap().reply().unwrap().status;
            let callers = Vec::from_iter((0..clients).map(|_| scope.spawn(call)));
            // No module has answered, so these did not wait for room.
            wait_until("the excess is refused", || {
                callers.iter().filter(|caller| caller.is_finished()).count() >= clients - room
            });
            server.assert_still_serves();
            drop(stall);
            Vec::from_iter(callers.into_iter().map(|caller| caller.join().unwrap()))
        });
        let count = |status| statuses.iter().filter(|each| **each == status).count();
        assert_eq!((count(200), count(503)), (room, clients - room));

        let taken = HEAP.peak_usage() - before;
        println!("{clients} requests of {} bytes took {taken} bytes", body.len());
        assert!(taken < BUDGET + clients * BUFFERS_OF_A_CONNECTION);
        wait_until("all of the budget is back", || budget.used() == 0);
    }
}

#[test]
fn modules_of_different_policies_share_the_budget() {
    const TAKES_40_MIB: &str = "(drop (memory.grow (i32.const 640)))";
    let (cluster, budget) = (Arc::new(Stalled::default()), Budget::new(70 << 20));
    let server = Setup::new()
        .waiting("waits", TAKES_40_MIB, &cluster)
        .running("large", TAKES_40_MIB)
        .with(|config| config.budget = budget.clone())
        .start();
    let review = namespace().to_review().to_string();
    thread::scope(|scope| {
        let stall = cluster.0.lock().unwrap();
        let first = scope.spawn(|| server.post("/validate/waits", &review));
        wait_until("it has its memory", || budget.used() > 40 << 20);

        assert_eq!(server.post("/validate/large", &review).status, 503);
        let keys = ["large", "accepts"].map(|policy| key(policy, &namespace()));
        let reply = server.post("/gatekeeper", &provider_request(&keys));
        let response = &reply.json()["response"];
        assert_eq!(reply.status, 503);
        assert_eq!(response["systemError"], response["items"][0]["error"]);
        assert_eq!(response["items"][1]["value"]["allowed"], true);

        drop(stall);
        assert_eq!(first.join().unwrap().status, 200);
    });
    assert_eq!(server.validate("large", &namespace())["allowed"], true);
}

#[test]
fn only_a_mutation_needs_room_for_trees() {
    let server = Setup::new()
        .replying("mutates", &json!({"accepted": true, "mutated_object": {}}))
        .with(|config| config.budget = Budget::new(8 << 20))
        .start();
    let review = update_with_addresses(10_000).to_review().to_string();
    assert_eq!(server.post("/validate/accepts", &review).status, 200);
    assert_eq!(server.post("/validate/mutates", &review).status, 503);
    assert!(server.validate("mutates", &namespace())["patch"].is_string());
}
