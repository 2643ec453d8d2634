import type { MessageCreateParamsBase } from "@anthropic-ai/sdk/resources/messages/messages";
import { type Model, type ModelContext, ModelError } from "@ptc/core";
import {
  defineModel,
  type ModelOptions,
  readBody,
  vendorError,
  WireRequest,
  withVendorOptions,
} from "@ptc/schema/adapter";
import { blocksOf, readAnswer } from "./answer.ts";
import { dialect } from "./dialect.ts";
import { buildRequest } from "./request.ts";
import { describeError, type Reply, readStream, readWhole } from "./stream.ts";
import { traitsOf } from "./traits.ts";
import type { State } from "./transcript.ts";

export { dialect };

export interface AnthropicOptions extends ModelOptions {
  /** Marks long system text, tools and conversations for the vendor's prompt cache. On unless false. */
  cache?: boolean;
}

const provider = "anthropic";
/** The vendor pauses a turn in which its own tools run long. Past this, the answer counts as truncated. */
const MAX_PAUSES = 8;
/** One argument with any other name, in any tool, has the whole request refused. */
const argumentName = /^[\w.-]{1,64}$/;

const dialectOf = (model: string) => (traitsOf(model).enforcesSchemas ? dialect : { ...dialect, strict: undefined });
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * A Claude model.
 *
 * @example
 * defineConfig({ workflows, models: { default: anthropic({ model: "claude-sonnet-5-5" }) } });
 */
export function anthropic(options: AnthropicOptions): Model {
  return defineModel(options, {
    provider,
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    dialectOf,
    async connect({ apiKey, baseURL, fetch }) {
      const [{ Anthropic, APIError, APIConnectionError }, { Stream }] = await Promise.all([
        import("@anthropic-ai/sdk"),
        import("@anthropic-ai/sdk/core/streaming"),
      ]);
      const { model, cache = true } = options;
      const traits = traitsOf(model);
      const modelDialect = options.dialect ?? dialectOf(model);
      const client = new Anthropic({
        apiKey,
        // The SDK adds the version itself.
        baseURL: baseURL?.replace(/\/v1\/?$/, ""),
        defaultHeaders: options.headers,
        fetch,
        // The kernel's is the one that counts. Left unset, the SDK refuses to ask for a long answer whole.
        timeout: NO_TIMEOUT_MS,
        maxRetries: 0,
        openTelemetry: false,
        logLevel: "off",
      });

      async function send(body: MessageCreateParamsBase, { signal, onText }: ModelContext): Promise<Reply> {
        const received = await readBody(await client.messages.create(body, { signal }).asResponse());
        return "whole" in received
          ? readWhole(received.whole, onText)
          : readStream(Stream.rawEvents(received.stream), onText);
      }

      function faultOf(error: unknown) {
        if (!(error instanceof APIError) || error instanceof APIConnectionError) return undefined;
        return {
          ...describeError(error.error ?? error.message.replace(/^\d{3} /, "")),
          status: error.status,
          headers: error.headers,
        };
      }

      /** Part of the answer has been billed by now, so a failure must not carry a status. */
      function afterPause(error: unknown): never {
        const fault = faultOf(error);
        if (!fault) throw error;
        const { message, code, retry, retryAfterMs } = vendorError(fault);
        throw new ModelError(message, { code, retry, retryAfterMs });
      }

      return {
        faultOf,
        async generate(request, context) {
          const target = { provider, model, dialect: modelDialect, maxCallIdLength: 64, argumentName };
          const wire = new WireRequest(request, target);
          const vendorOptions = withVendorOptions({}, options.vendorOptions, request.vendorOptions?.[provider]);
          const maxOutputTokens = request.maxOutputTokens ?? options.maxOutputTokens;
          const { body, fingerprint } = buildRequest(wire, { model, traits, cache, maxOutputTokens, vendorOptions });
          const replies = [await send(body, context)];
          while (replies.at(-1)?.stop_reason === "pause_turn" && replies.length <= MAX_PAUSES) {
            const tokensLeft = replies.reduce((left, { usage }) => left - (usage?.output_tokens ?? 0), body.max_tokens);
            if (tokensLeft < 1) break;
            const messages = [...body.messages, { role: "assistant" as const, content: blocksOf(replies) }];
            replies.push(await send({ ...body, messages, max_tokens: tokensLeft }, context).catch(afterPause));
          }
          const { blocks, ...answer } = readAnswer(replies, wire);
          if (!blocks) return answer;
          return { ...answer, vendorState: { provider, model, data: { blocks, after: fingerprint } satisfies State } };
        },
      };
    },
  });
}
