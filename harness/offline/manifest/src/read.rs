//! Goes through the documents of a file, and the items of its Lists.

use pitfall_sdk::Api;
use pitfall_yaml::{Item, Node, Reader, Span, Value};

use crate::object::{Origin, Syntax};
use crate::outline::Outline;
use crate::problem::Flaw;
use crate::{
    MAX_OBJECTS, Object, Problem, ProblemKind, Source, classify, encrypted, hint, json, template,
};

type Outcome = Result<Object, Flaw>;

pub(crate) fn documents(source: &Source, apis: &[Api]) -> (Vec<Object>, Vec<Problem>) {
    let text = source.text();
    if let Some(flaw) = encrypted::whole_file(text) {
        return (Vec::new(), vec![source.problem(flaw)]);
    }
    let mut file = File { text, yaml: Reader::new(text), found: Found { apis, all: Vec::new() } };
    for span in pitfall_yaml::split(text) {
        if file.found.is_full() {
            break;
        }
        file.part(span);
    }
    let (mut objects, mut problems) = (Vec::new(), Vec::new());
    let mut has_template = false;
    for outcome in file.found.all {
        match outcome {
            Ok(object) => objects.push(object),
            Err(Flaw { kind: ProblemKind::Template(_), .. }) if has_template => {}
            Err(flaw) => {
                has_template |= matches!(flaw.kind, ProblemKind::Template(_));
                problems.push(source.problem(flaw));
            }
        }
    }
    (objects, problems)
}

/// Every document that can be parsed, whatever it holds.
pub(crate) fn any_documents(text: &str) -> Vec<Object> {
    let mut yaml = Reader::new(text);
    let read = |document| {
        let root = yaml.document(document).ok()?.root;
        Some(classify::document(&root, Origin { syntax: Syntax::Yaml, document, item: None }))
    };
    pitfall_yaml::split(text).filter_map(read).collect()
}

struct File<'a> {
    text: &'a str,
    yaml: Reader<'a>,
    found: Found<'a>,
}

impl File<'_> {
    /// Reads what stands between two `---` lines: JSON values for as long as it is JSON, then YAML.
    fn part(&mut self, mut span: Span) {
        let mut maybe_yaml = true;
        while !self.found.is_full() {
            let rest = self.text[span.range()].trim_ascii_start();
            if !rest.starts_with(['{', '[']) {
                if let Err(flaw) = self.yaml(span) {
                    self.found.push(Err(flaw));
                }
                return;
            }
            let next = match json::first_value(self.text, span) {
                Ok(value) => {
                    self.json(value);
                    value.end()
                }
                Err(json_flaw) => {
                    let count = self.found.all.len();
                    match maybe_yaml.then(|| self.yaml(span)) {
                        Some(Ok(())) => return,
                        Some(Err(flaw)) if !is_meant_as_json(rest, &flaw) => {
                            return self.found.push(Err(flaw));
                        }
                        _ => self.found.all.truncate(count),
                    }
                    maybe_yaml = false;
                    let next = self.next_json(span.end() - rest.len(), json_flaw.offset, span);
                    self.found.push(Err(json_flaw));
                    next
                }
            };
            span = Span::new(next, span.end());
        }
    }

    /// Where to go on after a broken value: at the next line that opens an object.
    fn next_json(&self, start: usize, error: usize, span: Span) -> usize {
        let from = self.text.floor_char_boundary(error.saturating_sub(1)).max(start);
        self.text[from..span.end()].find("\n{").map_or(span.end(), |at| from + at + 1)
    }

    fn json(&mut self, document: Span) {
        let origin = Origin { syntax: Syntax::Json, document, item: None };
        let first = self.found.all.len();
        match json::stream(self.text, document, &mut |item| {
            self.found.streamed(item, origin, first)
        }) {
            Ok(root) => self.found.document(&root, origin, first),
            Err(flaw) => {
                self.found.salvage(first);
                self.found.push(Err(flaw));
            }
        }
    }

    fn yaml(&mut self, document: Span) -> Result<(), Flaw> {
        let origin = Origin { syntax: Syntax::Yaml, document, item: None };
        let first = self.found.all.len();
        match self.yaml.stream(document, &mut |item| self.found.streamed(item, origin, first)) {
            Ok(read) => {
                let cut_off = read.ignored.and_then(|offset| {
                    template::at_early_end(self.text, document, offset)
                        .or_else(|| hint::first_line_broken(self.text, document, &read.root))
                });
                if let Some(flaw) = cut_off {
                    self.found.salvage(first);
                    return Err(flaw);
                }
                self.found.document(&read.root, origin, first);
                if !classify::is_list(&read.root)
                    && self.found.all.len() > first
                    && let Some(Err(flaw)) = self.found.all.pop_if(|outcome| outcome.is_err())
                {
                    self.found.push(Err(hint::sharpen(flaw, self.text, document)));
                }
                if let Some(offset) = hint::missing_separator(self.text, &read.root) {
                    self.found.push(Err(Flaw::overwritten(offset)));
                }
                if let Some(offset) = read.ignored {
                    self.found.push(Err(Flaw::unread(offset)));
                }
                Ok(())
            }
            Err(fault) => {
                self.found.salvage(first);
                let flaw = Flaw::invalid(fault.offset, &fault.cause);
                if fault.cause.is_limit() {
                    return Err(flaw);
                }
                if self.text[document.range()].contains('\0') {
                    return Err(Flaw::invalid(fault.offset, hint::NOT_TEXT));
                }
                let template = template::behind_error(self.text, document, fault.offset);
                Err(template.unwrap_or_else(|| hint::sharpen(flaw, self.text, document)))
            }
        }
    }
}

