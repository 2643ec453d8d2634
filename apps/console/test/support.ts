import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime } from "@ptc/core";
import { isAvailable, programPath } from "@ptc/services";
import { type Browser, chromium } from "playwright-core";
import { afterAll, test as anyTest, beforeAll, expect, onTestFinished, vi } from "vitest";
// By path, because the gateway depends on this package.
import { createGateway } from "../../gateway/src/index.ts";
import { listen } from "../../gateway/src/internal/listen.ts";
import { world } from "./workflows.ts";

const PATIENCE_MS = 60_000;
const hasChromium = await isAvailable("chromium");
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

vi.setConfig({ testTimeout: 300_000 });
export const test = anyTest.skipIf(!hasChromium);

let browser: Browser;
export function useChromium() {
  if (!hasChromium) return;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: await programPath("chromium"), args: ["--disable-gpu"] });
  });
  afterAll(() => browser?.close());
}

const pages = new Map();
/** Tests share a device's window, as opening one costs more than most of them do. */
async function pageOn(device) {
  const name = JSON.stringify(device);
  if (!pages.has(name)) {
    const viewport = { width: 1440, height: 900 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...device });
    context.setDefaultTimeout(PATIENCE_MS);
    pages.set(name, await context.newPage());
  }
  return pages.get(name);
}

/** The real gateway on a loopback port, and a page that fails its test on any error or any request to another host. */
export async function open({ keys = [], mount = (app) => app, prefix = "", device = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ptc-console-"));
  vi.stubEnv("PTC_LEDGER", join(folder, "ledger.jsonl"));
  const { config, ...things } = world();
  const runtime = createRuntime(config);
  const app = mount(createGateway(runtime, { keys }));
  async function serve(port) {
    const opened = await listen({ port, host: "127.0.0.1" }, { keys });
    opened.serve(app.fetch);
    return opened;
  }
  let listener = await serve(0);
  const origin = listener.url;

  const page = await pageOn(device);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  // A breach of the content security policy is told here. A refusal by the gateway is for its test to judge.
  page.on(
    "console",
    (line) => line.type() === "error" && !line.text().startsWith("Failed to load") && faults.push(line.text()),
  );
  page.on("request", (request) => request.url().startsWith(origin + prefix) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.unrouteAll({ behavior: "ignoreErrors" });
    // A later gateway may be given the same port.
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]).catch(() => {});
    page.removeAllListeners("pageerror").removeAllListeners("console").removeAllListeners("request");
    await page.goto("about:blank");
    await Promise.all([runtime.close(), listener.close()]);
    rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  });

  const load = (path) => page.goto(origin + prefix + path);
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  return {
    ...things,
    runtime,
    page,
    button,
    side: page.getByRole("complementary"),
    dialog: page.getByRole("dialog"),
    load,
    /** As a link does, once the console is loaded: loading it is most of what a test costs. */
    async visit(path) {
      if (!page.url().startsWith(origin)) return load(path);
      await page.evaluate((address) => {
        history.pushState(null, "", address);
        dispatchEvent(new PopStateEvent("popstate"));
      }, prefix + path);
    },
    run: (name, input = {}, options = {}) => runtime.run(runtime.workflow(name), input, options),
    box: (path) => page.locator(`[data-path=${JSON.stringify(path)}]`),
    /** By keyboard, which also reaches a node that is out of view. */
    select: (path) => page.locator(`[data-path=${JSON.stringify(path)}] a`).press("Enter"),
    reaches: (status) => shows(page.getByRole("status", { name: "The run's status" }), status),
    async whileAway(act) {
      await listener.close();
      await act();
      listener = await serve(Number(new URL(origin).port));
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 50 });

export async function shows(locator, ...texts) {
  for (const text of texts) await eventually(async () => (await locator.allInnerTexts()).join("\n")).toContain(text);
}

export const isMarked = (box, status) =>
  box
    .getByRole("img", { name: status, exact: true })
    .or(box.getByText(status, { exact: true }))
    .waitFor();
