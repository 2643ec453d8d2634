import { expect } from "vitest";
import { eventually, isMarked, open, PHONE, shows, test, useChromium } from "./support.ts";
import { LARGE_REFUND } from "./workflows.ts";

useChromium();

test("a ticket is started from the form, parks, is approved with an edit and finishes", async () => {
  const { page, visit, button, box, side, reaches, runtime } = await open();
  await visit("/");
  await shows(page.getByRole("main"), "No runs yet");
  await page.getByRole("link", { name: "ticket-triage" }).click();
  await button("Start run").click();
  await eventually(() => page.getByLabel("Text").getAttribute("aria-invalid")).toBe("true");
  await page.getByLabel("Text").fill(LARGE_REFUND.text);
  await page.getByLabel("Customer id").fill(LARGE_REFUND.customerId);
  await button("Start run").click();

  await reaches("Waiting");
  await isMarked(box("refund/review"), "Waiting");
  await isMarked(box("topic"), "Succeeded");
  await isMarked(box("hand-off"), "Skipped");
  await shows(side, "Refund this order?", "640", "Expires in 1d 23h", "Runs create_refund.");

  await button("Edit").click();
  for (const [usd, problem] of [
    ["1,250", "without a comma"],
    ["9000", "At most the order's total"],
  ]) {
    await page.getByLabel("Usd").fill(usd);
    await button("Approve with edit").click();
    await shows(side.getByRole("group"), problem);
  }
  await page.getByLabel("Usd").fill(" ３２０.５ ");
  await button("Add a note").click();
  await page.getByLabel("Note").fill("Half, as agreed");
  await page.getByLabel("Your name").fill("support");
  await button("Approve with edit").click();

  await reaches("Succeeded");
  await isMarked(box("refund/pay-approved"), "Succeeded");
  await shows(side, "Approved by support: Half, as agreed", "refunded");
  expect((await runtime.list()).runs).toMatchObject([{ output: { outcome: { status: "refunded", usd: 320.5 } } }]);
});

test("of several approvals in a run, each is answered at its own node", async () => {
  const { visit, run, button, side, reaches, runtime } = await open();
  const { id } = await run("payouts");
  await visit(`/runs/${id}`);
  await side.getByRole("link", { name: "each/1/review" }).click();
  await button("Approve").click();
  await shows(side, "It took “approved”");
  await button("Close the node").click();
  await button("Reject").click();
  await reaches("Succeeded");
  expect((await runtime.get(id)).output).toEqual([0, 20]);
});

test("an edit need not have the shape of what is shown, and a plain approval sends none", async () => {
  const { page, visit, run, button, runtime } = await open();
  const runs = [];
  for (const show of [undefined, "Ten percent off", { customer: "c-1", reason: "Late" }]) {
    runs.push(await run("discount", { show }));
  }
  await visit("/approvals");
  const cards = page.getByRole("article");
  await button("Approve", cards.filter({ hasNotText: /Ten percent|Late/ })).click();
  for (const card of [cards.filter({ hasText: "Ten percent" }), cards.filter({ hasText: "Late" })]) {
    await button("Edit", card).click();
    await card.getByLabel("Reason").fill("Loyal");
    await button("Approve with edit", card).click();
  }
  const ended = await Promise.all(runs.map(({ id }) => runtime.wait(id, { until: "ended" })));
  expect(ended.map(({ output }) => output.value?.reason)).toEqual([undefined, "Loyal", "Loyal"]);
});

test("a doubtful write is settled as done, or sent again", async () => {
  const { page, visit, run, button, box, side, dialog, reaches, state, runtime } = await open();
  const [first, second] = [await run("checkout"), await run("checkout")];
  state.isBankDown = false;
  await visit("/");
  await page.getByRole("link", { name: "2 Blocked" }).click();
  await page.getByRole("link", { name: first.id }).click();
  await isMarked(box("charge"), "In doubt");
  await shows(side, "may or may not have taken effect", "The connection was reset");
  await button("Settle…").click();
  await shows(dialog, "o-7", "If you are wrong, it never happens", "If you are wrong, it happens twice");
  expect(await button("Settle").isDisabled()).toBe(true);
  await page.getByLabel("It took effect").check();
  await page.getByLabel("Charge id").fill("ch-found");
  await button("Record it as done").click();
  await reaches("Succeeded");
  expect((await runtime.get(first.id)).output.charged).toEqual({ chargeId: "ch-found" });
  expect(state.charges).toHaveLength(2);

  await visit(`/runs/${second.id}`);
  await button("Settle…").click();
  await page.getByLabel("It did not take effect").check();
  await button("Send it again").click();
  await reaches("Succeeded");
  expect(state.charges).toHaveLength(3);
});

test("a write whose undo failed is settled as undone by hand", async () => {
  const { page, visit, run, button, box, reaches } = await open();
  await visit(`/runs/${(await run("reservation")).id}`);
  await isMarked(box("reserve"), "Not undone");
  await button("Settle…").click();
  await page.getByLabel("It was undone by hand").check();
  await button("Record it as undone").click();
  await reaches("Failed");
  await isMarked(box("reserve"), "Undone");
  expect(await button("Retry").count()).toBe(0);
});

