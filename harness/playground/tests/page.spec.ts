import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT, test } from "./playground";

const service = (selector: string, name = "web") =>
  `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\nspec:\n  selector: {${selector}}\n`;

test("each example shows its incident, and the first does on arrival", async ({
  playground,
  page,
}) => {
  const policies = [
    "selector-values",
    "pod-mutators",
    "webhook-deadlock",
    "kubeletconfig-pools",
    "cgroup-driver",
    "disruption-budgets",
    "pod-startup",
  ];
  const examples = page.locator("#examples button");
  await expect(examples).toHaveCount(policies.length);
  for (const [index, policy] of policies.entries()) {
    if (index > 0) await examples.nth(index).click();
    await playground.settled();
    await expect(examples.nth(index)).toHaveAttribute("aria-pressed", "true");
    await expect(playground.findings.first()).toContainText(`${policy}/`);
    await expect(page.locator(".cm-lintRange").first()).toBeInViewport();
  }
});

test("a fault between two objects leads to the second", async ({ playground, page }) => {
  await page.getByRole("button", { name: "A drain never ends" }).click();
  const related = playground.findings.locator(".related");
  await expect(related).toContainText("spec.replicas of Deployment checkout: it runs 4");
  await related.getByRole("button").click();
  await page.keyboard.type("replicas: 5");
  await expect(playground.summary).toContainText("No findings");
});

test("an example passes once its value is retyped", async ({ playground, page }) => {
  await playground.findings.getByRole("button", { name: /^line/ }).click();
  await page.keyboard.type("enabled");
  await expect(playground.summary).toContainText("No findings");
  await expect(page.locator(".cm-lintRange")).toHaveCount(0);
});

test("a click quotes one value or all, and can be undone", async ({ playground, page }) => {
  await playground.paste(`# 😀\n${service("a: on, b: 1.10, c: 3")}`);
  await expect(page.locator(".cm-lintRange")).toHaveText(["on", "1.10", "3"]);
  await playground.button("Add the quotes").nth(1).click();
  await expect(playground.findings).toHaveCount(2);
  await playground.button("Quote 2 values").click();
  await expect(playground.summary).toContainText("No findings");
  await expect(playground.editor()).toContainText('{a: "on", b: "1.10", c: "3"}');
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.editor()).toContainText('{a: on, b: "1.10", c: 3}');
});

test("a value that an anchor shares is left alone, with the reason", async ({
  playground,
  page,
}) => {
  await playground.paste(`${service("a: &port 80")}  ports: [{port: *port}]\n`);
  await playground.settled();
  await playground.button("Add the quotes").click();
  await expect(page.locator(".card.note")).toContainText("an anchor shares the value");
  await expect(playground.editor()).toContainText("&port 80}");
});

test("markup in the input is shown as text", async ({ playground, page }) => {
  const markup = "<img src=x onerror=alert(1)>x";
  await playground.paste(service(`a: '${markup}'`, "'<b>web</b>'"));
  await expect(playground.findings.locator(".message")).toContainText(markup);
  await expect(playground.findings.locator(".subject")).toHaveText("Service <b>web</b>");
  await page.locator(".cm-lintRange").hover();
  await expect(page.locator(".cm-tooltip-lint")).toContainText(markup);
  await expect(page.locator("main").locator("img[src=x], b")).toHaveCount(0);
});

test("a parse error is marked at its line, and hides no finding", async ({ playground, page }) => {
  await playground.paste(`a: 1\nb: c: d\n---\n${service("a: on")}`);
  await expect(page.locator(".card.error")).toContainText("line 2");
  await expect(page.locator(".cm-lintRange")).toHaveText(["b: c: d", "on"]);
});

test("a fault that the previous version had is a warning", async ({ playground, page }) => {
  await playground.paste(service("a: on"));
  await page.getByRole("tab", { name: "Manifest" }).press("ArrowRight");
  await playground.paste(service("a: on"), "Previous version");
  await expect(playground.summary).toHaveText("1 warning in 1 object");
});

