export { type Jaeger, startJaeger } from "./jaeger.ts";
export { type OtlpReceiver, startOtlpReceiver } from "./otlp.ts";
export { type PgBouncer, type PgBouncerOptions, startPgBouncer } from "./pgbouncer.ts";
export { type Postgres, type PostgresOptions, type StopMode, startPostgres } from "./postgres.ts";
export { isAvailable, programPath, type Service } from "./programs.ts";
export { type Redis, startRedis } from "./redis.ts";
export { type S3, startS3 } from "./s3.ts";
