import { createRequire } from "node:module";
import { describe, type TaskDescription } from "@ptc/core";
import { type Api, json, PROBLEMS } from "../api.ts";

const { version } = createRequire(import.meta.url)("../../package.json");
const SCHEMAS = "#/components/schemas";

export function openApiRoute(api: Api): void {
  const { app, runtime } = api;
  app.openAPIRegistry.registerComponent("securitySchemes", "key", { type: "http", scheme: "bearer" });

  app.openapi(
    {
      ...api.guard([]),
      method: "get",
      path: "/openapi.json",
      operationId: "openApi",
      summary: "This document",
      responses: { 200: { description: "OpenAPI 3.1." }, ...PROBLEMS },
    },
    (c) => {
      const document = app.getOpenAPI31Document({
        openapi: "3.1.0",
        info: { title: "PTC gateway", version },
        // Relative to this document, so it holds under any prefix and behind any proxy.
        servers: [{ url: "." }],
      });
      const schemas = document.components?.schemas as Record<string, object>;
      addWorkflows(schemas, runtime.workflows().map(describe));
      return json(c, document);
    },
  );
}

/** Turns the body that starts a run into one variant for each workflow. */
function addWorkflows(schemas: Record<string, object>, workflows: TaskDescription[]): void {
  const { properties, ...anyRun } = schemas.StartRun as { properties: object };
  const variants = workflows.map(({ name, description, inputSchema, outputSchema }) => {
    // A component's name has a small alphabet.
    const stem = name.replace(/[^a-zA-Z0-9-]/gu, (character) => `_${character.codePointAt(0)?.toString(16)}_`);
    schemas[`${stem}.input`] = movedTo(`${SCHEMAS}/${stem}.input`, inputSchema);
    if (outputSchema) schemas[`${stem}.output`] = movedTo(`${SCHEMAS}/${stem}.output`, outputSchema);
    const own = { workflow: { type: "string", const: name }, input: { $ref: `${SCHEMAS}/${stem}.input` } };
    return { ...anyRun, title: name, description, properties: { ...properties, ...own } };
  });
  if (variants.length > 0) schemas.StartRun = { oneOf: variants };
}

/** A schema's references to itself start at the root of the document that holds it. */
function movedTo(pointer: string, schema: object): object {
  const { $schema: _, ...moved } = JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "$ref" && typeof value === "string" && /^#(\/|$)/.test(value) ? pointer + value.slice(1) : value,
  );
  return moved;
}
