//! Hostnames with wildcards.

/// Whether some host fits both, as Gateway API has it: `*.` stands for one label or more.
pub fn intersect(a: &str, b: &str) -> bool {
    let covers = |pattern: &str, host: &str| {
        pattern.strip_prefix('*').is_some_and(|suffix| host.ends_with(suffix))
    };
    a == b || covers(a, b) || covers(b, a)
}

/// The names in a certificate that are valid for `host`. There `*.` stands for exactly one label.
pub fn certificate_names(host: &str) -> [String; 2] {
    [host.into(), format!("*.{}", host.split_once('.').map_or("", |(_, parent)| parent))]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listeners_wildcard_takes_any_depth_and_not_the_domain_itself() {
        for host in ["a.example.com", "a.b.example.com", "*.b.example.com", "*.com"] {
            assert!(intersect("*.example.com", host), "{host}");
        }
        for host in ["example.com", "badexample.com", "*.example.org"] {
            assert!(!intersect("*.example.com", host), "{host}");
        }
    }
}
