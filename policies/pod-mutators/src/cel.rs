//! What a CEL mutation writes, read off its `Object{...}` and `JSONPatch{...}` literals.
//! Nothing is evaluated.

use crate::write::{COMPUTED, Effect, Write, is_container_list};

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// With its dots: `Object.spec.containers`.
    Name(&'a str),
    Text(&'a str),
    Symbol(char),
}

/// `Type{field: value, ...}`
struct Literal<'a> {
    type_name: &'a str,
    fields: Vec<(&'a str, &'a [Token<'a>])>,
}

pub fn writes(expression: &str) -> Vec<Write> {
    let tokens = tokens(expression);
    let mut writes = Vec::new();
    for literal in literals(&tokens) {
        if literal.type_name == "JSONPatch" {
            writes.extend(literal.json_patch());
        } else {
            writes.extend(literal.applied_fields());
        }
    }
    // An expression that reads the pod's tolerations extends them, or starts the list if absent.
    let keeps_tolerations = ["object.spec.tolerations", "object.spec.?tolerations"]
        .iter()
        .any(|list| expression.contains(list) && !expression.contains(".filter("));
    for write in &mut writes {
        if keeps_tolerations && write.is_of_tolerations() && write.effect == Effect::Set {
            write.effect = Effect::Add;
        }
    }
    writes
}

impl Literal<'_> {
    fn json_patch(&self) -> Option<Write> {
        Write::of_json_patch(&self.text_of("op")?, &self.text_of("path")?)
    }

    /// A field's value, as far as it is a sum of strings.
    fn text_of(&self, field: &str) -> Option<String> {
        let (_, value) = self.fields.iter().find(|(name, _)| *name == field)?;
        let terms = value.split(|token| *token == Token::Symbol('+'));
        Some(
            terms
                .map(|term| if let [Token::Text(text)] = term { text } else { COMPUTED })
                .collect(),
        )
    }

    fn applied_fields(&self) -> impl Iterator<Item = Write> {
        let list =
            self.type_name.strip_prefix("Object.spec.").filter(|field| is_container_list(field));
        self.fields.iter().filter_map(move |(field, _)| {
            let fields = match list {
                Some(list) => vec!["spec", list, field],
                // The containers' own literals say what is written in them.
                None if self.type_name == "Object.spec" && !is_container_list(field) => {
                    vec!["spec", field]
                }
                None => return None,
            };
            Some(Write {
                fields: fields.into_iter().map(Into::into).collect(),
                effect: Effect::Set,
            })
        })
    }
}

fn literals<'a>(tokens: &'a [Token<'a>]) -> Vec<Literal<'a>> {
    // For each open bracket: where its current entry starts, and the literal that it opens, if any.
    let mut open: Vec<(usize, Option<Literal>)> = Vec::new();
    let mut literals = Vec::new();
    let mut previous = None;
    for (index, token) in tokens.iter().copied().enumerate() {
        match (previous.replace(token), token) {
            (Some(Token::Name(type_name)), Token::Symbol('{')) => {
                open.push((index + 1, Some(Literal { type_name, fields: Vec::new() })));
            }
            (_, Token::Symbol('{' | '[' | '(')) => open.push((index + 1, None)),
            (_, Token::Symbol(end @ (',' | '}' | ']' | ')'))) => {
                if let Some((start, Some(literal))) = open.last_mut() {
                    let entry = tokens.get(*start..index).unwrap_or_default();
                    let entry = entry.strip_prefix(&[Token::Symbol('?')]).unwrap_or(entry);
                    if let [Token::Name(name), Token::Symbol(':'), value @ ..] = entry {
                        literal.fields.push((name, value));
                    }
                    *start = index + 1;
                }
                if end != ',' {
                    literals.extend(open.pop().and_then(|(_, literal)| literal));
                }
            }
            _ => {}
        }
    }
    literals
}

fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (token, after) = if rest.starts_with("//") {
            (None, rest.split_once('\n').map_or("", |(_, after)| after))
        } else if let Some((text, after)) = string(rest) {
            (Some(Token::Text(text)), after)
        } else if is_in_name(first) {
            let (name, after) = rest.split_at(rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()));
            (Some(Token::Name(name)), after)
        } else {
            let symbol = (!first.is_ascii_whitespace()).then_some(Token::Symbol(first));
            (symbol, rest.split_at(first.len_utf8()).1)
        };
        tokens.extend(token);
        rest = after;
    }
    tokens
}

/// The string that `text` begins with, still escaped, and what follows it.
fn string(text: &str) -> Option<(&str, &str)> {
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| text.starts_with(quote))?;
    let body = text.strip_prefix(quote)?;
    let mut chars = body.char_indices();
    while let Some((index, c)) = chars.next() {
        let (content, rest) = body.split_at(index);
        if let Some(after) = rest.strip_prefix(quote) {
            return Some((content, after));
        }
        if c == '\\' {
            chars.next();
        }
    }
    Some((body, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_give_away_their_fields() {
        for (expression, expected) in [
            (
                "Object{spec: Object.spec{hostPID: a ? b : c, ?priority: f(1, 2),}}",
                "spec.hostPID spec.priority",
            ),
            (
                "Object{spec: Object.spec{containers: x.map(c, Object.spec.containers{name: c.name, \
                 env: [Object.spec.containers.env{name: 'A'}]})}}",
                "spec.containers.name spec.containers.env",
            ),
            ("Object{metadata: Object.metadata{labels: {'a': 'Object.spec{b: \\'}'}}}", ""),
            ("// Object.spec{a: 1}\nObject.spec{b: '''it's'''}", "spec.b"),
            (
                "[JSONPatch{op: 'add', path: '/spec/containers/' + string(i + 1) + \"/env\"}]",
                "spec.containers.env",
            ),
            ("[JSONPatch{op: 'add', path: variables.path}]", ""),
            ("}} Object.spec{a: 'unfinished", ""),
        ] {
            let fields: Vec<_> =
                writes(expression).iter().map(|write| write.fields.join(".")).collect();
            assert_eq!(fields.join(" "), expected, "{expression}");
        }
    }
}
