/** Builds an element. Strings among the children become text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string | false)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false));
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return el("button", { type: "button", className, onclick }, label);
}

export function byId<Element extends HTMLElement>(id: string): Element {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Element;
}

/** Shows one of the engine's own pages, which never hold the user's text. */
export function showPage(target: HTMLElement, html: string) {
  target.innerHTML = html;
  target.scrollTop = 0;
  // Following a reference must not throw away what was pasted.
  for (const link of target.querySelectorAll<HTMLAnchorElement>('a[href^="https:"]')) {
    link.target = "_blank";
  }
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
