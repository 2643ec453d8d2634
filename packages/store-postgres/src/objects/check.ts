import { PtcError } from "@ptc/core";
import type { BlobStore } from "@ptc/core/store";

/** So that a wrong bucket is an error when the store is made, rather than a run that waits for ever. */
export async function checkBlobs(blobs: BlobStore | undefined): Promise<void> {
  if (blobs === undefined) return;
  if (typeof blobs?.check !== "function") {
    throw new PtcError(
      "invalid_input",
      '"blobs" must be object storage, as in blobs: s3Blobs({ bucket: "ptc-values" }).',
    );
  }
  await blobs.check();
}
