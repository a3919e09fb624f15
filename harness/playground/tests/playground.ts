// The built page, as a user handles it. Every test also holds that the page logs no error and asks
// for nothing but its own files.

import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { context } from "esbuild";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export class Playground {
  constructor(readonly page: Page) {}

  get findings() {
    return this.page.locator(".finding");
  }

  get summary() {
    return this.page.locator("#summary");
  }

  editor(name = "Manifest") {
    return this.page.getByRole("textbox", { name });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Pastes over what an editor holds. */
  async paste(text: string, name = "Manifest") {
    await this.editor(name).press("ControlOrMeta+a");
    await this.editor(name).evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async drop(files: Buffer[]) {
    await this.page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const file of files) {
          const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
          dataTransfer.items.add(new File([bytes], "dropped.yaml"));
        }
        const target = document.querySelector(".cm-content");
        target?.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      files.map((file) => file.toString("base64")),
    );
  }

  /** Waits for the findings to be those of the text. */
  async settled() {
    await this.page.locator('#results[aria-busy="false"]').waitFor();
  }
}

export const test = base.extend<{ playground: Playground }, { address: string }>({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const server = await context({});
      // From the folder above, so that the page is under a sub-path.
      const { port } = await server.serve({
        servedir: `${ROOT}artifacts`,
        host: "127.0.0.1",
        port: 0,
      });
      await use(`http://127.0.0.1:${port}/playground/`);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  playground: async ({ page, address }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(address)) faults.push(`a request for ${request.url()}`);
    });
    const playground = new Playground(page);
    await page.goto(address);
    await playground.settled();
    await use(playground);
    expect(faults).toEqual([]);
  },
});
