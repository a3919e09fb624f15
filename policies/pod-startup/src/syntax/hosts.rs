//! The names of Services that a program is given to connect to.

/// Parts of the names of flags and variables whose value is compared or handed on, and not dialled.
const NOT_DIALLED: [&str; 8] =
    ["no_proxy", "no-proxy", "noproxy", "issuer", "audience", "advertise", "cert", "spiffe"];

#[derive(Default)]
pub struct DialledServices<'a> {
    pub hosts: Vec<&'a str>,
}

impl<'a> DialledServices<'a> {
    pub fn read_variable(&mut self, name: &str, value: &'a str) {
        if is_dialled(name) {
            self.read_command_line([value]);
        }
    }

    pub fn read_command_line(&mut self, arguments: impl IntoIterator<Item = &'a str>) {
        let mut previous = "";
        for word in arguments.into_iter().flat_map(str::split_whitespace) {
            if word.contains(".svc") {
                let flag = match word.split_once('=') {
                    Some((flag, _)) => flag,
                    None if previous.starts_with('-') && !previous.contains('=') => previous,
                    None => "",
                };
                if is_dialled(flag) && !word.contains("spiffe://") {
                    self.read_word(word);
                }
            }
            previous = word;
        }
    }

    /// Takes the host of a URL and of a `host:port`. A bare name may be for a certificate.
    fn read_word(&mut self, word: &'a str) {
        let is_in_host = |c: char| c.is_ascii_alphanumeric() || "-._$(){}".contains(c);
        let mut end = 0;
        for piece in word.split_inclusive(|c| !is_in_host(c)) {
            let before = &word[..end];
            end += piece.len();
            let host = piece.trim_end_matches(|c| !is_in_host(c));
            let is_in_url = before.ends_with("://") || before.ends_with('@');
            let has_port =
                piece.ends_with(':') && word[end..].starts_with(|c: char| c.is_ascii_digit());
            let name = host.trim_end_matches('.');
            let is_service = name.ends_with(".svc") || name.ends_with(".svc.cluster.local");
            if is_service && (is_in_url || has_port) {
                self.hosts.push(name);
            }
        }
    }
}

fn is_dialled(setting: &str) -> bool {
    let setting = setting.to_ascii_lowercase();
    !NOT_DIALLED.iter().any(|part| setting.contains(part))
}
