export type { ApiKey, Caller, Scope } from "./access/caller.ts";
export { createGateway } from "./gateway.ts";
export type { GatewayOptions } from "./settings.ts";
