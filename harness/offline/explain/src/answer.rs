//! What `pitfall explain` says.

use pitfall_sdk::Linked;

use crate::pages::{Manual, policy_page};
use crate::topic::{self, Topic};
use crate::{Match, recognise, symptoms};

/// A page of Markdown. It never repeats the question, since a log may hold secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub page: String,
    /// False if the page only says that nothing was recognised.
    pub is_known: bool,
}

/// Explains a policy, a code, a pasted error or a whole log.
pub fn answer(manual: Manual, question: &str) -> Answer {
    let policies = manual.policies;
    let topic_page = |topic: &Topic| match topic.code {
        Some(code) => manual.code_page(topic.policy, code),
        None => policy_page(topic.policy),
    };
    let pages = match &topic::named(policies, question)[..] {
        [] => {
            let is_log = question.trim().contains('\n');
            (recognise(policies, question).iter())
                .map(|found| symptom_page(found, is_log))
                .chain(topic::mentioned(policies, question).iter().map(topic_page))
                .collect()
        }
        [topic] => vec![topic_page(topic)],
        several => vec![choice(several)],
    };
    if pages.is_empty() {
        return Answer { page: unknown(policies, question), is_known: false };
    }
    Answer { page: pages.join("\n\n"), is_known: true }
}

fn choice(topics: &[Topic]) -> String {
    let lines = topics
        .iter()
        .filter_map(|topic| Some(format!("- `{}`: {}", topic.name(), topic.code?.summary)));
    format!("Several policies have this code.\n\n{}", lines.collect::<Vec<_>>().join("\n"))
}

fn symptom_page(found: &Match, is_log: bool) -> String {
    let Match { policy, symptom, line, count } = found;
    let id = policy.id();
    let seen = match (is_log, count) {
        (false, _) => "The error".into(),
        (true, 1) => format!("The error on line {line}"),
        (true, _) => format!("The error on line {line} ({count} times in all)"),
    };
    let mut sections = vec![
        format!("# {id}: {}", policy.declaration.summary),
        format!("{seen} is of this kind:\n\n{}", indented(symptom.example.lines())),
        format!("## Cause\n\n{}", symptom.cause),
    ];
    if !symptom.confirm.is_empty() {
        let commands = symptom.confirm.iter().flat_map(|command| command.lines());
        sections.push(format!("## Confirm it\n\n{}", indented(commands)));
    }
    sections.push(format!("## Fix\n\n{}", symptom.fix));
    sections.push(format!("`pitfall explain {id}` describes the policy that catches it."));
    sections.join("\n\n")
}

fn unknown(policies: &[Linked], question: &str) -> String {
    if let Some(name) = topic::nearest_name(policies, question) {
        return format!("No policy or code has this name. Did you mean `{name}`?");
    }
    let mut page = String::from("No known pitfall matches this text.");
    for (policy, symptom) in symptoms::resembling(policies, question) {
        let example = indented(symptom.example.lines());
        page += &format!("\n\nIt is part of an error that {} explains:\n\n{example}", policy.id());
    }
    page + "\n\nPaste the whole error, or pipe a log to `pitfall explain -`. \
            `pitfall list` names the policies."
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}
