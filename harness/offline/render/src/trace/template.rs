//! Finds the line of a template that a rendered line came from. Helm does not say, and a template
//! is no YAML, so both are read by their indentation alone.

/// A line that starts with a key or a dash.
struct Line<'a> {
    /// Counted from 1.
    number: usize,
    /// Those of its parents, and its own. An item without one has a dash.
    keys: Vec<&'a str>,
    value: &'a str,
    /// The position of its parent among the lines.
    parent: Option<usize>,
    document: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Match<'t> {
    pub line: usize,
    /// What the template has after the key. `None` if the line is only that of a parent.
    pub value: Option<&'t str>,
}

/// `rendered` is one object, and `line` counts from its start.
pub(super) fn find<'t>(template: &'t str, rendered: &str, line: usize) -> Option<Match<'t>> {
    let rendered = lines(rendered);
    let mut template = lines(template);
    for keys in [&["kind"][..], &["metadata", "name"]] {
        let Some(own) = rendered.iter().find(|line| line.keys == keys) else { continue };
        // A document may choose between several.
        let choices = || template.iter().filter(|line| line.keys == keys);
        let is_ruled_out = |&document: &usize| {
            !choices().any(|line| line.document == document && may_render(line.value, own.value))
        };
        let others: Vec<_> = choices().map(|line| line.document).filter(is_ruled_out).collect();
        template.retain(|line| !others.contains(&line.document));
    }

    let start = rendered.iter().rposition(|own| own.number <= line)?;
    let mut ancestors =
        std::iter::successors(Some(&rendered[start]), |own| rendered.get(own.parent?));
    ancestors.find_map(|wanted| {
        let found = counterpart(wanted, &rendered, &template)?;
        Some(Match {
            line: found.number,
            value: Some(found.value).filter(|_| wanted.number == line),
        })
    })
}

fn counterpart<'l, 't>(
    wanted: &Line,
    rendered: &[Line],
    template: &'l [Line<'t>],
) -> Option<&'l Line<'t>> {
    let written: Vec<_> = template.iter().filter(|line| line.keys == wanted.keys).collect();
    let printed: Vec<_> = rendered.iter().filter(|line| line.keys == wanted.keys).collect();
    let among = |written: Vec<&'l Line<'t>>, printed: Vec<&Line>| match written[..] {
        [only] => Some(only),
        _ if written.len() == printed.len() => {
            written.get(printed.iter().position(|line| line.number == wanted.number)?).copied()
        }
        _ => None,
    };
    let is_equal = |line: &&Line| line.value == wanted.value;
    let may_be_it = |line: &&Line| may_render(line.value, wanted.value);
    let literal = written.iter().copied().filter(is_equal).collect();
    let fitting = written.iter().copied().filter(may_be_it).collect();
    among(literal, printed.iter().copied().filter(is_equal).collect())
        .or_else(|| among(fitting, printed.clone()))
        .or_else(|| among(written, printed).filter(may_be_it))
}

fn may_render(template: &str, rendered: &str) -> bool {
    match (template.split_once("{{"), template.rsplit_once("}}")) {
        (Some((before, _)), Some((_, after))) => {
            rendered.starts_with(before.trim_end()) && rendered.ends_with(after.trim_start())
        }
        _ => template == rendered,
    }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut open, mut document) = (Vec::<Line>::new(), Vec::<(usize, usize)>::new(), 0);
    for (index, line) in text.lines().enumerate() {
        if line.starts_with("---") {
            document += 1;
            open.clear();
            continue;
        }
        let content = line.trim_start_matches([' ', '-']).trim_end();
        let indent = line.len() - line.trim_start_matches([' ', '-']).len();
        let is_item = line[..indent].contains("- ");
        let pair = content.split_once(": ").or_else(|| Some((content.strip_suffix(':')?, "")));
        let (key, value) = match pair.filter(|(key, _)| !key.contains(['{', '#'])) {
            Some((key, value)) => (key.trim_matches(['"', '\'']), value.trim_start()),
            None if is_item => ("-", content),
            None => continue,
        };
        while open.pop_if(|(above, _)| *above >= indent).is_some() {}
        let parent = open.last().map(|(_, position)| *position);
        let keys = [parent.map_or(&[][..], |parent| &lines[parent].keys), &[key]].concat();
        open.push((indent, lines.len()));
        lines.push(Line { number: index + 1, keys, value, parent, document });
    }
    lines
}

#[cfg(test)]
mod tests {
    const TEMPLATE: &str = "\
kind: Service
metadata:
  name: web
---
{{- if .Values.on }}
kind: Pod
metadata:
  name: {{ .Release.Name }}-web
  labels:
    {{- include \"labels\" . | nindent 4 }}
    canary: true
spec:
  containers:
  - name: a
    image: {{ .Values.a }}
  - name: b
    image: {{ .Values.b }}
{{- end }}
";
    const RENDERED: &str = "\
kind: Pod
metadata:
  name: r-web
  labels:
    app: web
    canary: true
spec:
  containers:
  - name: a
    image: one
  - name: b
    image: two
";

    fn found(line: usize) -> (usize, Option<&'static str>) {
        let found = super::find(TEMPLATE, RENDERED, line).unwrap();
        (found.line, found.value)
    }

    #[test]
    fn a_line_is_found_in_the_document_of_its_kind() {
        assert_eq!(found(3), (8, Some("{{ .Release.Name }}-web")));
        assert_eq!(found(6), (11, Some("true")));
    }

    #[test]
    fn of_like_lines_it_is_the_one_at_the_same_position() {
        assert_eq!(found(12), (17, Some("{{ .Values.b }}")));
    }

    #[test]
    fn a_line_that_an_action_printed_is_at_its_parent() {
        assert_eq!(found(5), (9, None));
    }

    #[test]
    fn a_template_that_is_all_actions_has_no_line() {
        assert_eq!(super::find("{{ include \"all\" . }}", RENDERED, 3), None);
    }
}
