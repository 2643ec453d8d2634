import type { Store } from "@ptc/core";
import { postgresStore } from "@ptc/store-postgres";

/** Where the store is, as the variables that a worker reads. Every process under test is given all of them. */
export type StoreEnv = { DATABASE_URL: string } & Record<string, string>;

/** The one place where anything but a worker opens the store. Redis and S3 are loaded only if they are on. */
export async function openStore(env: StoreEnv): Promise<Store> {
  const store = await postgresStore({ url: env.DATABASE_URL, blobs: await openBlobs(env) });
  if (!env.PTC_REDIS_URL) return store;
  const { redisCache } = await import("@ptc/store-redis");
  return redisCache(store, { url: env.PTC_REDIS_URL, prefix: env.PTC_REDIS_PREFIX });
}

async function openBlobs(env: StoreEnv) {
  if (!env.PTC_S3_BUCKET) return undefined;
  const { s3Blobs } = await import("@ptc/store-s3");
  return s3Blobs({
    bucket: env.PTC_S3_BUCKET,
    prefix: env.PTC_S3_PREFIX,
    endpoint: env.PTC_S3_ENDPOINT,
    region: env.AWS_REGION,
    credentials: { accessKeyId: `${env.AWS_ACCESS_KEY_ID}`, secretAccessKey: `${env.AWS_SECRET_ACCESS_KEY}` },
  });
}
