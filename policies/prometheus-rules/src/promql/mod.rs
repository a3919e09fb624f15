//! Whether an expression is one that Prometheus refuses.
//!
//! The promql-parser crate decides. It lags behind Prometheus, knows no other dialect, and has
//! Rust's regular expressions, so only those of its errors count that are listed here.

mod dialect;
mod repair;
mod string;
mod token;

use promql_parser::parser;

use token::Token;

/// The library recurses once for each operator, in time that grows with their square.
const MAX_TOKENS: usize = 2000;

/// All that the library says where its grammar has no way on.
const NO_PARSE: &str = "invalid promql query";

/// The starts of errors that no dialect is without.
const MALFORMED: &[&str] = &[
    "invalid label matcher",
    "unexpected '",
    "unexpected character after '='",
    "unexpected end of input",
    "unexpected identifier",
];

/// The starts of errors that are Prometheus's too, though MetricsQL has few of them.
const ILL_TYPED: &[&str] = &[
    "bad number or duration syntax",
    "binary expression must contain",
    "bool modifier can only",
    "comparisons between scalars",
    "expected ",
    "no arguments for aggregate",
    "no grouping allowed",
    "no offset modifiers allowed",
    "offset modifier must be preceded",
    "ranges only allowed",
    "set operator",
    "subquery is only allowed",
    "trailing commas not allowed",
    "unexpected <group_",
    "unexpected character after",
    "unexpected character inside braces",
    "unexpected character:",
    "vector matching only allowed",
    "wrong number of arguments",
];

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// No dialect takes it.
    Malformed(String),
    /// Prometheus refuses it, and VictoriaMetrics may not.
    IllTyped(String),
}

pub fn fault(expression: &str) -> Option<Fault> {
    let tokens = token::split(expression);
    if tokens.len() > MAX_TOKENS || dialect::has_placeholder(expression, &tokens) {
        return None;
    }
    if let Some(reason) = string::fault(&tokens) {
        return Some(Fault::Malformed(reason));
    }
    // Most expressions are sound, and for them the library need compile no regular expression.
    error_in(tokens.iter().map(Token::stand_in_without_regex))?;
    let error = error_in(tokens.iter().map(Token::stand_in))?;
    let is_one_of = |starts: &[&str]| starts.iter().any(|start| error.starts_with(start));
    if dialect::is_foreign(&tokens) {
        None
    } else if let Some(reason) = unpaired_bracket(&tokens) {
        Some(Fault::Malformed(reason))
    } else if error == NO_PARSE {
        let reason = repair::explain(&tokens);
        Some(Fault::Malformed(reason.unwrap_or_else(|| "a word or sign is out of place".into())))
    } else if is_one_of(MALFORMED) {
        Some(Fault::Malformed(error))
    } else if is_one_of(ILL_TYPED) {
        // The library has the names of the HTTP API for types, and not those of the manual.
        Some(Fault::IllTyped(error.replace("matrix", "range vector")))
    } else {
        None
    }
}

fn error_in<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<String> {
    parser::parse(&Vec::from_iter(words).join(" ")).err()
}

fn unpaired_bracket(tokens: &[Token]) -> Option<String> {
    let count = |bracket| tokens.iter().filter(|token| token.text == bracket).count();
    [("{", "}"), ("[", "]"), ("(", ")")].into_iter().find_map(|(open, close)| {
        let (opened, closed) = (count(open), count(close));
        (opened != closed)
            .then(|| format!("it has {opened} of \"{open}\" and {closed} of \"{close}\""))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_named() {
        for (expression, reason) in [
            ("a * on (b) c_d{e=\"f\"} 1800", "an operator is missing before \"1800\""),
            ("up{a=\"b\" c=\"d\"}", "a comma is missing before \"c\""),
            ("up{a=\"b\"} = 0", "\"=\" stands where a comparison takes \"==\""),
            ("up{a=~\"b\" c!~\"d\"}", "a comma is missing before \"c\""),
            ("up >", "it ends with \">\""),
            ("sum(rate(up[5m])", "it has 2 of \"(\" and 1 of \")\""),
            ("up{a=\"b}", "a string is never closed"),
        ] {
            assert_eq!(fault(expression), Some(Fault::Malformed(reason.into())), "{expression}");
        }
    }

    #[test]
    fn other_dialects_and_newer_syntax_are_no_fault() {
        for expression in [
            // LogQL
            "sum(rate({app=\"a\"} |= \"error\" | json | status >= 500 [5m])) > 0",
            "count_over_time({app=\"a\"} != \"debug\" !~ `x\\.y` [5m])",
            // MetricsQL
            "up default 0",
            "(a if b) ifnot c",
            "median(up) by (job) limit 3",
            "median by (job) (up)",
            "WITH (f = {a=\"b\"}) up{f}",
            "rate(up[5m]) keep_metric_names",
            "a * on (b) group_left (*) prefix \"c\" d",
            "up{a=\"b\" or c=\"d\" + \"e\"}",
            "max_over_time(up[:1m]) @ (end() - 1h)",
            // Prometheus 3
            "{\"http.requests\", \"service.name\"=\"a\"} > 1_000",
            "rate(up[5m * 2] offset (1h / 2))",
            "rate(up[step()] anchored) offset -min(1m, 2m)",
            "latency </ 10",
            "sum by (step) (a_function_to_come(up))",
            // Still to be filled in
            "up > ${LIMIT}",
            "rate(up[$__interval])",
            "up{%(selector)s} > {{ .Values.limit }}",
            "up > <limit>",
            "up{a=\"b\", MORE_LABELS} > 0",
            "up > #{limit}#",
        ] {
            assert_eq!(fault(expression), None, "{expression}");
        }
    }

    #[test]
    fn no_number_makes_the_library_panic() {
        for number in ["1e999", "inf", "NaN", "0xffffffffffffffffff", "4000000000y", "1e19"] {
            for place in ["a[N]", "a[1m:N]", "a offset N", "a offset -N", "a @ N", "a @ -N"] {
                assert!(!matches!(fault(&place.replace('N', number)), Some(Fault::Malformed(_))));
            }
        }
    }

    #[test]
    fn depth_overflows_no_stack() {
        for count in [MAX_TOKENS / 2 - 1, 200_000] {
            assert_eq!(fault(&format!("{}a{}", "(".repeat(count), ")".repeat(count))), None);
            assert_eq!(fault(&format!("{}a", "--".repeat(count))), None);
            assert_eq!(fault(&format!("{}a", "a^".repeat(count))), None);
            let pattern = "(".repeat(count) + &")".repeat(count);
            assert_eq!(fault(&format!("a{{b=~\"{pattern}\"}}")), None);
        }
    }
}
