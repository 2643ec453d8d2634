import { type Model, PtcError } from "@ptc/core";
import { defineModel, type ModelOptions, readBody, WireRequest, withVendorOptions } from "@ptc/schema/adapter";
import type { ChatCompletionCreateParams } from "openai/resources/chat/completions";
import type { ResponseCreateParams } from "openai/resources/responses/responses";
import { describeError } from "./api.ts";
import { chat } from "./chat/index.ts";
import type { Profile } from "./profile.ts";
import { responses } from "./responses/index.ts";

export interface OpenAIOptions extends ModelOptions {
  /** "responses" if left out. Most servers of other makers speak only "chat". */
  api?: "responses" | "chat";
}

export function createModel(profile: Profile, options: OpenAIOptions): Model {
  const apiName = options?.api ?? profile.api;
  if (apiName !== "chat" && apiName !== "responses") {
    throw new PtcError("invalid_model", `api must be "responses" or "chat", not ${JSON.stringify(apiName)}.`);
  }
  const api = apiName === "chat" ? chat : responses;
  const { provider } = profile;
  return defineModel(options, {
    ...profile,
    async connect({ apiKey, baseURL = profile.baseURL }) {
      const [{ OpenAI, APIError, APIConnectionError }, { Stream }] = await Promise.all([
        import("openai"),
        import("openai/core/streaming"),
      ]);
      const { model, headers, dialect = profile.dialect } = options;
      const client = new OpenAI({
        apiKey,
        baseURL,
        defaultHeaders: headers,
        fetch: options.fetch,
        maxRetries: 0,
        logLevel: "off",
      });
      return {
        async generate(request, { signal, onText }) {
          const wire = new WireRequest(request, { provider, model, dialect, maxCallIdLength: api.maxCallIdLength });
          const exchange = {
            wire,
            profile,
            model,
            onText,
            maxOutputTokens: request.maxOutputTokens ?? options.maxOutputTokens,
          };
          const body = withVendorOptions(api.body(exchange), options.vendorOptions, request.vendorOptions?.[provider]);
          // Chat refuses options for a stream that the caller has turned off.
          if (!body.stream) delete body.stream_options;
          const sent =
            api === chat
              ? client.chat.completions.create(body as ChatCompletionCreateParams, { signal })
              : client.responses.create(body as ResponseCreateParams, { signal });
          const received = await readBody(await sent.asResponse());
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
