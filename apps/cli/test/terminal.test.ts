import xterm from "@xterm/headless";
import { describe, expect, test } from "vitest";
import { BIN, CONFIG, ESCAPES, eventually, folder, MEMORY_STORE, startProcess, toLines } from "./support.ts";

/** Runs ptc on a real pseudo-terminal, and reads the screen with an emulator. */
function onTerminal(args, files, columns = 100) {
  const env = { TERM: "xterm-256color", SHELL: "/bin/sh", NODE: process.execPath, BIN, CONFIG, MEMORY_STORE };
  const command = `stty cols ${columns} rows 24; exec "$NODE" --import "$MEMORY_STORE" "$BIN" --config "$CONFIG" ${args}`;
  const started = startProcess("script", ["-qefc", command, "/dev/null"], { cwd: folder(files), env });
  const terminal = new xterm.Terminal({ cols: columns, rows: 24, allowProposedApi: true });
  const titles = [];
  terminal.onTitleChange((title) => titles.push(title));
  started.child.stdout.on("data", (text) => terminal.write(text));

  async function screen() {
    await new Promise((resolve) => terminal.write("", resolve));
    const { active } = terminal.buffer;
    const rows = Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true));
    return rows.join("\n").trimEnd();
  }
  const shows = (pattern) => eventually(async () => expect(await screen()).toMatch(pattern));
  return { ...started, screen, shows, titles };
}

const SPINNER = /[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏]/;

// Other systems' `script` takes other flags.
describe.runIf(process.platform === "linux")("on a terminal", () => {
  test("running nodes are redrawn below those that ended, and leave nothing behind", async () => {
    const files = ["first", ...Array(14).fill("rest")];
    const { shows, screen, touch, ended } = onTerminal("run wide -i @in", { in: JSON.stringify({ files }) }, 32);
    await shows(/and 6 more$/);
    touch("first");
    await shows(/✓ each\/0\/hold.*each\/1\/hold.*and 5 more$/s);
    touch("rest");
    expect((await ended).code).toBe(0);
    const text = await screen();
    expect(text).not.toMatch(SPINNER);
    expect(text).not.toContain("more");
    expect(text.match(/^holding/gm)).toHaveLength(15);
    expect(text.match(/^✓ each\/\d+\/hold/gm)).toHaveLength(15);
  });

  test("a model's text shows as it comes, and stays text", async () => {
    const input = JSON.stringify({ text: `${ESCAPES}wait` });
    const { shows, screen, touch, ended, titles } = onTerminal("run parrot -i @in", { in: input }, 160);
    await shows(/parrot.*\\u001b\[2J.*wait$/);
    touch("go");
    await ended;
    expect(await screen()).toMatch(/^✓ parrot.*\\u001b\]0;title/ms);
    expect(titles).toEqual([]);
  });

  test("a batch keeps its bar below the results", async () => {
    const inputs = toLines([
      { do: "echo", text: "a" },
      { do: "hold", text: "go" },
    ]);
    const { shows, screen, touch, ended } = onTerminal("run act --batch in", { in: inputs });
    await shows(/^1\s+succeeded\s+"a"$.*^█{12}░{12} 1 of 2 lines/ms);
    touch("go");
    await ended;
    expect(await screen()).toMatch(/^2\s+succeeded\s+"go"\n2 lines in .*: 2 succeeded/m);
    expect(await screen()).not.toContain("█");
  });

  test("Ctrl-C twice stops at once and clears the live rows", async () => {
    const { child, shows, screen, ended } = onTerminal("run act -i @in", { in: '{"do":"hold","text":"go"}' });
    await shows(/holding go/);
    child.stdin.write("\u0003");
    await shows(/Cancelling/);
    const pressing = setInterval(() => child.stdin.write("\u0003"), 300);
    expect((await ended.finally(() => clearInterval(pressing))).code).toBe(130);
    expect(await screen()).not.toMatch(SPINNER);
  });
});
