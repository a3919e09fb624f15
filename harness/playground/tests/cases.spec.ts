// The page shows what `pitfall check` prints, for the first files of every case.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { parse } from "yaml";
import type { Finding } from "../web/protocol";
import { ROOT, test } from "./playground";

interface Files {
  input: string;
  old: string[];
  context: string[];
}

/** One check of each case, as pasting is slow and the collection tests run them all. */
function filesOfCases(cases: string): Files[] {
  const names = readdirSync(cases).filter((name) => existsSync(join(cases, name, "case.yaml")));
  return names.flatMap((name) => {
    const folder = join(cases, name);
    const { checks, ...shared } = parse(readFileSync(join(folder, "case.yaml"), "utf8"));
    const all: Files[] = checks.map((check: object): Files => {
      const { input, old, context = [], with: others = [] } = { ...shared, ...check };
      const paths = (names: string[]) => names.map((name) => join(folder, name));
      return {
        input: join(folder, input),
        old: paths(old ? [old] : []),
        context: paths([...context, ...others]),
      };
    });
    // The page takes no folder.
    return all.find((files) => statSync(files.input).isFile()) ?? [];
  });
}

function commandFindings({ input, old, context }: Files): string[][] {
  const flags = [
    ...old.map((path) => `--old=${path}`),
    ...context.map((path) => `--context=${path}`),
  ];
  const command = process.env.PITFALL ?? "pitfall";
  const run = spawnSync(command, ["check", "--format=json", input, ...flags], { encoding: "utf8" });
  expect(run.stdout, String(run.error ?? run.stderr)).toBeTruthy();
  return JSON.parse(run.stdout).findings.map(
    ({ level, policy, code, line, message, remedy }: Finding) => {
      return [level, `${policy}/${code}`, `line ${line}`, message, remedy];
    },
  );
}

const stream = (paths: string[]) => paths.map((path) => readFileSync(path, "utf8")).join("\n---\n");

for (const policy of readdirSync(join(ROOT, "policies"))) {
  test(`the page and the command agree on the cases of ${policy}`, async ({ playground, page }) => {
    const cases = join(ROOT, "policies", policy, "cases");
    const all = existsSync(cases) ? filesOfCases(cases) : [];
    expect(all).not.toEqual([]);
    for (const files of all) {
      await playground.button("Clear").dispatchEvent("click");
      const editors = {
        Manifest: [files.input],
        "Previous version": files.old,
        Context: files.context,
      };
      for (const [name, paths] of Object.entries(editors).filter(([, paths]) => paths.length > 0)) {
        await page.getByRole("tab", { name }).dispatchEvent("click");
        await playground.paste(stream(paths), name);
      }
      const expected = commandFindings(files);
      await playground.settled();
      const shown = await playground.findings.evaluateAll((cards) => {
        const parts = [".badge", ".rule", ".place", ".message", ".remedy"];
        return cards.map((card) => parts.map((part) => card.querySelector(part)?.textContent));
      });
      expect.soft(shown, JSON.stringify(files)).toEqual(expected);
    }
  });
}
