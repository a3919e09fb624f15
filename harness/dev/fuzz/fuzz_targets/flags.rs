//! Command lines of Go programs, one argument to a line.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let args: Vec<_> = text.split('\n').collect();
    let values = pitfall_sdk::flags::values(&args, "a");
    assert!(values.is_sorted_by(|a, b| a.0 < b.0));
    for (index, value) in values {
        assert!(args[index].ends_with(value));
    }
});