/// For text that is neither JSON nor YAML: whether JSON's complaint is the one that helps.
fn is_meant_as_json(text: &str, as_yaml: &Flaw) -> bool {
    let inner = text.trim_start_matches(|c: char| c == '[' || c.is_ascii_whitespace());
    as_yaml.kind == ProblemKind::Invalid
        && inner.strip_prefix('{').is_some_and(|rest| rest.trim_ascii_start().starts_with('"'))
}

/// Objects and flaws, in the order written. The items of a document are added before it is known
/// to be a List, since `kind` may follow them; `first` is where they start.
struct Found<'a> {
    apis: &'a [Api],
    all: Vec<Outcome>,
}

impl Found<'_> {
    fn is_full(&self) -> bool {
        self.all.len() > MAX_OBJECTS
    }

    fn push(&mut self, outcome: Outcome) {
        if self.all.len() < MAX_OBJECTS {
            self.all.push(outcome);
        } else if !self.is_full() {
            let offset = match outcome {
                Ok(object) => object.origin.item.unwrap_or(object.origin.document).start(),
                Err(flaw) => flaw.offset,
            };
            let message = format_args!(
                "the file holds more than the limit of {MAX_OBJECTS} documents and list items"
            );
            self.all.push(Err(Flaw::invalid(offset, message)));
        }
    }

    fn streamed(&mut self, item: Item, origin: Origin, first: usize) {
        if item.index == 0 {
            // Of two `items` keys, the last wins.
            self.all.truncate(first);
        }
        self.item(&item.node, origin, item.standalone);
    }

    fn item(&mut self, node: &Node, origin: Origin, standalone: bool) {
        if self.is_full() {
            return;
        }
        if classify::is_list(node) {
            return self.list(node, origin, standalone, self.all.len());
        }
        let origin = Origin { item: Some(node.span), ..origin };
        let mut outcome = classify::object(node, origin, self.apis);
        if let (Ok(object), false) = (&mut outcome, standalone) {
            object.outline = Box::new(Outline::of(object, node)).into();
        }
        self.push(outcome);
    }

    fn list(&mut self, list: &Node, origin: Origin, standalone: bool, first: usize) {
        for node in list.get("items").map(Node::items).unwrap_or_default() {
            self.item(node, origin, standalone);
        }
        let list_type = classify::type_of(list).ok();
        let untyped = |outcome: &Outcome| outcome.as_ref().is_ok_and(|item| item.kind.is_empty());
        if self.all[first..].iter().any(untyped) {
            let items = self.all.split_off(first).into_iter();
            self.all.extend(items.map(|item| classify::inherit(item?, list_type)));
        }
    }

    fn document(&mut self, root: &Node, origin: Origin, first: usize) {
        if classify::is_list(root) {
            return self.list(root, origin, false, first);
        }
        // kubectl writes a List's `kind` after its items.
        let lacks_kind = root.get("apiVersion").is_some() && root.get("kind").is_none();
        if lacks_kind && self.all[first..].iter().any(Result::is_ok) {
            self.salvage(first);
            let message = "the List has no kind, so the file may have been cut short";
            return self.push(Err(Flaw::invalid(root.span.start(), message)));
        }
        self.all.truncate(first);
        if !matches!(root.value, Value::Null) {
            self.push(classify::object(root, origin, self.apis));
        }
    }

    /// Keeps the complete objects of a List that broke off.
    fn salvage(&mut self, first: usize) {
        let items = self.all.split_off(first).into_iter();
        self.all.extend(items.flatten().filter(|item| !item.kind.is_empty()).map(Ok));
    }
}
