// The three editors of a check, behind their tabs.

import { byId, el } from "./dom";
import { Editor } from "./editor";
import type { Slot, Texts } from "./protocol";

export const LABELS: Record<Slot, string> = {
  manifest: "Manifest",
  previous: "Previous version",
  context: "Context",
};

const HINTS: Record<Slot, string> = {
  manifest: "Paste or drop YAML or JSON: manifests, a List, or an AdmissionReview.",
  previous: "Optional. Objects that are also here are checked as updates.",
  context: "Optional. Other objects of the cluster, for policies to look up.",
};

export const SLOTS = Object.keys(LABELS) as Slot[];

export class Inputs {
  readonly #slots: Record<Slot, { editor: Editor; tab: HTMLElement; panel: HTMLElement }>;
  #current: Slot = "manifest";

  constructor(onChange: () => void) {
    const add = (slot: Slot) => this.#add(slot, onChange);
    this.#slots = { manifest: add("manifest"), previous: add("previous"), context: add("context") };
    this.show("manifest");
  }

  #add(slot: Slot, onChange: () => void) {
    const label = LABELS[slot];
    const tab = el("button", { type: "button", role: "tab" }, label);
    const editor = new Editor({
      label,
      hint: HINTS[slot],
      language: "yaml",
      onChange: () => {
        tab.classList.toggle("filled", !editor.isEmpty);
        onChange();
      },
    });
    tab.onclick = () => this.show(slot);
    tab.onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step && SLOTS.at((SLOTS.indexOf(slot) + step) % SLOTS.length);
      if (!next) return;
      this.show(next);
      this.#slots[next].tab.focus();
    };
    const panel = el("div", { role: "tabpanel", className: "editor" }, editor.element);
    byId("tabs").append(tab);
    byId("inputs").append(panel);
    return { editor, tab, panel };
  }

  /** The editor of a slot; by default, the one that is showing. */
  editor(slot = this.#current): Editor {
    return this.#slots[slot].editor;
  }

  show(shown: Slot): Editor {
    this.#current = shown;
    for (const slot of SLOTS) {
      const { tab, panel } = this.#slots[slot];
      tab.ariaSelected = String(slot === shown);
      tab.tabIndex = slot === shown ? 0 : -1;
      panel.hidden = slot !== shown;
    }
    return this.editor();
  }

  get texts(): Texts {
    const text = (slot: Slot) => this.editor(slot).text;
    return { manifest: text("manifest"), previous: text("previous"), context: text("context") };
  }

  /** Starts over with this manifest alone. */
  load(manifest: string) {
    for (const slot of SLOTS) this.editor(slot).load(slot === "manifest" ? manifest : "");
    this.show("manifest");
  }
}
