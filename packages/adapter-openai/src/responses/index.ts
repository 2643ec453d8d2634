import type { Api } from "../api.ts";
import { readStream, readWhole } from "./answer.ts";
import { body } from "./request.ts";

export const responses: Api = { maxCallIdLength: 64, body, readStream, readWhole };
