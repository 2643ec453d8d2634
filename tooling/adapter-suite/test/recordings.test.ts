import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ask, asMessage, chat, claude, responses, resultsFor } from "../src/subjects.ts";
import { corpus, question, setUp } from "./support.ts";

const folder = corpus("wire");

/** The responses in a recording, each with the adapter that speaks its format. */
function read(file) {
  const text = readFileSync(folder + file, "utf8");
  const subject = file.startsWith("anthropic/") ? claude : file.includes("responses") ? responses : chat;
  const stream = (body) => ({ subject, raw: { contentType: "text/event-stream", body } });
  if (file.endsWith(".sse")) return [stream(text)];
  if (file.endsWith(".exchange.json")) {
    return JSON.parse(text).map(({ request, response: { status, contentType, body, text } }) => ({
      subject: request.url.endsWith("/chat/completions") ? chat : subject,
      raw: { status, contentType, body: text ?? JSON.stringify(body) },
    }));
  }
  if (file.endsWith(".json"))
    return [
      { subject, raw: { status: JSON.parse(text).error ? 400 : 200, contentType: "application/json", body: text } },
    ];
  const bodies = [];
  for (const line of text.trim().split("\n")) {
    const { type } = JSON.parse(line);
    if (bodies.length === 0 || type === "message_start" || type === "response.created") bodies.push("");
    bodies[bodies.length - 1] += `${type ? `event: ${type}\n` : ""}data: ${line}\n\n`;
  }
  return bodies.map((body) => stream(subject === chat ? `${body}data: [DONE]\n\n` : body));
}

async function replay({ subject, raw }) {
  const { model } = await setUp(subject, { raw });
  let streamed = "";
  const response = await ask(model, {}, (delta) => {
    streamed += delta;
  });
  if (response.stop !== "refused") expect(streamed).toBe(response.text);
  return response;
}

function summary({ stop, text, toolCalls, usage, vendorState }) {
  const calls = toolCalls.map(({ name, input, problem }) => problem ?? `${name}(${Object.keys(input)})`);
  return [
    stop,
    ...calls,
    `text ${text.length}`,
    `tokens ${Object.values(usage).join("/")}`,
    ...(vendorState ? ["state"] : []),
  ].join(", ");
}

describe.skipIf(!folder)("recorded traffic", () => {
  const files = folder
    ? readdirSync(folder, { recursive: true })
        .map((file) => file.replaceAll("\\", "/"))
        .sort()
    : [];

  test("is read as expected", async () => {
    const outcomes = {};
    for (const file of files.filter((name) =>
      /^(anthropic|openai-\w+|compatible|deepseek|qwen)\/|^gemini\/compat/.test(name),
    )) {
      outcomes[file] = [];
      for (const recorded of read(file)) {
        outcomes[file].push(
          await replay(recorded).then(
            summary,
            ({ code, status, retry }) => `${code}, status ${status}, retry ${retry}`,
          ),
        );
      }
    }
    await expect(`${JSON.stringify(outcomes, null, 2)}\n`).toMatchFileSnapshot("recordings.snap");
  });

  test.each([
    ["anthropic/anthropic-clear-thinking.1.chunks.txt", /"signature":"([^"]+)"/],
    [
      "openai-responses/openai-reasoning-encrypted-content.1.chunks.txt",
      /output_item\.done.*"encrypted_content":"([^"]+)"/,
    ],
    ["gemini/compat-empty-id.exchange.json", /"thought_signature":"([^"]+)"/],
  ])("hands the reasoning of %s back unchanged", async (file, opaque) => {
    const [recorded] = read(file);
    const first = await replay(recorded);
    let sent = "";
    const spy = (url, init) => {
      sent = init.body;
      return fetch(url, init);
    };
    const { model } = await setUp(recorded.subject, "Fine.", { fetch: spy });
    // Only what is sent matters: the server cannot verify a real vendor's signature.
    await Promise.allSettled([ask(model, { messages: [question, asMessage(first), resultsFor(first), question] })]);
    expect(sent).toContain(opaque.exec(recorded.raw.body)[1]);
  });

  test.each([
    "anthropic/anthropic-tool-no-args.chunks.txt",
    "openai-responses/openai-reasoning-encrypted-content.1.chunks.txt",
    "qwen/alibaba-tool-call.chunks.txt",
  ])("fails wherever %s is cut short", async (file) => {
    const [{ subject, raw }] = read(file);
    const end = raw.body.search(/"message_stop"|"response\.completed"|"finish_reason":"/);
    const cuts = Array.from({ length: 31 }, (_, step) => ({
      raw: { ...raw, body: raw.body.slice(0, Math.ceil((end * step) / 30)) },
    }));
    const { model } = await setUp(subject, cuts);
    for (const _cut of cuts) await expect(ask(model)).rejects.toMatchObject({ retry: true, status: undefined });
  });
});
