import type { Model } from "@ptc/core";
import { defineModel, type ModelOptions, WireRequest, withVendorOptions } from "@ptc/schema/adapter";
import { Answer } from "./answer.ts";
import { dialect } from "./dialect.ts";
import { buildRequest } from "./request.ts";
import { checkedFetch, describeError } from "./transport.ts";

export { dialect };
export type GeminiOptions = ModelOptions;

const provider = "gemini";

/**
 * A Gemini model, reached with an API key.
 *
 * @example
 * defineConfig({ workflows, models: { default: gemini({ model: "gemini-3-flash-preview" }) } });
 */
export function gemini(options: GeminiOptions): Model {
  return defineModel(options, {
    provider,
    keyVariable: "GEMINI_API_KEY",
    urlVariable: "GOOGLE_GEMINI_BASE_URL",
    dialectOf: () => dialect,
    async connect({ apiKey, baseURL = "https://generativelanguage.googleapis.com", fetch }) {
      const { GoogleGenAI, ApiError } = await import("@google/genai");
      const { model, headers } = options;
      // The SDK's default version has changed between releases, and preview models are in the beta.
      const [, baseUrl, apiVersion = "v1beta"] = /^(.*?)(?:\/(v\d+(?:alpha|beta)?))?\/?$/.exec(baseURL) ?? [];
      const { models } = new GoogleGenAI({
        apiKey,
        // Otherwise the environment could send it to Vertex AI.
        vertexai: false,
        httpOptions: { baseUrl, apiVersion, headers, fetch: checkedFetch(fetch) },
      });
      return {
        async generate(request, { signal, onText }) {
          const target = { provider, model, dialect: options.dialect ?? dialect, maxCallIdLength: 64 };
          const wire = new WireRequest(request, target);
          const { contents, stream, ...extraBody } = withVendorOptions(
            buildRequest(wire, model, request.maxOutputTokens ?? options.maxOutputTokens),
            options.vendorOptions,
            request.vendorOptions?.[provider],
          );
          // The SDK's `config` would drop every field that it does not know.
          const parameters = { model, contents, config: { abortSignal: signal, httpOptions: { extraBody } } };
          const answer = new Answer(onText);
          if (stream === false) answer.add(await models.generateContent(parameters));
          else for await (const chunk of await models.generateContentStream(parameters)) answer.add(chunk);
          const { state, ...response } = answer.read(wire);
          return state ? { ...response, vendorState: { provider, model, data: state } } : response;
        },
        // Only an error in mid-stream comes from the SDK, which puts words of its own before the body.
        faultOf: (error) =>
          error instanceof ApiError ? describeError(error.message.replace(/^[^{]*/, "")) : undefined,
      };
    },
  });
}
