interface SdkError extends Error {
  code?: string;
  $metadata?: { httpStatusCode?: number };
}

/** The network or the server failed, rather than the request. */
export function isPassing(thrown: unknown): boolean {
  const { name, code, $metadata } = thrown as SdkError;
  const status = $metadata?.httpStatusCode;
  if (status !== undefined) return status >= 500 || status === 408 || status === 429;
  return name === "TimeoutError" || /^E(?!RR_|PROTO)/.test(code ?? "");
}

/** The SDK's error also holds the request, with its signature and session token. */
export function reasonOf(thrown: unknown): string {
  const { name, message, code } = thrown as SdkError;
  const [words] = (message || String(code)).split("\n");
  return `${name === "Error" ? "" : `${name}: `}${words?.replace(/\.$/, "")}`;
}
