#![cfg(target_os = "linux")]

use std::process::Command;
use std::thread;

use peak_alloc::PeakAlloc;

use crate::fixture::*;

#[global_allocator]
pub static HEAP: PeakAlloc = PeakAlloc;

const CLIENTS: usize = 32;
/// Gatekeeper's requests cost a handshake each, which is slow in a debug build.
const GATEKEEPER_EVERY: usize = 25;
/// A leak of 16 bytes a request would exceed it.
const MAX_HEAP_GROWTH: usize = 300_000;
/// Instances live outside the heap, and a leak of one page a request is 80 MB. Resident memory
/// allows no finer test: the allocator keeps several MB more or less, as the threads happen to run.
const MAX_RESIDENT_GROWTH: usize = 40_000_000;

#[test]
fn twenty_thousand_requests_succeed_in_flat_memory() {
    run_alone("load::alone_in_its_process");
}

/// Runs an ignored test in a process of its own, where the other tests' memory does not count.
pub fn run_alone(test: &str) {
    let alone = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", test, "--ignored", "--nocapture"])
        .output()
        .unwrap();
    let said = [alone.stdout, alone.stderr].concat();
    let said = String::from_utf8_lossy(&said);
    assert!(alone.status.success() && said.contains("1 passed"), "{said}");
}

#[test]
#[ignore = "the test above runs it"]
fn alone_in_its_process() {
    let server = Setup::new().start();
    send(&server, 3_200);
    let (heap, resident) = (HEAP.current_usage(), resident_bytes());
    send(&server, 20_000);
    println!("heap: {heap} bytes when warm, {} after", HEAP.current_usage());
    println!("resident: {resident} bytes when warm, {} after", resident_bytes());
    assert!(resident_bytes() < resident + MAX_RESIDENT_GROWTH);
    // The server may still be closing connections.
    wait_until("the heap is back to its size", || HEAP.current_usage() < heap + MAX_HEAP_GROWTH);
    assert!(server.health("/metrics").body.contains("responses_total{code=\"200\"} 23200\n"));
}

fn send(server: &Running, requests: usize) {
    let review = namespace().to_review().to_string();
    let provider_request = provider_request(&[key("accepts", &namespace())]);
    let client = || {
        let mut kept = server.connect();
        for index in 0..requests / CLIENTS {
            let reply = match index % GATEKEEPER_EVERY {
                1 => server.post("/gatekeeper", &provider_request),
                _ => kept.post("/validate/accepts", &review).unwrap(),
            };
            assert!(reply.status == 200 && reply.body.contains(r#""allowed":true"#), "{reply:?}");
        }
    };
    thread::scope(|scope| (0..CLIENTS).for_each(|_| drop(scope.spawn(client))));
}

fn resident_bytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<usize>().unwrap() * 1024
}
