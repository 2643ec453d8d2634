CREATE TABLE "ptc"."limits" (
	"key" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL,
	"holders" uuid[] NOT NULL,
	"keep_until" bigint NOT NULL
);
