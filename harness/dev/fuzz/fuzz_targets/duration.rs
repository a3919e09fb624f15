//! Go's durations.
#![no_main]

use pitfall_kubelet_settings::parse::duration;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(nanoseconds) = duration::parse(text) else { return };
    assert_eq!(duration::parse(&format!("{nanoseconds}ns")), Some(nanoseconds));
    if !text.starts_with(['+', '-']) {
        assert_eq!(duration::parse(&format!("-{text}")), Some(-nanoseconds));
    }
});
