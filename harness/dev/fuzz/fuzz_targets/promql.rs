//! PromQL, through our own splitting into words and then through the library.
#![no_main]

use pitfall_prometheus_rules::promql::fault;

libfuzzer_sys::fuzz_target!(|text: &str| {
    fault(text);
});
