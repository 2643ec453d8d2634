import { PtcError } from "@ptc/core";

/** Ignoring one of these, as other SDKs spell it, would send prompts to the wrong server or with the wrong key. */
const MEANT = new Map([
  ["baseurl", "baseURL"],
  ["url", "baseURL"],
  ["apibase", "baseURL"],
  ["apikey", "apiKey"],
]);

export function checkSpelling(options: object, provider: string): void {
  for (const name of Object.keys(options)) {
    const meant = MEANT.get(name.toLowerCase().replaceAll("_", "")) ?? name;
    if (meant !== name) throw invalid(`${provider}() has no option "${name}". Did you mean "${meant}"?`);
  }
}

// `fetch` would refuse the following too, but at each attempt, and with the secret in its message.

export function checkAddress(baseURL: string | undefined, subject: string): void {
  if (!baseURL || !/^https?:\/\//i.test(baseURL) || !URL.canParse(baseURL))
    throw invalid(`${subject} must be an http:// or https:// URL.`);
  const { username, password } = new URL(baseURL);
  if (username || password) throw invalid(`${subject} cannot hold credentials. Pass them as apiKey or in headers.`);
}

export function checkHeaders(headers: Record<string, string> | undefined, provider: string): void {
  try {
    new Headers(headers);
  } catch {
    throw invalid(`The headers of ${provider} hold a character that HTTP does not allow, such as a line break.`);
  }
}

function invalid(message: string): PtcError {
  return new PtcError("invalid_model", message);
}
