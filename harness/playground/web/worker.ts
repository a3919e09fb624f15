// Runs the engine off the page's thread.

import { expose } from "comlink";
import init, * as wasm from "../generated/engine.js";
import type { Fix, Policy, Report, Texts } from "./protocol";

const ready = init({ module_or_path: new URL("engine_bg.wasm", import.meta.url) }).then(() => wasm);

const engine = {
  check: async ({ manifest, previous, context }: Texts): Promise<Report> =>
    JSON.parse((await ready).check(manifest, previous, context)),
  fix: async ({ manifest, previous, context }: Texts, only?: number): Promise<Fix> =>
    JSON.parse((await ready).fix(manifest, previous, context, only)),
  explain: async (question: string) => (await ready).explain(question),
  catalogue: async (): Promise<Policy[]> => JSON.parse((await ready).catalogue()),
  decode: async (file: File) => (await ready).decode(new Uint8Array(await file.arrayBuffer())),
};

export type Engine = typeof engine;

expose(engine);
