// The page's side of the worker.

import { wrap } from "comlink";
import { byId } from "./dom";
import type { Engine } from "./worker";

const TYPING_PAUSE_MS = 120;
const MAX_FILE_MB = 64;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.addEventListener("error", () => showFailure("the policies could not be loaded"));

export const engine = wrap<Engine>(worker);

export function showFailure(error: unknown) {
  const banner = byId("failure");
  const cause = error instanceof Error ? error.message : String(error);
  const advice = error instanceof Error && error.name === "RuntimeError" ? " Reload the page." : "";
  banner.textContent = `That did not work: ${cause}.${advice}`;
  banner.hidden = false;
}

/**
 * Returns a function to call whenever the input changes. It asks after a pause in typing, one
 * question at a time, and shows only the answer to the input as it is now.
 */
export function live<T>(ask: () => Promise<T>, show: (answer: T) => void): () => void {
  let version = 0;
  let timer = 0;
  let queue = Promise.resolve();
  return () => {
    const asked = ++version;
    const run = async () => {
      if (asked !== version) return;
      const answer = await ask();
      if (asked !== version) return;
      byId("failure").hidden = true;
      show(answer);
    };
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      queue = queue.then(run).catch(showFailure);
    }, TYPING_PAUSE_MS);
  };
}

/** The files' texts, as the documents of one stream. */
export async function readFiles(files: File[]): Promise<string> {
  if (files.reduce((sum, file) => sum + file.size, 0) > MAX_FILE_MB * 1e6) {
    throw new Error(`the page opens up to ${MAX_FILE_MB} MB; for more, use the pitfall command`);
  }
  return (await Promise.all(files.map((file) => engine.decode(file)))).join("\n---\n");
}
