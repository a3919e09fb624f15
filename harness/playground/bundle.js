// Bundles web/, and the engine in generated/, into artifacts/playground/.

import { rmSync } from "node:fs";
import { build } from "esbuild";

const outdir = "../../artifacts/playground";

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [
    "web/index.html",
    "web/icon.svg",
    "web/page.css",
    "web/page.ts",
    "web/worker.ts",
    "generated/engine_bg.wasm",
  ],
  entryNames: "[name]",
  loader: { ".html": "copy", ".svg": "copy", ".wasm": "copy", ".yaml": "text" },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  outdir,
});
