//! Kubernetes quantities, and the kubelet's lists of CPUs.
#![no_main]

use pitfall_kubelet_settings::parse::cpu_list;
use pitfall_workloads::Quantity;

libfuzzer_sys::fuzz_target!(|text: &str| {
    cpu_list::is_valid(text);
    let Some(amount) = Quantity::parse(text) else { return };
    let shown = Quantity::parse(&amount.show_bytes()).expect("what is shown can be read");
    if amount.is_whole() && amount.billionths().unsigned_abs() < 1 << 90 {
        assert_eq!(shown, amount);
    }
});
