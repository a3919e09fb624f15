// "Policies": the catalogue, and the page of a policy or a code.

import { byId, el, showPage } from "./dom";
import { engine } from "./engine";
import type { Policy } from "./protocol";

export function listPolicies(policies: Policy[]) {
  const links = policies.map(({ id, summary }) =>
    el("a", { className: "policy", href: `#policies/${id}` }, el("strong", {}, id), summary),
  );
  byId("policy-list").append(...links);
}

/** `topic` is `POLICY` or `POLICY/CODE`; the first policy if it is empty. */
export async function showPolicy(topic: string, policies: Policy[]) {
  const id = topic.split("/")[0] || (policies[0]?.id ?? "");
  for (const link of byId("policy-list").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#policies/${id}` ? "page" : null;
  }
  const page = byId("policy-page");
  showPage(page, await engine.explain(topic || id));
  // On a narrow screen the page is below the list.
  if (topic) page.querySelector("h1")?.scrollIntoView({ block: "nearest" });
}
