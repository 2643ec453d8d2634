import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Keeper, onFreePort } from "./keeper.ts";
import { programPath } from "./programs.ts";
import { controls, type Server } from "./server.ts";

const BUCKET = "ptc-test";
const START_TIMEOUT_MS = 90_000;
const PARTS = ["s3", "master", "volume", "filer"];
const PORT_FLAGS = PARTS.flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

export interface S3 extends Server {
  /** For `s3Blobs`. With these the SDK looks for no region, credentials or server of its own. */
  readonly options: {
    bucket: string;
    endpoint: string;
    region: string;
    credentials: { accessKeyId: string; secretAccessKey: string };
  };
  /** The same as the apps' settings. */
  readonly env: Record<string, string>;
  keys(prefix: string): Promise<string[]>;
  write(key: string, text: string): Promise<void>;
  remove(key: string): Promise<void>;
}

/** A throwaway SeaweedFS with one bucket, on free loopback ports. Tests keep apart by their prefixes. */
export async function startS3(): Promise<S3> {
  const program = await programPath("weed");
  // Loaded late, since most users of this package never need it.
  const sdk = await import("@aws-sdk/client-s3");
  const keeper = new Keeper("SIGKILL");
  const credentials = { accessKeyId: "made-up", secretAccessKey: randomUUID() };
  const optionsOn = (port: number) => ({ endpoint: `http://127.0.0.1:${port}`, region: "us-east-1", credentials });
  const clientOn = (port: number) =>
    new sdk.S3Client({ ...optionsOn(port), forcePathStyle: true, requestHandler: { socketTimeout: 5000 } });
  const Bucket = BUCKET;

  async function startOn(port: number): Promise<void> {
    const flags = {
      dir: ".",
      ip: "127.0.0.1",
      "ip.bind": "127.0.0.1",
      "master.telemetry": false,
      "master.peers": "none",
      // With the old state it would wait some twenty seconds for an election.
      "master.resumeState": false,
      "master.volumeSizeLimitMB": 1024,
      "volume.max": 100,
      "volume.minFreeSpace": "100MiB",
      "filer.localSocket": "filer.sock",
      s3: true,
      "s3.config": "s3.json",
      "s3.localSocket": "s3.sock",
      "s3.port.iceberg": 0,
      ...Object.fromEntries(PORT_FLAGS.map((flag, index) => [flag, port + index])),
    };
    const args = ["server", ...Object.entries(flags).map(([flag, value]) => `-${flag}=${value}`)];
    // These four go to /tmp whatever the flags say.
    const sockets = PARTS.map((part, index) => `/tmp/seaweedfs-${part}-grpc-${port + 2 * index + 1}.sock`);
    await keeper.ask({ type: "litter", paths: sockets });
    await keeper.ask({ type: "run", program, args, ready: "Start Seaweed S3 API Server" });
    // It listens before it has a volume to write to.
    const client = clientOn(port);
    for (const deadline = Date.now() + START_TIMEOUT_MS; ; await sleep(100)) {
      try {
        await client
          .send(new sdk.HeadBucketCommand({ Bucket }))
          .catch(() => client.send(new sdk.CreateBucketCommand({ Bucket })));
        await client.send(new sdk.PutObjectCommand({ Bucket, Key: "ready", Body: "x".repeat(8192) }));
        return;
      } catch (error) {
        if (Date.now() > deadline) throw error;
      }
    }
  }

  let port: number;
  try {
    const keys = [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }];
    const identities = [{ name: "ptc", credentials: keys, actions: ["Admin", "Read", "Write", "List"] }];
    await keeper.ask({ type: "write", name: "s3.json", text: JSON.stringify({ identities }) });
    port = await onFreePort(startOn);
  } catch (error) {
    await keeper.close();
    throw error;
  }

  const options = { bucket: BUCKET, ...optionsOn(port) };
  const client = clientOn(port);
  return {
    ...controls(keeper, () => startOn(port)),
    options,
    env: {
      PTC_S3_BUCKET: BUCKET,
      PTC_S3_ENDPOINT: options.endpoint,
      AWS_REGION: options.region,
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
      AWS_EC2_METADATA_DISABLED: "true",
    },
    async keys(Prefix) {
      const keys: string[] = [];
      for await (const { Contents = [] } of sdk.paginateListObjectsV2({ client }, { Bucket, Prefix }))
        keys.push(...Contents.map(({ Key }) => Key as string));
      return keys;
    },
    write: async (Key, Body) => void (await client.send(new sdk.PutObjectCommand({ Bucket, Key, Body }))),
    remove: async (Key) => void (await client.send(new sdk.DeleteObjectCommand({ Bucket, Key }))),
  };
}
