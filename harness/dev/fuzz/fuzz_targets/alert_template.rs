//! The templates in an alert's labels and annotations.
#![no_main]

use pitfall_prometheus_rules::template::fault;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let found = fault(text);
    assert!(found.is_none() || text.contains("{{"));
    assert_eq!(fault(&format!("{{{{ $labels.job }}}} {text}")), found);
});
