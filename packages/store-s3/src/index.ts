import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import { PtcError } from "@ptc/core";
import type { BlobStore } from "@ptc/core/store";
import { isPassing, reasonOf } from "./faults.ts";
import { checkOptions, type S3BlobsOptions } from "./options.ts";

export type { S3BlobsOptions };

const CONNECT_TIMEOUT_MS = 5000;
/** Of silence, so that a large value may take as long as it needs. */
const SOCKET_TIMEOUT_MS = 5000;
const WARN_EVERY_MS = 60_000;

/**
 * Keeps a store's values above 4 KiB in an S3-compatible bucket.
 *
 * @example
 * const store = await postgresStore({ url, blobs: s3Blobs({ bucket: "ptc-values", region: "eu-west-1" }) });
 */
export function s3Blobs(options: S3BlobsOptions): BlobStore {
  checkOptions(options);
  const { bucket: Bucket, endpoint, region, credentials, forcePathStyle = endpoint !== undefined } = options;
  const prefix = (options.prefix ?? "ptc").replace(/^\/+|\/+$/g, "").replace(/.$/, "$&/");
  const client = new S3Client({
    endpoint,
    // Other servers ignore the region, but a signature needs one.
    region: region ?? (endpoint && (process.env.AWS_REGION || "us-east-1")),
    credentials,
    forcePathStyle,
    // The store goes on trying by itself. The second attempt is for a kept connection that the server has closed.
    maxAttempts: 2,
    // The store checks a SHA-256 of its own, and some compatible servers know none of the SDK's checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: CONNECT_TIMEOUT_MS, socketTimeout: SOCKET_TIMEOUT_MS },
  });
  const locate = (name: string) => `s3://${Bucket}/${prefix}${name}`;
  const at = (name: string) => ({ Bucket, Key: prefix + name });
  const unavailable = (thrown: unknown) =>
    new PtcError(
      "store_unavailable",
      `The object storage at ${locate("")} is not available: ${reasonOf(thrown)}. Check its endpoint and credentials, and that its server is running.`,
    );
  let warnedAt = -Infinity;

  /** Even a refusal is waited out: a run that gave up over expired credentials would leave its writes in doubt. */
  function fail(thrown: unknown): never {
    const error = unavailable(thrown);
    if (performance.now() - warnedAt >= WARN_EVERY_MS) {
      warnedAt = performance.now();
      process.emitWarning(`${error.message} Runs with large values wait for it.`, "PtcWarning");
    }
    throw error;
  }

  return {
    locate,
    async check() {
      // Without the right to list, S3 answers for a missing object as it does for wrong credentials.
      await client.send(new ListObjectsV2Command({ Bucket, Prefix: prefix, MaxKeys: 1 })).catch((thrown) => {
        if (isPassing(thrown)) throw unavailable(thrown);
        throw new PtcError(
          "invalid_input",
          `The object storage at ${locate("")} cannot be used: ${reasonOf(thrown)}. Check that the bucket exists, and the endpoint, region and credentials.`,
        );
      });
    },
    async put(name, text) {
      const object = { ...at(name), Body: Buffer.from(text), ContentType: "application/json" };
      await client.send(new PutObjectCommand(object)).catch(fail);
    },
    async get(name) {
      try {
        const { Body } = await client.send(new GetObjectCommand(at(name)));
        return await Body?.transformToString();
      } catch (thrown) {
        return (thrown as Error).name === "NoSuchKey" ? undefined : fail(thrown);
      }
    },
    async delete(name) {
      await client
        .send(new DeleteObjectCommand(at(name)))
        .catch((thrown) => thrown.name === "NoSuchKey" || fail(thrown));
    },
  };
}
