import { createRequire } from "node:module";
import { expect } from "vitest";
import { eventually, isMarked, open, shows, test, useChromium } from "./support.ts";
import { LARGE_REFUND } from "./workflows.ts";

useChromium();

test("the list is live, filters and pages, and keeps both in its address", async () => {
  const { page, visit, run } = await open();
  const rows = page.locator("tbody tr");
  await run("checkout");
  await visit("/runs");
  await shows(rows, "Blocked");
  for (let made = 0; made < 55; made++) await run("crawl", { pages: 0 });
  await eventually(() => rows.count()).toBe(50);
  await page.getByRole("link", { name: "Older" }).click();
  await eventually(() => rows.count()).toBe(6);

  await page.getByLabel("Status").selectOption("Blocked");
  await page.getByLabel("Started").selectOption("Last hour");
  await page.reload();
  await eventually(() => rows.count()).toBe(1);
  await page.getByLabel("Workflow").selectOption("crawl");
  await shows(page.getByRole("main"), "No run matches");
  // No filter in an address is out of sight.
  await visit("/runs?tenant=acme&to=2020-01-01T00:00");
  await page.getByRole("button", { name: "For acme" }).click();
  expect(await page.getByLabel("Until").inputValue()).toBe("2020-01-01T00:00");
  await shows(page.getByRole("main"), "No run matches");
  await page.getByLabel("Started").selectOption("Any time");
  await eventually(() => rows.count()).toBe(50);
});

test("a model's text streams in, and the page catches up after a lost connection", async () => {
  const { page, visit, box, side, reaches, runtime, gate, whileAway } = await open();
  const { id } = await runtime.start(runtime.workflow("letter"), {});
  await visit(`/runs/${id}?node=write`);
  await isMarked(box("write"), "Running");
  await shows(side, "Be brief.", "Write to the customer.", "Attempt 1 started");
  const write = await gate("writing").promise;
  write("Dear ");
  write("customer");
  await shows(box("write"), "Dear customer");
  await shows(side, "Dear customer");

  await whileAway(async () => {
    await shows(page.getByRole("banner"), "Reconnecting");
    gate("letter").resolve("Dear customer, sorry.");
    await runtime.wait(id);
  });
  await reaches("Succeeded");
  await shows(side, "Dear customer, sorry.", "420 in, 60 out", "$0.00072");
  expect(await page.getByRole("banner").innerText()).not.toContain("Reconnecting");
});

test("a node says why it ran or was skipped, and the keyboard finds its way back", async () => {
  const { page, visit, run, select, side, box, button } = await open();
  await visit(`/runs/${(await run("ticket-triage", LARGE_REFUND)).id}`);
  await select("topic");
  await shows(side, "Answered by a rule, not a model.", "Candidates", "technical");
  await shows(side.getByRole("listitem").filter({ has: page.getByRole("img", { name: "Chosen" }) }), "refund");
  await select("hand-off");
  await shows(side, "It was skipped because route took “refund”, not “other”");
  await page.keyboard.press("Escape");
  await shows(side, "Refund this order?");
  expect(await page.evaluate(() => document.activeElement.title)).toBe("hand-off");

  // A closed branch shows what waits in it, and opens for a link to a node there.
  await button("What is inside route").press("Enter");
  await isMarked(box("route"), "Waiting");

  await visit(`${new URL(page.url()).pathname}?node=refund/policy`);
  await isMarked(box("refund/policy"), "Succeeded");

  await visit(`/runs/${(await run("checkout")).id}?node=carrier`);
  await shows(side, "Row 3", "freight");
});

test("an agent and a program open to show their calls", async () => {
  const { visit, run, select, box, side, button } = await open();
  await visit(`/runs/${(await run("assist")).id}`);
  await select("agent/turn-2");
  await shows(side, "Proposes issue_credit", "Result of find_order");
  await select("agent/2-issue_credit");
  await shows(side, "A model proposed this call.", "The policy largeCredits asked for a person: A credit above $500.");
  await button("What is inside agent").click();
  await box("agent/turn-1").waitFor({ state: "detached" });
  await isMarked(box("agent"), "Waiting");

  await visit(`/runs/${(await run("order-counter")).id}?node=program-1`);
  await isMarked(box("program-1/3-find_order"), "Succeeded");
  await shows(side, "await Promise.all");
});

