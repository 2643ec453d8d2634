// Sends the notices that were stored with runs' commits, as https://www.standardwebhooks.com describes.
import { type Config, PtcError } from "@ptc/core";
import type { TakenErrand } from "@ptc/core/store";
import type { Logger } from "pino";
import { Webhook } from "standardwebhooks";
import type { Duty } from "./errands.ts";

type Receiver = NonNullable<Config["notices"]>[number];

const TIMEOUT_MS = 10_000;
const FIRST_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 3_600_000;
const LEAST_SECRET_BYTES = 24;

/** One for each receiver, so that one that is down holds up no other. */
export function noticeDuty({ name = "default", url, secret }: Receiver, log: Logger): Duty {
  const address = addressOf(name, url);
  const signer = signerOf(name, secret);

  function send({ id, body }: TakenErrand): Promise<Response> {
    const now = new Date();
    return fetch(address, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
        "webhook-signature": signer.sign(id, now, body),
      },
      body,
      // A notice goes to the configured address and nowhere else.
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  }

  return {
    queues: [`notices/${name}`],
    concurrency: 16,
    holdMs: TIMEOUT_MS + 5000,
    async perform(errand) {
      const { id, body, takes, takenAt } = errand;
      const { type, data } = JSON.parse(body) as { type: string; data: { runId: string } };
      const about = { receiver: name, notice: id, type, run: data.runId, attempt: takes };
      const startedAt = performance.now();
      let code: string | undefined;
      const response = await send(errand).catch((error: Error & { cause?: { code?: string } }) => {
        // The message may repeat the address, which can hold a token.
        code = error.cause?.code ?? error.name;
      });
      await response?.body?.cancel().catch(() => {});
      if (response?.ok) return void log.info(about, "A notice was delivered");

      const backoffMs = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (takes - 1)) * (0.5 + Math.random() / 2);
      const askedMs = Math.min(MAX_BACKOFF_MS, 1000 * Number(response?.headers.get("retry-after")) || 0);
      const retryInMs = Math.ceil(Math.max(backoffMs, askedMs));
      log.warn({ ...about, status: response?.status, code, retryInMs }, "A notice was not delivered");
      return { body, dueAt: Math.ceil(takenAt + performance.now() - startedAt) + retryInMs };
    },
  };
}

/** Neither this error nor the next repeats the value. */
function addressOf(name: string, url: string | undefined): URL {
  const address = URL.parse(url ?? "");
  if (address && /^https?:$/.test(address.protocol) && !address.username && !address.password) return address;
  throw new PtcError(
    "invalid_definition",
    `The notices "${name}" need a "url" such as https://example.com/hooks/ptc, without a user or password.`,
  );
}

function signerOf(name: string, secret: string | undefined): Webhook {
  const text = typeof secret === "string" ? secret.trim().replace(/^whsec_/, "") : "";
  const key = Buffer.from(text, "base64");
  // Node's decoder skips what is not base64, and the receiver's would not.
  if (key.length >= LEAST_SECRET_BYTES && key.toString("base64") === text) return new Webhook(text);
  throw new PtcError(
    "invalid_definition",
    `The notices "${name}" need a "secret" of at least ${LEAST_SECRET_BYTES} random bytes in base64. Make one with: echo "whsec_$(openssl rand -base64 32)"`,
  );
}
