// Follows the system's theme until the user chooses one.

import { byId } from "./dom";

const KEY = "pitfall-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

/** Storage throws where the user has blocked it; the choice then lasts for this visit. */
function stored(theme?: string): string | null {
  try {
    if (theme) localStorage.setItem(KEY, theme);
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function startTheme() {
  let chosen = stored();
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    byId("theme").ariaPressed = String(isDark());
  };
  byId("theme").onclick = () => {
    chosen = isDark() ? "light" : "dark";
    stored(chosen);
    apply();
  };
  system.onchange = apply;
  apply();
}
