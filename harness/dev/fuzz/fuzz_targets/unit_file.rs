//! systemd's unit files and environment files.
#![no_main]

use pitfall_cgroup_driver::parse::unit;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (key, value) in
        unit::section(text, "Service").into_iter().chain(unit::environment_file(text))
    {
        assert!(!key.contains('='));
        unit::boolean(&value);
        assert!(unit::words(&value).concat().len() <= value.len());
    }
});
