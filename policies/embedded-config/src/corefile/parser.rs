//! Groups words into server blocks. It refuses no more than CoreDNS does, which is not every
//! unbalanced brace.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::token::{self, Token, has_variable};
use super::{Plugin, Server};

/// Common plugins whose names are no option of another.
const WELL_KNOWN: [&str; 9] = [
    "cache",
    "errors",
    "forward",
    "health",
    "kubernetes",
    "loadbalance",
    "loop",
    "prometheus",
    "ready",
];
/// Plugins that refuse an option which they do not know.
const STRICT: [&str; 4] = ["cache", "forward", "health", "kubernetes"];

#[derive(Debug, PartialEq, Eq)]
pub struct Fault<'a> {
    /// Counted from 1.
    pub line: usize,
    /// The zone or plugin that the line starts with.
    pub word: &'a str,
    pub mistake: Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    UnclosedBlock,
    NestedServer,
    AddressAsPlugin,
    BraceOnPluginsLine,
}

/// The server blocks that have braces. There are none in a template.
pub fn parse(text: &str) -> Result<Vec<Server<'_>>, Fault<'_>> {
    let tokens = token::split(text);
    if tokens.iter().any(Token::is_template) {
        return Ok(Vec::new());
    }
    let ends_in_brace = tokens.last().is_some_and(|token| token.text == "}");
    Parser { tokens: tokens.into_iter().peekable(), ends_in_brace }.servers()
}

struct Parser<'a> {
    tokens: Peekable<IntoIter<Token<'a>>>,
    ends_in_brace: bool,
}

impl<'a> Parser<'a> {
    fn servers(mut self) -> Result<Vec<Server<'a>>, Fault<'a>> {
        let mut servers = Vec::new();
        while let Some(&first) = self.tokens.peek() {
            if first.text == "import" {
                self.tokens.next();
                self.tokens.next_if(|token| !token.starts_line);
                continue;
            }
            let zones = self.zones();
            let has_braces = self.tokens.next_if(|token| token.text == "{").is_some();
            if has_braces && first.text.starts_with('(') {
                self.skip_snippet(first)?;
                continue;
            }
            let (plugins, is_closed) = self.plugins()?;
            if has_braces && !is_closed {
                self.check_end_of_file(first, &plugins)?;
            }
            if has_braces {
                servers.push(Server { zones, plugins });
            }
        }
        Ok(servers)
    }

    /// They run to the end of the line, and past it after a comma.
    fn zones(&mut self) -> Vec<(&'a str, usize)> {
        let mut zones = Vec::new();
        let mut goes_on = true;
        while let Some(zone) =
            self.tokens.next_if(|token| token.text != "{" && (goes_on || !token.starts_line))
        {
            goes_on = zone.text.ends_with(',');
            zones.push((zone.text.trim_end_matches(','), zone.line));
        }
        zones
    }

    fn skip_snippet(&mut self, name: Token<'a>) -> Result<(), Fault<'a>> {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.tokens.next().ok_or(fault(name, Mistake::UnclosedBlock))?.text {
                "{" => depth += 1,
                "}" => depth -= 1,
                _ => {}
            }
        }
        Ok(())
    }

