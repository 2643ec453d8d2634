import { PtcError } from "@ptc/core";

interface Credentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
  expiration?: Date;
}

export interface S3BlobsOptions {
  /** It must exist. */
  bucket: string | undefined;
  /** The folder in the bucket: "ptc". */
  prefix?: string;
  /** Of a server other than Amazon's, as in `https://storage.example.com`. */
  endpoint?: string;
  /** By default the SDK's, as from `AWS_REGION`. An `endpoint` needs none. */
  region?: string;
  /** By default the SDK finds them: in `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY`, a profile or a role. */
  credentials?: Credentials | (() => Promise<Credentials>);
  /** Puts the bucket in the path rather than the host name. True if there is an `endpoint`. */
  forcePathStyle?: boolean;
}

/** No value is repeated, since a misplaced one may be a secret. */
export function checkOptions(options: S3BlobsOptions): void {
  const { bucket, prefix = "", endpoint } = options ?? {};
  if (typeof bucket !== "string" || !/^[\w.-]+$/.test(bucket)) {
    refuse('The S3 "bucket" must be a name alone, such as "ptc-values". A folder in it goes into "prefix".');
  }
  if (typeof prefix !== "string" || /(^|\/)\.\.?(\/|$)/.test(prefix)) {
    refuse('The S3 "prefix" must be a folder without "." or "..", such as "ptc/production".');
  }
  if (endpoint !== undefined && !(/^https?:\/\/[^@]+$/.test(endpoint) && URL.canParse(endpoint))) {
    refuse('The S3 "endpoint" must look like https://storage.example.com, with no credentials in it.');
  }
}

function refuse(message: string): never {
  throw new PtcError("invalid_input", message);
}
