//! What a CEL mutation writes, read off its `Object{...}` and `JSONPatch{...}` literals.
//! Nothing is evaluated.

use std::mem;

use pitfall_webhooks::cel::{Token, tokens};

use crate::write::{COMPUTED, Effect, Write, is_container_list};

/// `Type{field: value, ...}`
#[derive(Default)]
struct Literal<'a> {
    /// With its dots: `Object.spec.containers`.
    type_name: String,
    /// Each with its value, as far as that is a sum of strings.
    fields: Vec<(&'a str, String)>,
    /// The tokens of the field that is being read, without those in brackets.
    unfinished: Vec<Token<'a>>,
}

pub fn writes(expression: &str) -> Vec<Write> {
    let mut writes = Vec::new();
    for literal in literals(expression) {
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
        Write::of_json_patch(self.text_of("op")?, self.text_of("path")?)
    }

    fn text_of(&self, field: &str) -> Option<&str> {
        self.fields.iter().find(|(name, _)| *name == field).map(|(_, text)| text.as_str())
    }

    fn finish_field(&mut self) {
        let entry = self.unfinished.strip_prefix(&[Token::Symbol("?")]).unwrap_or(&self.unfinished);
        if let [Token::Word(name), Token::Symbol(":"), value @ ..] = entry {
            let terms = value.split(|token| *token == Token::Symbol("+"));
            let text =
                terms.map(|term| if let [Token::Text(text)] = term { text } else { COMPUTED });
            self.fields.push((name, text.collect()));
        }
        self.unfinished.clear();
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

/// In one pass, however deep they nest.
fn literals(expression: &str) -> Vec<Literal<'_>> {
    let mut literals = Vec::new();
    // For each open bracket, the literal that it opens, if any.
    let mut open: Vec<Option<Box<Literal>>> = Vec::new();
    let mut dotted_name = String::new();
    for token in tokens(expression) {
        match (open.last_mut(), &token) {
            (Some(Some(literal)), Token::Symbol("," | "}" | "]" | ")")) => literal.finish_field(),
            (Some(Some(literal)), _) => literal.unfinished.push(token.clone()),
            _ => {}
        }
        match token {
            Token::Word(part) | Token::Symbol(part @ ".") => {
                dotted_name.push_str(part);
                continue;
            }
            Token::Symbol("{") if !dotted_name.is_empty() => {
                let type_name = mem::take(&mut dotted_name);
                open.push(Some(Box::new(Literal { type_name, ..Literal::default() })));
            }
            Token::Symbol("{" | "[" | "(") => open.push(None),
            Token::Symbol("}" | "]" | ")") => {
                literals.extend(open.pop().flatten().map(|literal| *literal))
            }
            _ => {}
        }
        dotted_name.clear();
    }
    literals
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
            (r"[JSONPatch{op: 'add', value: r'\', path: '/spec/host\x50ID'}]", "spec.hostPID"),
            ("}} Object.spec{a: 'unfinished", ""),
        ] {
            let fields: Vec<_> =
                writes(expression).iter().map(|write| write.fields.join(".")).collect();
            assert_eq!(fields.join(" "), expected, "{expression}");
        }
    }
}
