//! Which language a template is written in.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Helm,
    Go,
    Jinja,
    /// Any other, down to placeholders for `envsubst` or `sed`.
    Other,
}

/// What Helm gives a template, beyond the functions that many Go programs offer.
const HELM_WORDS: [&str; 5] = [".Values", ".Release.", ".Chart.", ".Capabilities.", "include \""];
const GO_KEYWORDS: [&str; 5] = ["end", "range", "define", "template", "/*"];

impl Language {
    /// Of a document that is known to be a template.
    pub(crate) fn of(text: &str) -> Self {
        if enclosed(text, "{%", "%}").chain(enclosed(text, "{# ", " #}")).next().is_some() {
            Self::Jinja
        } else if enclosed(text, "{{", "}}").any(names_helm_object) {
            Self::Helm
        } else if enclosed(text, "{{", "}}").any(is_go) {
            Self::Go
        } else {
            Self::Other
        }
    }

    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Helm => {
                "this is an unrendered Helm template; check what it renders to, with \
                 `helm template CHART | pitfall check -`"
            }
            Self::Go => "this is an unrendered Go template; check what it renders to",
            Self::Jinja => "this is an unrendered Jinja template; check what it renders to",
            Self::Other => {
                "this is an unrendered template; check what it renders to, or quote the value if \
                 it is meant as text"
            }
        }
    }
}

pub(crate) fn names_helm_object(action: &str) -> bool {
    HELM_WORDS.iter().any(|word| action.contains(word))
}

fn is_go(action: &str) -> bool {
    let mut words = action.split([' ', '(', '-']);
    words.any(|word| word.starts_with(['.', '$']) || GO_KEYWORDS.contains(&word))
}

fn enclosed<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}