test("a run is retried, sent a message and cancelled", async () => {
  const { page, visit, run, button, side, dialog, reaches, state, runtime } = await open();
  await visit(`/runs/${(await run("restock")).id}?node=stock`);
  await shows(side, "Attempt 1 failed, trying again in", "Attempt 2 failed: The warehouse does not answer");
  state.isStockDown = false;
  await button("Retry").click();
  await button("Retry the run").click();
  await reaches("Succeeded");
  await shows(side, "Attempt 3 started", "inStock");

  const survey = await run("survey");
  await visit(`/runs/${survey.id}`);
  await button("Write the message…").click();
  await page.getByLabel("Stars").fill("9");
  await button("Send").click();
  await shows(dialog.getByRole("group"), "<=5");
  await page.getByLabel("Stars").fill("4");
  await page.keyboard.press("Enter");
  await reaches("Succeeded");
  expect((await runtime.get(survey.id)).output).toEqual({ stars: 4 });

  await visit(`/runs/${(await run("survey")).id}`);
  await button("Cancel").click();
  await button("Cancel the run").click();
  await reaches("Cancelled");
});

test("on a phone, the inbox takes a rejection, keeps its cards in place and says who was first", async () => {
  const { page, visit, run, button, runtime } = await open({ device: PHONE });
  for (const title of ["First", "Second", "Third"]) await run("ask", { title, show: { usd: 5 } });
  await visit("/approvals");
  const card = (name) => page.getByRole("article", { name });
  const answer = async (title, approved) =>
    runtime.answer((await runtime.approvals()).find((open) => open.title === title).id, { approved, by: "finance" });

  await button("Reject", card("First")).tap();
  await shows(card("First"), "You rejected this.");
  await answer("Second", true);
  await shows(card("Second"), "This was already approved by finance.");

  // The other answer lands while this one is on its way.
  await page.route("**/v1/approvals/*", async (route) => {
    if (route.request().method() === "POST") await answer("Third", false);
    await route.continue();
  });
  await button("Approve", card("Third")).tap();
  await shows(card("Third"), "This was already rejected by finance. Your answer was not used.");
  await shows(page.getByRole("main"), "Nothing waits for approval");
  expect(await page.getByRole("article").count()).toBe(3);
});

test("an approver whose confirmation was lost is not told that their answer went unused", async () => {
  const { page, visit, run, button } = await open();
  await run("ask", { title: "Pay?", show: 5 });
  await visit("/approvals");
  await button("Approve").waitFor();
  // Or the inbox would learn of the answer before the second try.
  await page.route("**/v1/approvals?*", (route) => route.abort());
  await page.route("**/v1/approvals/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button("Approve").click();
  await shows(page.getByRole("alert"), "Cannot reach the gateway");
  await button("Approve").click();
  await shows(page.getByRole("article"), "This was already approved. That may be your earlier try.");
});

test("the form has a control for each kind of field, and a lost answer starts no second run", async () => {
  const { page, visit, button, reaches, runtime } = await open();
  await visit("/workflows/everything");
  await page.getByLabel("Title").fill("Two\nlines");
  await page.getByLabel("Usd").fill("12.5");
  await page.getByLabel("Urgent").selectOption("No");
  await page.getByLabel("Due").fill("2026-03-01");
  await button("Add an item").click();
  await button("Add an item").click();
  await page.getByLabel("Tags 2").fill("kept");
  await button("Remove item 1").click();
  await page.getByLabel("Method").selectOption("invoice");
  await page.getByLabel("Days").fill("30");
  await page.getByLabel("Labels").fill('{"a": 1}');
  await button("Edit as JSON").click();
  await button("Edit in a form").click();

  await page.route("**/v1/runs", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button("Start run").click();
  await shows(page.getByRole("alert"), "Cannot reach the gateway");
  await button("Start run").click();
  await reaches("Succeeded");
  expect((await runtime.list()).runs.map(({ output }) => output)).toEqual([
    {
      title: "Two\nlines",
      usd: 12.5,
      urgent: false,
      size: "small",
      owner: null,
      due: new Date("2026-03-01"),
      tags: ["kept"],
      payment: { method: "invoice", days: 30 },
      labels: { a: 1 },
    },
  ]);
});

test("it asks for a key, and offers only what the key's scopes allow", async () => {
  const keys = [
    { name: "viewer", key: "k-read", scopes: ["read"] },
    { name: "finance", key: "k-approve", scopes: ["approve"], tenant: "acme" },
  ];
  const { page, visit, run, button, side, runtime } = await open({ keys });
  const main = page.getByRole("main");
  const signIn = async (key) => {
    await page.getByLabel("API key").fill(key);
    await page.keyboard.press("Enter");
  };
  await run("ask", { title: "For another tenant", show: 1 });
  const own = await run("ask", { title: "For acme", show: 1 }, { tenant: "acme" });

  await visit(`/runs/${(await run("checkout")).id}`);
  await signIn("wrong");
  await shows(main, "This API key is not known.");
  await signIn(" k-read ");
  await shows(side, "you need a key with the scope “admin”");
  expect(await button("Cancel").count()).toBe(0);
  await visit("/approvals");
  await shows(main, "For another tenant", "you need a key with the scope “approve”");

  await button("Sign out").click();
  await signIn("k-approve");
  await shows(main, "For acme");
  expect(await main.innerText()).not.toContain("For another tenant");
  await button("Approve").click();
  expect((await runtime.wait(own.id, { until: "ended" })).output).toMatchObject({ status: "approved", by: "finance" });
  await run("ticket-triage", LARGE_REFUND, { tenant: "acme" });
  await page.reload();
  await shows(main, "Runs create_refund.");
  await visit("/runs");
  await shows(main, "Your key cannot open this page");
});
