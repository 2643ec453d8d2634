import type { FetchLike } from "@modelcontextprotocol/sdk/shared/transport.js";

/** As much as a run may hold in one value. */
export const MAX_MESSAGE_BYTES = 32 * 2 ** 20;
export const TOO_LARGE = "It sent a message of more than 32 MiB, which ended the session. Ask it for less at a time.";

/** The SDK's stdio reader tells of it only in words. */
export const isOverflow = ({ message }: Error) => message.startsWith("ReadBuffer exceeded");

/** The SDK reads an answer over HTTP to its end, however long it is. */
export function cappedFetch(onOverflow: () => void): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, init);
    if (!response.body) return response;
    const hasEvents = response.headers.get("content-type")?.toLowerCase().startsWith("text/event-stream");
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes = hasEvents && endsAnEvent(chunk) ? 0 : bytes + chunk.length;
        if (bytes <= MAX_MESSAGE_BYTES) return controller.enqueue(chunk);
        onOverflow();
        controller.error(new Error(TOO_LARGE));
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}

function endsAnEvent({ buffer, byteOffset, length }: Uint8Array): boolean {
  const bytes = Buffer.from(buffer, byteOffset, length);
  return bytes.includes("\n\n") || bytes.includes("\n\r\n");
}
