//! A fixed number of requests, sent as fast as a server answers them.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use reqwest::blocking::Client;
use serde_json::Value;

const CLIENTS: usize = 4;
const REQUESTS_EACH: usize = 1000;

pub struct Load {
    pub per_second: f64,
    pub median: Duration,
    pub p99: Duration,
}

const REQUESTS: u32 = (CLIENTS * REQUESTS_EACH) as u32;

/// Sends one review, which the policy must deny itself: a failing module is denied with 500.
pub fn send(client: &Client, url: &str, review: &[u8]) -> Result<Duration> {
    let request = client.post(url).header("content-type", "application/json").body(review.to_vec());
    let started = Instant::now();
    let answer = request.send()?.error_for_status()?.bytes()?;
    let elapsed = started.elapsed();
    let answer: Value = serde_json::from_slice(&answer)?;
    ensure!(answer["response"]["status"]["code"] == 400, "unexpected answer: {answer}");
    Ok(elapsed)
}

pub fn apply(client: &Client, url: &str, review: &[u8]) -> Result<Load> {
    let started = Instant::now();
    let one_client = || (0..REQUESTS_EACH).map(|_| send(client, url, review)).collect();
    let times: Vec<Vec<_>> = std::thread::scope(|threads| {
        let clients = [(); CLIENTS].map(|()| threads.spawn(one_client));
        clients
            .into_iter()
            .map(|client| client.join().expect("no client panics"))
            .collect::<Result<_>>()
    })?;
    let per_second = f64::from(REQUESTS) / started.elapsed().as_secs_f64();
    let mut times = times.concat();
    times.sort_unstable();
    let percentile = |percent: usize| times[times.len() * percent / 100];
    Ok(Load { per_second, median: percentile(50), p99: percentile(99) })
}
