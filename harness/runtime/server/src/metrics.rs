//! What `/metrics` reports. No label takes its value from a request.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};

pub(crate) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const BUCKETS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0];

#[derive(Clone)]
pub(crate) struct Metrics {
    evaluations: Family<Evaluation, Counter>,
    durations: Family<[(&'static str, String); 1], Histogram>,
    responses: Family<[(&'static str, u16); 1], Counter>,
    reloads: Family<[(&'static str, &'static str); 1], Counter>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Evaluation {
    policy: String,
    endpoint: &'static str,
    outcome: &'static str,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            evaluations: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(BUCKETS)),
            responses: Family::default(),
            reloads: Family::default(),
        }
    }
}

impl Metrics {
    pub fn evaluated(
        &self,
        policy: &str,
        endpoint: &'static str,
        outcome: &'static str,
        took: Duration,
    ) {
        let labels = Evaluation { policy: policy.into(), endpoint, outcome };
        self.evaluations.get_or_create(&labels).inc();
        self.durations.get_or_create(&[("policy", labels.policy)]).observe(took.as_secs_f64());
    }

    pub fn responded(&self, status: StatusCode) {
        self.responses.get_or_create(&[("code", status.as_u16())]).inc();
    }

    pub fn reloaded_certificates(&self, succeeded: bool) {
        let result = if succeeded { "success" } else { "failure" };
        self.reloads.get_or_create(&[("result", result)]).inc();
    }

    pub fn text(&self) -> String {
        let Self { evaluations, durations, responses, reloads } = self.clone();
        let mut registry = Registry::with_prefix("pitfall");
        registry.register("evaluations", "Requests put to a policy", evaluations);
        registry.register_with_unit(
            "evaluation_duration",
            "The time from a parsed request to its verdict",
            Unit::Seconds,
            durations,
        );
        registry.register("responses", "HTTP responses to admission requests", responses);
        registry.register("certificate_reloads", "Changes of the TLS files", reloads);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)
            .expect("writing to a string cannot fail");
        text
    }
}