    /// Also says whether a brace ended them.
    fn plugins(&mut self) -> Result<(Vec<Plugin<'a>>, bool), Fault<'a>> {
        let mut plugins = Vec::new();
        while let Some(name) = self.tokens.next() {
            if name.text == "}" {
                return Ok((plugins, true));
            }
            plugins.push(self.plugin(name)?);
        }
        Ok((plugins, false))
    }

    fn plugin(&mut self, name: Token<'a>) -> Result<Plugin<'a>, Fault<'a>> {
        let (mut arguments, mut options) = (Vec::new(), Vec::new());
        // No build can have a plugin of such a name.
        let is_address = name.text.contains(['.', ':']) && !has_variable(name.text);
        let mut depth = 0_usize;
        while let Some(token) =
            self.tokens.next_if(|token| depth > 0 || token.text == "{" || !token.starts_line)
        {
            match (token.text, depth) {
                ("{", _) if is_address => return Err(fault(name, Mistake::NestedServer)),
                ("{", _) => depth += 1,
                ("}", 0) => return Err(fault(name, Mistake::BraceOnPluginsLine)),
                ("}", _) => depth -= 1,
                (word, 0) => arguments.push(word),
                (word, 1) if token.starts_line => options.push(word),
                _ => {}
            }
        }
        if is_address {
            return Err(fault(name, Mistake::AddressAsPlugin));
        }
        if depth > 0 {
            return Err(fault(name, Mistake::UnclosedBlock));
        }
        Ok(Plugin { name: name.text, line: name.line, arguments, options })
    }

    /// CoreDNS lets the file's last brace close both a plugin and its server. That is harmless,
    /// unless the plugin has thereby taken in those that follow it.
    fn check_end_of_file(&self, zone: Token<'a>, plugins: &[Plugin<'a>]) -> Result<(), Fault<'a>> {
        if !self.ends_in_brace {
            return Err(fault(zone, Mistake::UnclosedBlock));
        }
        match plugins.last() {
            Some(Plugin { name, line, options, .. })
                if STRICT.contains(name)
                    && options.iter().any(|option| WELL_KNOWN.contains(option)) =>
            {
                Err(Fault { line: *line, word: name, mistake: Mistake::UnclosedBlock })
            }
            _ => Ok(()),
        }
    }
}

fn fault(token: Token<'_>, mistake: Mistake) -> Fault<'_> {
    Fault { line: token.line, word: token.text, mistake }
}

#[cfg(test)]
mod tests {
    use super::Mistake::*;
    use super::*;

    #[test]
    fn what_coredns_refuses_has_its_line() {
        for (text, line, mistake) in [
            (".:53 {\n cache\n", 1, UnclosedBlock),
            (".:53 {\n health {\n lameduck 5s\n", 2, UnclosedBlock),
            (".:53 {\n health {\n lameduck 5s\n cache\n}", 2, UnclosedBlock),
            (".:53 {\n log \"a\n}", 1, UnclosedBlock),
            ("(common) {\n cache\n", 1, UnclosedBlock),
            (".:53 {\n cache\na.example {\n cache\n}", 3, NestedServer),
            (".:53 {\n}\n}\nconsul:53 {\n}", 4, NestedServer),
            (".:53 {\n forward . 192.0.2.1\n 192.0.2.2\n}", 3, AddressAsPlugin),
            (".:53 { cache }", 1, BraceOnPluginsLine),
        ] {
            let fault = parse(text).unwrap_err();
            assert_eq!((fault.line, fault.mistake), (line, mistake), "{text}");
        }
    }

    #[test]
    fn what_coredns_takes_is_parsed() {
        for (text, servers) in [
            ("", 0),
            (".:53\ncache\n", 0),
            (".:53 {\n cache\n}\n}\n", 1),
            (".:53 {\n health {\n lameduck 5s\n}\n", 1),
            (".:53\n{\n health\n {\n lameduck 5s\n }\n}", 1),
            ("a.example,\nb.example {\r\n cache # {\r\n}\r\n", 1),
            (".:53 {\n template IN A {\n answer \"{{ .Name }} \\\" }\n\"\n }\n}", 1),
            (".:53 {\n hosts { \n 192.0.2.1 a.example }\n {$MORE}\n}", 1),
            ("(common) {\n health {\n }\n}\nimport a/*.server\n. {\n import common\n}", 1),
        ] {
            assert_eq!(parse(text).map(|servers| servers.len()), Ok(servers), "{text}");
        }
    }

    #[test]
    fn a_template_has_no_servers() {
        for text in [".:53 {\n}STUBDOMAINS", ".:53 {\n ${REST}", "{{ range .a }}\n.:53 {\n"] {
            assert!(parse(text).unwrap().is_empty(), "{text}");
        }
    }

    #[test]
    fn depth_overflows_no_stack() {
        let text = format!(". {{\n a {}", "{ ".repeat(200_000));
        assert_eq!(parse(&text).unwrap_err().mistake, UnclosedBlock);
    }
}
