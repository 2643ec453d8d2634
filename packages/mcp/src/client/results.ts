import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/sdk/types.js";
import { ToolError } from "@ptc/core";

/** Structured content if there is any, else the text, or all the blocks where some are not text. */
export function toOutput({ isError, structuredContent, content }: CallToolResult): unknown {
  if (isError) {
    const said = content.map(toText).join("\n") || JSON.stringify(structuredContent);
    throw new ToolError(said ?? "The tool failed, and gave no reason.");
  }
  if (structuredContent) return structuredContent;
  return content.every(({ type }) => type === "text") ? content.map(toText).join("\n") : content;
}

/** Base64 would only fill a model's context. */
export function withoutBinary(output: unknown): unknown {
  return Array.isArray(output) ? output.map(toText).join("\n") : output;
}

function toText(block: ContentBlock): string {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return `[link: ${block.name}, ${block.uri}]`;
  if (block.type !== "resource") return `[${block.type}: ${block.mimeType}]`;
  const { resource } = block;
  return `[resource: ${resource.uri}]${"text" in resource ? `\n${resource.text}` : ""}`;
}
