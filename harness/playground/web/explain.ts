// "Explain an error".

import { button, byId, el, showPage } from "./dom";
import { Editor } from "./editor";
import { engine, live } from "./engine";
import type { Policy } from "./protocol";

const question: Editor = new Editor({
  label: "Error or log",
  hint: "Paste or drop an error message, or a whole log.",
  language: "log",
  onChange: live(async () => (question.text.trim() ? engine.explain(question.text) : ""), show),
});

function show(html: string) {
  showPage(byId("answer"), html);
  if (html) return;
  const text = "The real cause, the commands that confirm it, and the fix appear here.";
  byId("answer").append(el("p", { className: "aside" }, text));
}

export function openLogs(files: File[]) {
  question.open(files);
}

export function startExplain() {
  byId("question").append(el("div", { className: "editor" }, question.element));
  show("");
}

export function offerErrors(policies: Policy[]) {
  for (const {
    id,
    errors: [error],
  } of policies) {
    if (error) byId("errors").append(button(id, () => question.load(error)));
  }
}
