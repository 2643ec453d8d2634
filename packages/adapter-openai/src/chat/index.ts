import type { Api } from "../api.ts";
import { readStream, readWhole } from "./answer.ts";
import { body } from "./request.ts";

export const chat: Api = { maxCallIdLength: 40, body, readStream, readWhole };