test("dropped files are read in their own encodings", async ({ playground, page }) => {
  const windows = `\ufeff${service("a: on", "café")}`.replaceAll("\n", "\r\n");
  await playground.drop([Buffer.from(windows, "utf16le"), Buffer.from(service("a: 1"))]);
  await expect(page.locator(".subject")).toHaveText(["Service café", "Service web"]);
  await playground.drop([Buffer.from([0x1f, 0x8b, 8, 0])]);
  await expect(page.getByRole("alert")).toContainText("compressed");
});

test("a cycle of webhooks is drawn, and highlighted", async ({ playground }) => {
  const path = "policies/webhook-deadlock/cases/deadlock-two-webhooks-mutual/bad.yaml";
  await playground.paste(readFileSync(ROOT + path, "utf8"));
  const cycle = playground.findings.first().locator(".cycle");
  await expect(cycle.locator(".party")).toHaveText([
    "inject.mesh.example.com",
    "pods.guard.example.com",
  ]);
  await expect(cycle.locator(".arrow, .arrow-back")).toHaveCount(2);
});

test("5 MB are checked while the page goes on answering", async ({ playground, page }) => {
  const objects = Array.from({ length: 10_000 }, (_, index) => {
    return `${service("a: on", `web-${index}`)}# ${"padding ".repeat(52)}\n`;
  });
  const text = objects.join("---\n");
  expect(text.length).toBeGreaterThan(5e6);
  // Frames drawn while a check is out. The page's own thread would draw none during one.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      let frames = 0;
      const draw = () => {
        document.body.dataset.frames = String(++frames);
        if (document.querySelector("[aria-busy=true]")) requestAnimationFrame(draw);
      };
      requestAnimationFrame(draw);
      post.call(this, message);
    };
  });
  await playground.paste(text);
  await expect(playground.summary).toHaveText("10,000 denials in 10,000 objects");
  await expect(playground.findings).toHaveCount(200);
  await expect(page.getByText("9,800 more results not shown")).toBeAttached();
  expect(Number(await page.locator("body").getAttribute("data-frames"))).toBeGreaterThan(1);
});

test("an error in a log is explained, and an unknown one is said to be so", async ({
  playground,
  page,
}) => {
  await page.getByRole("link", { name: "Explain an error" }).click();
  const error =
    "spec.tolerations: Forbidden: existing toleration can not be modified except its tolerationSeconds";
  await playground.paste(`starting\n<b>The Pod "kafka-0" is invalid: ${error}\n`, "Error or log");
  const answer = page.locator("#answer");
  await expect(answer).toContainText("The error on line 2");
  await expect(answer.getByRole("heading", { name: "Cause" }).first()).toBeVisible();
  await playground.paste("the disk is full", "Error or log");
  await expect(answer).toContainText("No known pitfall");
  await playground.button("selector-values").click();
  await expect(answer.locator("h1").first()).toContainText("selector-values");
});

test("a finding leads to its code, and the catalogue to every policy", async ({
  playground,
  page,
}) => {
  const title = page.locator("#policy-page h1");
  await playground.findings.getByRole("link").click();
  await expect(title).toHaveText("selector-values/not-a-string");
  await expect(page.locator("#policy-page h2")).toContainText(["Cause", "Example", "Remedy"]);
  await page.locator("#policy-list").getByText("selector-values", { exact: true }).click();
  await page.getByRole("link", { name: "selector-values/null-value" }).click();
  await expect(title).toHaveText("selector-values/null-value");
  for (const link of await page.locator("#policy-list a").all()) {
    await link.click();
    await expect(title).toHaveText(await link.locator("strong").innerText());
  }
  await page.getByRole("link", { name: "Check a manifest" }).click();
  await expect(playground.findings).toBeVisible();
});

test("the theme follows the system until one is chosen", async ({ playground, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await playground.button("Dark theme").press("Enter");
  await page.reload();
  await playground.settled();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("nothing sticks out of a narrow screen", async ({ playground, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.locator("#examples button").nth(2).click();
  await playground.settled();
  for (const link of await page.locator(".top nav a").all()) {
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
