// Starts the three views, and shows the one that the address names.

import { openFiles, startCheck } from "./check";
import { byId } from "./dom";
import { engine, showFailure } from "./engine";
import { offerErrors, openLogs, startExplain } from "./explain";
import { listPolicies, showPolicy } from "./policies";
import { startTheme } from "./theme";

const VIEWS = ["check", "explain", "policies"];

const catalogue = engine.catalogue().then((policies) => {
  listPolicies(policies);
  offerErrors(policies);
  return policies;
});

function route() {
  const [name = "", ...topic] = location.hash.slice(1).split("/");
  const shown = VIEWS.includes(name) ? name : "check";
  for (const view of VIEWS) byId(`${view}-view`).hidden = view !== shown;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".top nav a")) {
    link.ariaCurrent = link.hash === `#${shown}` ? "page" : null;
  }
  if (shown === "policies") {
    catalogue.then((policies) => showPolicy(topic.join("/"), policies)).catch(showFailure);
  }
}

// A file may be dropped anywhere, or the browser would leave the page to show it.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  if (location.hash === "#explain") return openLogs(files);
  location.hash = "check";
  openFiles(files);
});
addEventListener("hashchange", route);

catalogue.catch(showFailure);
startTheme();
route();
startCheck();
startExplain();
