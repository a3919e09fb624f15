//! Rule groups, in a PrometheusRule or in a file that a ConfigMap holds.

use std::collections::BTreeMap;

use pitfall_embedded::{Budget, Error, Lines};
use pitfall_sdk::prelude::*;
use pitfall_sdk::{Finding, Segment, view};
use pitfall_yaml::Node;

pub const PROMETHEUS_RULE: Api =
    Api::namespaced("monitoring.coreos.com/v1", "PrometheusRule", "prometheusrules");

/// What Prometheus loads or refuses as one.
pub struct RuleFile<'a> {
    groups: Vec<Lenient<Group>>,
    source: Source<'a>,
}

enum Source<'a> {
    PrometheusRule,
    ConfigMap { key: &'a str, root: Node<'a>, lines: Lines },
}

/// Each field is lenient, as a wrong type is for the API server, or for promtool, to report.
#[derive(Default, Deserialize)]
struct Content {
    groups: Lenient<Vec<Lenient<Group>>>,
}

#[derive(Deserialize)]
pub struct Group {
    pub name: Lenient<String>,
    rules: Lenient<Vec<Lenient<Rule>>>,
}

#[derive(Deserialize)]
pub struct Rule {
    alert: Lenient<String>,
    record: Lenient<String>,
    pub expr: Lenient<String>,
    pub labels: Lenient<Strings>,
    pub annotations: Lenient<Strings>,
}

pub type Strings = BTreeMap<String, Lenient<String>>;

impl Rule {
    pub fn is_alert(&self) -> bool {
        self.alert.given().is_some_and(|name| !name.is_empty())
    }

    /// Without one it is another program's rule, such as Grafana's, or a part of a patch.
    pub fn name(&self) -> Option<&str> {
        let names = [&self.alert, &self.record].into_iter().filter_map(Lenient::given);
        names.map(String::as_str).find(|name| !name.is_empty())
    }
}

impl RuleFile<'_> {
    /// Calls `check` with each that the object holds.
    pub fn for_each(
        request: &Request,
        budget: &Budget,
        mut check: impl FnMut(&RuleFile) -> Checked,
    ) -> Checked {
        if request.is(PROMETHEUS_RULE) {
            let content: Lenient<Content> = request.object.read_at(&path!["spec"])?;
            let content = content.or(Content::default()).unwrap_or_default();
            return check(&RuleFile::new(content, Source::PrometheusRule));
        }
        if !request.object.json().contains("groups") {
            return Ok(());
        }
        let data: Lenient<Strings> = request.object.read_at(&path!["data"])?;
        for (key, text) in data.given().into_iter().flatten() {
            let Some(text) = text.given().filter(|text| may_be_rule_file(text)) else { continue };
            let path = path!["data", key];
            let root = match budget.yaml_configuration(text) {
                Ok(root) => root,
                Err(Error::OverBudget) => return Err(budget.exceeded_at(&path)),
                // embedded-config reports that.
                Err(Error::Yaml(_)) => continue,
            };
            if root.get("groups").is_some() {
                let content = view::read(&root.to_json()).map_err(|error| error.within(&path))?;
                let source = Source::ConfigMap { key, root, lines: Lines::of(text) };
                let file = RuleFile::new(content, source);
                if file.rules().next().is_some() {
                    check(&file)?;
                }
            }
        }
        Ok(())
    }
}

impl<'a> RuleFile<'a> {
    fn new(content: Content, source: Source<'a>) -> Self {
        Self { groups: content.groups.or(Vec::new()).unwrap_or_default(), source }
    }

    /// A file in a ConfigMap may as well be for Loki or VictoriaMetrics.
    pub fn is_prometheus_rule(&self) -> bool {
        matches!(self.source, Source::PrometheusRule)
    }

    /// Each with its path within the file.
    pub fn groups(&self) -> impl Iterator<Item = (Path, &Group)> {
        let groups = self.groups.iter().enumerate();
        groups.filter_map(|(index, group)| Some((path!["groups", index], group.given()?)))
    }

    /// Those with a name, each with its path within the file.
    pub fn rules(&self) -> impl Iterator<Item = (Path, &Rule)> {
        self.groups().flat_map(|(path, group)| {
            let rules = group.rules.given().into_iter().flatten().enumerate();
            rules.filter_map(move |(index, rule)| {
                let rule = rule.given().filter(|rule| rule.name().is_some())?;
                Some((path.at("rules").at(index), rule))
            })
        })
    }

    /// Pays for parsing the text at `field`, a path within the file.
    pub fn spend(&self, budget: &Budget, field: &Path, text: &str) -> Checked {
        budget.spend(text.len()).map_err(|_| budget.exceeded_at(&self.path_in_object(field)))
    }

    /// Reports a fault of `field`, a path within the file. `fault` continues that path.
    pub fn report<'r>(
        &self,
        report: &'r mut Report,
        code: Code,
        field: &Path,
        fault: &str,
        remedy: &str,
    ) -> &'r mut Finding {
        let path = self.path_in_object(field);
        let Source::ConfigMap { root, lines, .. } = &self.source else {
            let problem = format!("{fault}, so no rule of this PrometheusRule loads.");
            return report.add(code, path, problem, remedy);
        };
        let line = lines.number_at(offset_of(root, field));
        let problem =
            format!("is a rule file that does not load: at its line {line}, {field} {fault}.");
        report.add(code, path, problem, remedy).at_line_in_value(line).identified_by(fault)
    }

    fn path_in_object(&self, field: &Path) -> Path {
        match self.source {
            Source::PrometheusRule => path!["spec"].join(field),
            Source::ConfigMap { key, .. } => path!["data", key],
        }
    }
}

/// Spares parsing every other file.
fn may_be_rule_file(text: &str) -> bool {
    text.contains("groups")
        && text.contains("rules")
        && (text.contains("alert") || text.contains("record"))
}

/// Where the field is written, or else its nearest parent.
fn offset_of(root: &Node, field: &Path) -> usize {
    let (mut node, mut offset) = (root, 0);
    for segment in field.segments() {
        let child = match segment {
            Segment::Key(key) => node.entry(key).map(|entry| (&entry.node, entry.key_span)),
            Segment::Index(index) => node.items().get(*index).map(|item| (item, item.span)),
        };
        let Some((child, span)) = child else { break };
        (node, offset) = (child, span.start());
    }
    offset
}
