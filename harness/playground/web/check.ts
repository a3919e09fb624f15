// "Check a manifest": the editors, the examples, and the findings as you type.

import type { Diagnostic } from "@codemirror/lint";
import { button, byId, count } from "./dom";
import { engine, live, showFailure } from "./engine";
import { EXAMPLES, type Example } from "./examples";
import { type Actions, remarkCard, results, story, summary } from "./findings";
import { Inputs, SLOTS } from "./inputs";
import type { Remark, Report, Slot } from "./protocol";

const recheck = live(() => engine.check(inputs.texts), show);
const inputs = new Inputs(() => {
  byId("results").ariaBusy = "true";
  leftAlone = [];
  markExample(undefined);
  recheck();
});

/** What the last fix did not quote, until the next edit. */
let leftAlone: Remark[] = [];
/** The example that the editor holds, until the next edit. */
let untouched: Example | undefined;

const actions: Actions = {
  select: (finding) => inputs.show("manifest").select(finding),
  selectLine({ file, line }) {
    const editor = inputs.show(file);
    editor.select(editor.line(line));
  },
  quote: (finding) => quote(finding.index).catch(showFailure),
};

function show(report: Report) {
  for (const slot of SLOTS) inputs.editor(slot).mark(diagnostics(report, slot));
  byId("summary").replaceChildren(...summary(report));
  byId("findings").replaceChildren(
    ...(untouched ? [story(untouched)] : []),
    ...leftAlone.map((remark) => remarkCard("note", remark, actions)),
    ...results(report, actions),
  );
  const fixAll = byId("fix-all");
  fixAll.hidden = report.quotable < 2;
  fixAll.textContent = `Quote ${count(report.quotable, "value")}`;
  const [first] = report.findings;
  if (first && untouched) inputs.editor("manifest").reveal(first.from);
  byId("results").ariaBusy = "false";
}

function diagnostics(report: Report, slot: Slot): Diagnostic[] {
  const editor = inputs.editor(slot);
  const atLines = (remarks: Remark[], severity: Diagnostic["severity"]) =>
    remarks
      .filter(({ file }) => file === slot)
      .map(({ line, message }) => ({ ...editor.line(line), severity, message }));
  const findings = (slot === "manifest" ? report.findings : []).map(
    ({ from, to, level, message, remedy }): Diagnostic => ({
      from,
      to,
      severity: level === "deny" ? "error" : "warning",
      message: `${message}\n${remedy}`,
    }),
  );
  return [...findings, ...atLines(report.errors, "error"), ...atLines(report.notes, "info")];
}

async function quote(only?: number) {
  // Until the next report, an index may mean another finding.
  if (byId("results").ariaBusy === "true") return;
  const { texts } = inputs;
  const fix = await engine.fix(texts, only);
  const editor = inputs.show("manifest");
  if (editor.text !== texts.manifest) return;
  if (fix.text !== null) editor.amend(fix.text);
  leftAlone = fix.leftAlone.slice(0, 20);
  byId("findings").scrollTop = 0;
  recheck();
}

const buttons = new Map(
  EXAMPLES.map((example) => [example, button(example.title, () => loadExample(example))]),
);

function loadExample(example: Example) {
  inputs.load(example.manifest);
  markExample(example);
  byId("findings").scrollTop = 0;
}

function markExample(shown: Example | undefined) {
  untouched = shown;
  for (const [example, chip] of buttons) chip.ariaPressed = String(example === shown);
}

export function openFiles(files: File[]) {
  inputs.editor().open(files);
}

export function startCheck() {
  byId("examples").append(...buttons.values());
  byId("fix-all").onclick = () => quote().catch(showFailure);
  byId("clear").onclick = () => {
    inputs.load("");
    inputs.editor().focus();
  };
  byId("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(inputs.editor().text);
    } catch {
      showFailure("the browser gave no access to the clipboard; select the text and copy it");
    }
  };
  const picker = byId<HTMLInputElement>("file");
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) openFiles([...picker.files]);
    picker.value = "";
  };
  loadExample(EXAMPLES[0]);
}
