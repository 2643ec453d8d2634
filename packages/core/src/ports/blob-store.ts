/**
 * Where a store keeps large values in place of its database. The store chooses the names, checks what comes back and
 * knows what is in use. A fault that may pass rejects with a `PtcError` of code "store_unavailable".
 */
export interface BlobStore {
  /** Called when the store is made. Rejects with "invalid_input" if waiting cannot help, as with wrong credentials. */
  check(): Promise<void>;
  /** Resolves once the text is durable, and any process can `get` it. */
  put(name: string, text: string): Promise<void>;
  get(name: string): Promise<string | undefined>;
  /** One that is not there is no fault. */
  delete(name: string): Promise<void>;
  /** For messages, as in `s3://bucket/prefix/name`. */
  locate(name: string): string;
}
