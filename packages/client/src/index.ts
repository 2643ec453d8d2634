export { createClient } from "./client.ts";
export { GatewayError } from "./error.ts";
export type { Client, ClientOptions, OverHttp } from "./types.ts";
