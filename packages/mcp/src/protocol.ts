/** How PTC introduces itself, as a client and as a server. */
export const IDENTITY = { name: "ptc", version: "1" };

/** In a call's `_meta`. MCP has no idempotency key of its own. */
export const IDEMPOTENCY_KEY = "ptc/idempotencyKey";
