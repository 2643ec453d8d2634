import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** SHA-256 of UTF-8 text, in hex. Web Crypto's is asynchronous, which a getter and a seeded simulation cannot use. */
export function hash(text: string): string {
  return bytesToHex(sha256(new TextEncoder().encode(text)));
}
