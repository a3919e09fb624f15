// A report, as elements.

import { drawChain } from "./chain";
import { button, count, el } from "./dom";
import type { Example } from "./examples";
import { LABELS } from "./inputs";
import type { Finding, Related, Remark, Report } from "./protocol";

export interface Actions {
  select(finding: Finding): void;
  selectLine(remark: Remark): void;
  quote(finding: Finding): void;
}

export function summary({ objects, denials, warnings, errorCount }: Report): (Node | string)[] {
  const counts = [
    ["error", errorCount, "error"],
    ["deny", denials, "denial"],
    ["warn", warnings, "warning"],
  ] as const;
  const badges = counts
    .filter(([, number]) => number > 0)
    .map(([kind, number, noun]) => badge(kind, count(number, noun)));
  if (objects === 0) return badges.length > 0 ? badges : ["Nothing to check yet"];
  const verdict = badges.length > 0 ? badges : [badge("pass", "No findings")];
  return [...verdict, ` in ${count(objects, "object")}`];
}

export function results(report: Report, actions: Actions): HTMLElement[] {
  const cards = [
    ...report.errors.map((remark) => remarkCard("error", remark, actions)),
    ...report.findings.map((finding) => findingCard(finding, actions)),
  ];
  const more = report.errorCount + report.denials + report.warnings - cards.length;
  const aside = (text: string) => el("p", { className: "aside" }, text);
  if (more > 0) {
    cards.push(aside(`${count(more, "more result")} not shown; pitfall check lists them all.`));
  } else if (cards.length === 0 && report.objects > 0) {
    cards.push(
      aside("None of the known pitfalls is here. The API server may still object to other things."),
    );
  } else if (cards.length === 0) {
    cards.push(aside("Findings appear here as you type."));
  }
  cards.push(...report.notes.map((remark) => remarkCard("note", remark, actions)));
  return report.skipped.length > 0 ? [...cards, skipped(report.skipped)] : cards;
}

export function story({ title, story }: Example): HTMLElement {
  const parts = story.split("`").map((text, index) => (index % 2 ? el("code", {}, text) : text));
  return el("p", { className: "story" }, el("strong", {}, `${title}. `), ...parts);
}

function badge(kind: string, text: string): HTMLElement {
  return el("span", { className: `badge ${kind}` }, text);
}

function findingCard(finding: Finding, actions: Actions): HTMLElement {
  const { level, policy, code, path, message, remedy, subject, line, chain } = finding;
  const rule = `${policy}/${code}`;
  const sentence = message.startsWith(path)
    ? [path !== "" && el("code", {}, path), message.slice(path.length)]
    : [message];
  return el(
    "article",
    { className: `card finding ${level}` },
    el(
      "header",
      {},
      badge(level, level),
      el("a", { className: "rule", href: `#policies/${rule}` }, rule),
      button(`line ${line}`, () => actions.select(finding), "place"),
    ),
    el("p", { className: "subject" }, subject),
    el("p", { className: "message" }, ...sentence),
    chain.length > 0 && drawChain(chain),
    ...finding.related.map((related) => relatedField(related, actions)),
    el(
      "footer",
      {},
      el("p", { className: "remedy" }, remedy),
      finding.quotable && button("Add the quotes", () => actions.quote(finding), "primary"),
    ),
  );
}

function relatedField({ path, note, object, file, line }: Related, actions: Actions): HTMLElement {
  return el(
    "p",
    { className: "subject related" },
    el("code", {}, path),
    ` of ${object.kind} ${object.name ?? ""}: ${note} `,
    button(`line ${line}`, () => actions.selectLine({ file, line, message: note }), "place"),
  );
}

export function remarkCard(kind: "error" | "note", remark: Remark, actions: Actions): HTMLElement {
  return el(
    "article",
    { className: `card ${kind}` },
    el(
      "header",
      {},
      badge(kind, kind),
      LABELS[remark.file],
      button(`line ${remark.line}`, () => actions.selectLine(remark), "place"),
    ),
    el("p", { className: "message" }, remark.message),
  );
}

function skipped(checks: Report["skipped"]): HTMLElement {
  const items = checks.map(({ policy, reason }) =>
    el("li", {}, el("a", { href: `#policies/${policy}` }, policy), `: ${reason}`),
  );
  return el(
    "details",
    { className: "aside" },
    el("summary", {}, `${count(checks.length, "check")} skipped`),
    el("ul", {}, ...items),
  );
}
