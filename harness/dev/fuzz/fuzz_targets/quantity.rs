//! Kubernetes quantities, and the kubelet's lists of CPUs.
#![no_main]

use pitfall_kubelet_settings::parse::{cpu_list, quantity};

libfuzzer_sys::fuzz_target!(|text: &str| {
    cpu_list::is_valid(text);
    let Some(amount) = quantity::parse(text) else { return };
    let shown = quantity::parse(&quantity::show(amount)).expect("what is shown can be read");
    if amount % quantity::ONE == 0 && amount.unsigned_abs() < 1 << 90 {
        assert_eq!(shown, amount);
    }
});
