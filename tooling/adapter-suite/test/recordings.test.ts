import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  ask,
  asMessage,
  chat,
  claude,
  deepseekChat,
  geminiThree,
  local,
  qwenChat,
  responses,
  resultsFor,
} from "../src/subjects.ts";
import { corpus, question, setUp } from "./support.ts";

const folder = corpus("wire");

const BY_FOLDER = {
  anthropic: claude,
  "openai-chat": chat,
  gemini: geminiThree,
  deepseek: deepseekChat,
  qwen: qwenChat,
  compatible: local,
};

function subjectAt(url, own) {
  if (url.endsWith("/responses")) return responses;
  return own === geminiThree && url.endsWith("/chat/completions") ? local : own;
}

/** The responses in a recording, each with the adapter that speaks its format. */
function read(file) {
  const text = readFileSync(folder + file, "utf8");
  const subject = file.includes("responses") ? responses : BY_FOLDER[file.split("/")[0]];
  const stream = (body) => ({ subject, raw: { contentType: "text/event-stream", body } });
  if (file.endsWith(".sse")) return [stream(text)];
  if (file.endsWith(".exchange.json")) {
    return JSON.parse(text).map(({ request, response: { status, contentType, body, text } }) => ({
      subject: subjectAt(request.url, subject),
      raw: { status, contentType, body: text ?? JSON.stringify(body) },
    }));
  }
  if (file.endsWith(".json")) {
    const { error } = JSON.parse(text);
    return [
      {
        subject,
        raw: { status: error ? Number(error.code) || 400 : 200, contentType: "application/json", body: text },
      },
    ];
  }
  const bodies = [];
  for (const line of text.trim().split("\n")) {
    const { type } = JSON.parse(line);
    if (bodies.length === 0 || type === "message_start" || type === "response.created") bodies.push("");
    bodies[bodies.length - 1] += `${type ? `event: ${type}\n` : ""}data: ${line}\n\n`;
  }
  return bodies.map((body) => stream(body.includes('"choices"') ? `${body}data: [DONE]\n\n` : body));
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
    for (const file of files.filter((name) => /^(?!licenses).+\//.test(name))) {
      outcomes[file] = [];
      for (const recorded of read(file)) {
        outcomes[file].push(
          await replay(recorded).then(
            summary,
            ({ code, status, retry, retryAfterMs }) => `${code}, status ${status}, retry ${retryAfterMs ?? retry}`,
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
    ["gemini/google-tool-call.chunks.txt", /"thoughtSignature":"([^"]+)"/],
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
    "gemini/google-stream-tool-call-arguments.chunks.txt",
  ])("fails wherever %s is cut short", async (file) => {
    const [{ subject, raw }] = read(file);
    const end = raw.body.search(/"message_stop"|"response\.completed"|"finish_reason":"|"finishReason"/);
    const cuts = Array.from({ length: 31 }, (_, step) => ({
      raw: { ...raw, body: raw.body.slice(0, Math.ceil((end * step) / 30)) },
    }));
    const { model } = await setUp(subject, cuts);
    for (const _cut of cuts) await expect(ask(model)).rejects.toMatchObject({ retry: true, status: undefined });
  });
});
