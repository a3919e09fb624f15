use pitfall_manifest::Language::{Go, Helm, Jinja, Other};
use pitfall_manifest::Manifest;
use pitfall_manifest::ProblemKind::{Invalid, Template};

use crate::{namespace, problems};

#[test]
fn a_template_is_named_once_with_its_language() {
    let with = |rest: &str| namespace("a") + rest;
    for (text, language, line) in [
        (namespace("{{ .Release.Name }}"), Helm, 4),
        (namespace("\"{{ .Release.Name }}-a\""), Helm, 4),
        (format!("{{{{- if .Values.on }}}}\n{}{{{{- end }}}}\n", namespace("a")), Helm, 1),
        (with("  labels:\n    {{- include \"labels\" . | nindent 4 }}\n"), Helm, 6),
        (with("  labels:\n    chart: '{{ .Chart.Name }}'\n"), Helm, 6),
        (namespace("\"{{ template \"name\" . }}\""), Go, 4),
        (format!("{{{{/* why */}}}}\n{}", namespace("a")), Go, 1),
        (with("spec:\n{{ .spec | toYaml }}\n"), Go, 6),
        (with("spec: [{{ .a }}, b]\n"), Go, 5),
        (with("spec:\n  \"a\": {{.A | default \"b\"}}\n"), Go, 6),
        (with("{% if a %}\nspec: {}\n{% endif %}\n"), Jinja, 5),
        (with("spec:\n  {%- for a in b %}\n  - {{ a }}\n  {%- endfor %}\n"), Jinja, 6),
        (format!("{{# why #}}\n{}", namespace("a")), Jinja, 1),
        (namespace("{{ name }}"), Other, 4),
        (namespace("{PREFIX}-a"), Other, 4),
        (namespace("@project.name@"), Other, 4),
        (namespace("%NAME%"), Other, 4),
        (with("${EXTRA}\nspec: {}\n"), Other, 5),
        (with("spec: {ports: [${PORT}]}\n"), Other, 5),
        (with("%{ if a }\nspec: {}\n%{ endif }\n"), Other, 5),
        (with("<% if a %>\nspec: {}\n<% end %>\n"), Other, 5),
    ] {
        let manifest = Manifest::read(format!("{text}---\n{text}"));
        assert_eq!(problems(&manifest), [(Template(language), line)], "{text}");
        assert_eq!(manifest.problems[0].message.contains("helm template"), language == Helm);
    }
}

#[test]
fn where_a_file_lies_decides_whether_it_is_for_helm() {
    for (action, is_in_chart, language) in [(".Values.a", false, Go), (".a", true, Helm)] {
        let mut manifest = Manifest::read(namespace(&format!("{{{{ {action} }}}}")));
        manifest.set_in_chart(is_in_chart);
        assert_eq!(problems(&manifest), [(Template(language), 4)]);
        assert_eq!(manifest.problems[0].message.contains("helm template"), is_in_chart);
    }
}

#[test]
fn a_manifest_that_carries_template_text_is_no_template() {
    for carried in [
        "summary: '{{ $labels.pod }} is down'\n",
        "data: |\n  {{ .Values.image }}\n",
        "data: |\n  {% if a %}\n  ${B}\n",
        "# {{ .Release.Name }}\n",
        "value: ${NAME}\n",
        "args:\n- $(NAME)\n",
        "args: ['a ${NAME}']\n",
        "format: 'level: %{LEVEL} at: @host@'\n",
        "note: a long line that goes on with\n  $(NAME)\n",
    ] {
        let text = namespace("a") + carried;
        assert_eq!(problems(&Manifest::read(text.as_str())), [], "{carried}");
        let line = text.lines().count() + 1;
        assert_eq!(problems(&Manifest::read(text + "a: b: c\n")), [(Invalid, line)], "{carried}");
    }
}

#[test]
fn a_slip_beside_a_variable_is_no_template() {
    for broken in ["args: [\"a ${NAME}\" \"b\"]\n", "run: echo ${NAME}: done\n"] {
        assert_eq!(problems(&Manifest::read(namespace("a") + broken)), [(Invalid, 5)], "{broken}");
    }
}
