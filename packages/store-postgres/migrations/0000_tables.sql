CREATE SCHEMA IF NOT EXISTS "ptc";
--> statement-breakpoint
CREATE TABLE "ptc"."approvals" (
	"run_key" bigint NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ptc"."approvals_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"request" text NOT NULL,
	"show" text NOT NULL,
	"decided_by" text
);
--> statement-breakpoint
CREATE TABLE "ptc"."blobs" (
	"hash" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ptc"."inbox" (
	"run_key" bigint NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ptc"."inbox_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"id_hash" text NOT NULL,
	"signal" text NOT NULL,
	CONSTRAINT "inbox_run_key_id_hash_pk" PRIMARY KEY("run_key","id_hash")
);
--> statement-breakpoint
CREATE TABLE "ptc"."journal" (
	"run_key" bigint NOT NULL,
	"seq" integer NOT NULL,
	"events" text NOT NULL,
	CONSTRAINT "journal_run_key_seq_pk" PRIMARY KEY("run_key","seq")
);
--> statement-breakpoint
CREATE TABLE "ptc"."owners" (
	"id" uuid PRIMARY KEY NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"steady_since" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "ptc"."run_blobs" (
	"run_key" bigint NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "run_blobs_run_key_hash_pk" PRIMARY KEY("run_key","hash")
);
--> statement-breakpoint
CREATE TABLE "ptc"."runs" (
	"key" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "ptc"."runs_key_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"created_at" bigint NOT NULL,
	"ended_at" bigint,
	"wake_at" bigint,
	"seq" integer NOT NULL,
	"epoch" integer NOT NULL,
	"crashes" integer DEFAULT 0 NOT NULL,
	"has_signals" boolean DEFAULT false NOT NULL,
	"owner" uuid,
	"job" uuid,
	"id" text NOT NULL,
	"workflow" text NOT NULL,
	"tenant" text,
	"status" text NOT NULL,
	"usage" text NOT NULL,
	"output" text,
	"error" text,
	CONSTRAINT "runs_id_unique" UNIQUE("id")
);
--> statement-breakpoint
ALTER TABLE "ptc"."approvals" ADD CONSTRAINT "approvals_run_key_runs_key_fk" FOREIGN KEY ("run_key") REFERENCES "ptc"."runs"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ptc"."inbox" ADD CONSTRAINT "inbox_run_key_runs_key_fk" FOREIGN KEY ("run_key") REFERENCES "ptc"."runs"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ptc"."run_blobs" ADD CONSTRAINT "run_blobs_run_key_runs_key_fk" FOREIGN KEY ("run_key") REFERENCES "ptc"."runs"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ptc"."run_blobs" ADD CONSTRAINT "run_blobs_hash_blobs_hash_fk" FOREIGN KEY ("hash") REFERENCES "ptc"."blobs"("hash") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "approvals_by_run" ON "ptc"."approvals" USING btree ("run_key");--> statement-breakpoint
CREATE INDEX "approvals_open" ON "ptc"."approvals" USING btree ("position") WHERE "ptc"."approvals"."status" = 'open';--> statement-breakpoint
CREATE INDEX "run_blobs_by_hash" ON "ptc"."run_blobs" USING btree ("hash");--> statement-breakpoint
CREATE INDEX "runs_by_workflow" ON "ptc"."runs" USING btree ("workflow","key");--> statement-breakpoint
CREATE INDEX "runs_by_status" ON "ptc"."runs" USING btree ("status","key");--> statement-breakpoint
CREATE INDEX "runs_by_tenant" ON "ptc"."runs" USING btree ("tenant","key") WHERE "ptc"."runs"."tenant" is not null;--> statement-breakpoint
CREATE INDEX "runs_by_owner" ON "ptc"."runs" USING btree ("owner") WHERE "ptc"."runs"."owner" is not null;