test("a plan is drawn as a graph before it is approved, and then runs in it", async () => {
  const { page, visit, run, box, side, button, reaches } = await open();
  await visit(`/runs/${(await run("support-planner")).id}`);
  await isMarked(box("plan-1-credit"), "Not started");
  await shows(
    side,
    "issue_credit as “credit”, after order and other",
    "Runs this plan, which calls find_order and issue_credit.",
  );
  const [order, other, credit] = await Promise.all(
    ["order", "other", "credit"].map((id) => box(`plan-1-${id}`).boundingBox()),
  );
  expect(other.y).toBe(order.y);
  expect(credit.y).toBeGreaterThan(order.y + order.height);
  // Two lead to the credit, and two join the planner to its start and end.
  expect(await page.locator(".wire").count()).toBe(4);

  await button("Approve").click();
  await reaches("Succeeded");
  await isMarked(box("plan-1-credit"), "Succeeded");
  await button("What is inside Plan 1").press("Enter");
  await box("plan-1-credit").waitFor({ state: "detached" });
});

test("a fan-out of 1,000 opens on its failure, and draws only what is in view", async () => {
  const { page, visit, run, box, select, side, button } = await open();
  await visit(`/runs/${(await run("crawl", { pages: 1000 })).id}`);
  await isMarked(box("pages/776/read"), "Failed");
  await button("Previous in pages").click();
  await shows(box("pages"), "Item 776 of 1,000");
  await select("pages");
  await side.getByRole("button", { name: "1 failed" }).click();
  await side.getByTitle("Item 777").click();
  await shows(side, "Page 777 is gone", "It belongs to item 777 of pages.");
  expect(await page.locator("[data-path]").count()).toBe(3);

  await page.getByRole("link", { name: "Timeline" }).click();
  await page.getByTitle("pages/0/read").waitFor();
  await page.locator(".scrolls").evaluate((list) => list.scrollTo(0, 770 * 30));
  await page.getByTitle("pages/776/read").waitFor();
  expect(await page.locator(".lane").count()).toBeLessThan(100);
});

test("the timeline shows retries and waits", async () => {
  const { page, visit, run } = await open();
  const bars = () =>
    page.locator(".track [role=img]").evaluateAll((all) => all.map(({ title }) => title.split(",")[0]));
  await visit(`/runs/${(await run("restock")).id}?view=timeline`);
  await eventually(bars).toEqual(["Failed attempt", "Pause before a retry", "Failed attempt"]);
  await visit(`/runs/${(await run("survey")).id}?view=timeline`);
  await eventually(bars).toEqual(["Waiting"]);
});

test("a large value is loaded only when it is asked for", async () => {
  const { page, visit, run, select, side, button } = await open();
  const bodies = [];
  await page.route("**/v1/**", async (route) => {
    const response = await route.fetch();
    bodies.push((await response.body()).length);
    await route.fulfill({ response });
  });
  await visit(`/runs/${(await run("archive")).id}?view=timeline`);
  await page.locator(".track [role=img]").nth(1).waitFor();
  await page.getByRole("link", { name: "Graph" }).click();
  await shows(side, "50000");
  expect(Math.max(...bodies)).toBeLessThan(10_000);
  await page.unrouteAll({ behavior: "wait" });
  await select("rows");
  await button("Load its values (over 1 MB)").click();
  await shows(side, "Show more (49,980 left)");
});

test("a workflow shows its graph before any run, and figures after some", async () => {
  const { page, visit, run, box, select, side, button } = await open();
  await visit("/workflows/ticket-triage");
  await button("What is inside refund").click();
  await box("refund/review").waitFor();
  for (const text of ["Refund, please", "The app crashes", "The app crashes", "Hello"])
    await run("ticket-triage", { text });
  await page.reload();
  await shows(box("articles"), "50% of runs");
  await select("reply");
  await shows(side, "In the latest 4 runs", "p95");
  await page.getByRole("link", { name: "Figures" }).click();
  await eventually(() => page.getByRole("row", { name: /^topic / }).innerText()).toMatch(/100%\s+4\s+0%\s+25%/);
});

test("under a prefix, odd ids have addresses and markup stays text", async () => {
  const { Hono } = createRequire(new URL("../../gateway/", import.meta.url))("hono");
  const { page, load, visit, run, side, select } = await open({
    prefix: "/ops/ptc",
    mount: (app) => new Hono().route("/ops/ptc", app),
  });
  const markup = '<img src="x" onerror="document.title=1"><b>bold</b>';
  const id = "订单/7 %2F?#";
  await run("ask", { title: markup, show: { [markup]: "pay \u202e001" } }, { id });

  for (const home of ["", "/"]) {
    await load(home);
    await page.getByRole("link", { name: id }).click();
    await select("ask%2F100%25");
  }
  await page.reload();
  await shows(side, "ask/100%", markup, "pay ‹U+202E›001");
  expect(await page.locator("main img, main b").count()).toBe(0);
  await page.getByRole("link", { name: "Approvals" }).click();
  await shows(page.getByRole("article"), markup);
  await visit("/runs/nope");
  await shows(page.getByRole("main"), "There is no such run");
});
