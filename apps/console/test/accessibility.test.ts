import axe from "axe-core";
import { expect } from "vitest";
import { open, PHONE, test, useChromium } from "./support.ts";
import { LARGE_REFUND } from "./workflows.ts";

useChromium();

test.for([
  ["a light desktop", { colorScheme: "light" }],
  ["a dark phone", { colorScheme: "dark", ...PHONE }],
])("on %s, axe finds nothing serious and no page is too wide", async ([, device]) => {
  const keys = [{ name: "operator", key: "secret", scopes: ["admin"] }];
  const { page, visit, run, button } = await open({ device, keys });
  await page.addInitScript(axe.source);
  const found = [];
  async function check(text) {
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    await page.locator(".loading").first().waitFor({ state: "detached" });
    const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
    for (const { id, impact, nodes } of violations) {
      if (impact === "serious" || impact === "critical")
        found.push(`${text}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > page.viewportSize().width)
      found.push(`${text}: too wide`);
  }

  await visit("/");
  await check("Sign in to PTC");
  await page.getByLabel("API key").fill("secret");
  await button("Sign in").click();
  await check("No runs yet");

  const ticket = await run("ticket-triage", LARGE_REFUND);
  const [doubt, crawl, agent] = [await run("checkout"), await run("crawl", { pages: 800 }), await run("assist")];
  for (const [path, text] of [
    ["/runs", "Needs approval"],
    [`/runs/${ticket.id}`, "pay-approved"],
    [`/runs/${ticket.id}?view=timeline&node=topic`, "Candidates"],
    [`/runs/${crawl.id}?node=pages`, "1 failed"],
    [`/runs/${agent.id}?node=agent/turn-2`, "What the model was shown"],
    ["/workflows/ticket-triage", "of runs"],
    ["/workflows/ticket-triage?view=figures", "Falls back"],
    ["/workflows/everything", "Payment"],
  ]) {
    await visit(path);
    await check(text);
  }
  await visit(`/runs/${doubt.id}`);
  await button("Settle…").click();
  await page.getByLabel("It took effect").check();
  await check("Charge id");
  await visit("/approvals");
  await button("Edit").click();
  await check("Order id");
  expect(found).toEqual([]);
});
