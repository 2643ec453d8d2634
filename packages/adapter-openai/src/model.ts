import { createHash } from "node:crypto";
import { type Model, PtcError } from "@ptc/core";
import {
  defineModel,
  type ModelOptions,
  readBody,
  type Turn,
  WireRequest,
  withVendorOptions,
} from "@ptc/schema/adapter";
import type { ChatCompletionCreateParams } from "openai/resources/chat/completions";
import type { ResponseCreateParams } from "openai/resources/responses/responses";
import { describeError } from "./api.ts";
import { chat } from "./chat/index.ts";
import { openaiProfile, type Profile } from "./profile.ts";
import { responses } from "./responses/index.ts";
import { retellInsertedCalls } from "./retell.ts";

export interface OpenAIOptions extends ModelOptions {
  /** If left out, "responses" for OpenAI and "chat" for the others. */
  api?: "responses" | "chat";
}

/** Their chat templates take only ids of nine letters and digits, and no user after a tool, whoever serves them. */
const MISTRAL = /(mis|mix|minis|magis|codes|devs|pix)tral/i;

export function createModel(profile: Profile, options: OpenAIOptions): Model {
  const apiName = options?.api ?? profile.api;
  if (apiName !== "chat" && apiName !== "responses") {
    throw new PtcError("invalid_model", `api must be "responses" or "chat", not ${JSON.stringify(apiName)}.`);
  }
  const api = apiName === "chat" ? chat : responses;
  const { provider } = profile;
  return defineModel(options, {
    ...profile,
    dialectOf: () => profile.dialect,
    async connect({ apiKey, baseURL = profile.baseURL, fetch }) {
      const [{ OpenAI, APIError, APIConnectionError }, { Stream }] = await Promise.all([
        import("openai"),
        import("openai/core/streaming"),
      ]);
      const { model, headers, dialect = profile.dialect } = options;
      const client = new OpenAI({
        apiKey,
        baseURL,
        ...(profile === openaiProfile ? { defaultHeaders: headers } : withoutOpenAISettings(apiKey, headers)),
        fetch,
        maxRetries: 0,
        logLevel: "off",
      });
      return {
        async generate(request, { signal, onText }) {
          const { maxCallIdLength } = api;
          const isMistral = MISTRAL.test(model);
          const wire = new WireRequest(request, {
            provider,
            model,
            dialect,
            maxCallIdLength,
            reshapeCallId: isMistral ? nineCharacters : undefined,
            // Alibaba keeps the name for itself, also behind a gateway.
            reservedNames: /qwen/i.test(`${provider} ${model}`) ? ["search"] : undefined,
          });
          const vendorOptions = withVendorOptions({}, options.vendorOptions, request.vendorOptions?.[provider]);
          const exchange = {
            wire,
            profile,
            model,
            onText,
            maxOutputTokens: request.maxOutputTokens ?? options.maxOutputTokens,
            abilities: profile.abilities(vendorOptions, model),
          };

          function send(turns: Turn[]): Promise<Response> {
            const body = withVendorOptions(
              api.body(exchange, isMistral ? acknowledgeResults(turns) : turns),
              vendorOptions,
            );
            // Chat refuses options for a stream that the caller has turned off.
            if (!body.stream) delete body.stream_options;
            return api === chat
              ? client.chat.completions.create(body as ChatCompletionCreateParams, { signal }).asResponse()
              : client.responses.create(body as ResponseCreateParams, { signal }).asResponse();
          }

          const response = await send(wire.turns).catch((error) => {
            const isRefusal = profile.mayRefuseInsertedCalls && error instanceof APIError && error.status === 400;
            const retold = isRefusal && retellInsertedCalls(wire.turns);
            if (!retold) throw error;
            return send(retold);
          });
          const received = await readBody(response);
          const { state, ...answer } =
            "whole" in received
              ? api.readWhole(received.whole, exchange)
              : await api.readStream(Stream.fromSSEResponse(received.stream, new AbortController(), client), exchange);
          return state === undefined ? answer : { ...answer, vendorState: { provider, model, data: state } };
        },
        faultOf(error) {
          if (!(error instanceof APIError) || error instanceof APIConnectionError) return undefined;
          const described = describeError(error.error ?? error.message.replace(/^\d{3} /, ""));
          return { ...described, status: error.status, headers: error.status ? error.headers : undefined };
        },
      };
    },
  });
}

function nineCharacters(id: string): string {
  return /^[A-Za-z0-9]{9}$/.test(id) ? id : createHash("sha256").update(id).digest("hex").slice(0, 9);
}

/** Puts a word from the assistant between results and the user's next message. */
function acknowledgeResults(turns: Turn[]): Turn[] {
  return turns.flatMap((turn, index): Turn[] =>
    turn.role === "user" && turns[index - 1]?.role === "tool"
      ? [{ role: "assistant", text: "Noted.", calls: [], state: undefined }, turn]
      : [turn],
  );
}

/** The SDK reads OpenAI's account and headers from the environment, and another vendor must not be sent them. */
function withoutOpenAISettings(apiKey: string, headers: ModelOptions["headers"]) {
  const names = process.env.OPENAI_CUSTOM_HEADERS?.match(/^[^:\n]+(?=:)/gm) ?? [];
  const removed = Object.fromEntries(names.map((name) => [name.trim(), null]));
  const own = { "content-type": "application/json", authorization: `Bearer ${apiKey}` };
  return { organization: null, project: null, defaultHeaders: { ...removed, ...own, ...headers } };
}
