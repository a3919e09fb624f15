//! CoreDNS's Corefile.
#![no_main]

use pitfall_embedded_config::corefile::{Zone, parse, upstream};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines = Vec::from_iter(text.split('\n'));
    // A quoted word may go on in the next line.
    let assert_at = |line: usize, word: &str| {
        assert!(lines[line - 1].contains(word.split('\n').next().unwrap_or_default()));
    };
    match parse(text) {
        Err(fault) => assert_at(fault.line, fault.word),
        Ok(servers) => {
            for server in servers {
                for (zone, line) in server.zones {
                    assert_at(line, zone);
                    Zone::read(zone);
                }
                for plugin in server.plugins {
                    assert_at(plugin.line, plugin.name);
                    for argument in plugin.arguments {
                        upstream(argument);
                    }
                }
            }
        }
    }
});
