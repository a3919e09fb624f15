import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import {
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { readFiles, showFailure } from "./engine";

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--key)" },
  { tag: tags.string, color: "var(--string)" },
  { tag: [tags.labelName, tags.typeName], color: "var(--warn)" },
  { tag: [tags.comment, tags.meta, tags.punctuation], color: "var(--muted)" },
]);

// Tab is left to move the focus.
const keys = keymap.of([
  { key: "F8", run: nextDiagnostic },
  ...defaultKeymap,
  ...historyKeymap,
  ...searchKeymap,
]);

export interface EditorOptions {
  label: string;
  hint: string;
  language: "yaml" | "log";
  onChange: () => void;
}

export class Editor {
  readonly element: HTMLElement;
  readonly #view: EditorView;

  constructor({ label, hint, language, onChange }: EditorOptions) {
    this.#view = new EditorView({
      extensions: [
        language === "yaml"
          ? [lintGutter(), yaml(), syntaxHighlighting(colours)]
          : EditorView.lineWrapping,
        lineNumbers(),
        highlightActiveLine(),
        history(),
        search({ top: true }),
        keys,
        placeholder(hint),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
        // The page opens dropped files itself, in any encoding.
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      ],
    });
    this.element = this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get isEmpty(): boolean {
    return this.#view.state.doc.length === 0;
  }

  /** Starts over with another text. Undo brings the old one back. */
  load(text: string) {
    this.mark([]);
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
    });
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  open(files: File[]) {
    readFiles(files).then((text) => this.load(text), showFailure);
  }

  /** Changes only the stretch that differs, and selects its start. */
  amend(text: string) {
    const old = this.text;
    let from = 0;
    while (from < old.length && old[from] === text[from]) from++;
    let kept = 0;
    while (kept < old.length - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      annotations: isolateHistory.of("full"),
    });
    this.select({ from, to: from });
  }

  /** The text of a line, without its indentation. */
  line(number: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.min(number, doc.lines));
    return { from: from + Math.max(text.search(/\S/), 0), to };
  }

  mark(diagnostics: Diagnostic[]) {
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** Scrolls the editor to a place, but not the page to the editor. */
  reveal(offset: number) {
    const { scrollDOM } = this.#view;
    const { top } = this.#view.lineBlockAt(offset);
    if (top > scrollDOM.clientHeight * 0.9) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }

  select({ from, to }: { from: number; to: number }) {
    const end = this.#view.state.doc.length;
    const [anchor, head] = [Math.min(from, end), Math.min(to, end)];
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor, head }, effects });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }
}
