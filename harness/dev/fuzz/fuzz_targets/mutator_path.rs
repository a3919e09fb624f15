//! What a mutator writes: CEL expressions, JSON patches and Gatekeeper's locations.
#![no_main]

use pitfall_pod_mutators::cel;
use pitfall_pod_mutators::write::{Effect, Write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    cel::writes(text);
    Write::of_json_patch("add", text);
    Write::at_location(text, Effect::Set);
});
