CREATE TABLE "ptc"."objects" (
	"name" text PRIMARY KEY NOT NULL,
	"hash" text,
	"reserved_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "objects_hash_unique" UNIQUE("hash"),
	CONSTRAINT "objects_hash_name_unique" UNIQUE("hash","name")
);
--> statement-breakpoint
ALTER TABLE "ptc"."blobs" ADD COLUMN "object" text GENERATED ALWAYS AS (case when substr(value, 1, 1) = '@' then substr(value, 2) end) STORED;--> statement-breakpoint
ALTER TABLE "ptc"."blobs" ADD CONSTRAINT "blobs_hash_object_objects_hash_name_fk" FOREIGN KEY ("hash","object") REFERENCES "ptc"."objects"("hash","name") ON DELETE no action ON UPDATE no action;
--> statement-breakpoint

-- Gives [hash, name, whether a blob names it already] for each hash, under a new name if it has none.
CREATE FUNCTION ptc.reserve_objects(p_hashes json) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  v_hashes text[] := ARRAY(SELECT json_array_elements_text(p_hashes));
  v_found json[];
BEGIN
  -- `prune` may give one up between the two statements.
  WHILE coalesce(cardinality(v_found), 0) < cardinality(v_hashes) LOOP
    INSERT INTO ptc.objects (name, hash)
    SELECT h || '.' || right(gen_random_uuid()::text, 12), h FROM unnest(v_hashes) AS h ORDER BY h
    ON CONFLICT DO NOTHING;
    v_found := ARRAY(
      SELECT json_build_array(o.hash, o.name, EXISTS (SELECT FROM ptc.blobs b WHERE b.hash = o.hash AND b.object = o.name))
      FROM ptc.objects o WHERE o.hash = ANY (v_hashes)
    );
  END LOOP;
  RETURN to_json(v_found);
END $$;
--> statement-breakpoint

-- An object is given up in the transaction that deletes its blob, even by a process that cannot reach the bucket.
CREATE FUNCTION ptc.give_up_object() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE ptc.objects SET hash = NULL WHERE name = OLD.object;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER give_up_object AFTER DELETE ON ptc.blobs FOR EACH ROW WHEN (OLD.object IS NOT NULL)
EXECUTE FUNCTION ptc.give_up_object();
--> statement-breakpoint

-- Gives up the objects whose commit never came. One that comes after all is refused, and uploads anew.
CREATE FUNCTION ptc.abandon_objects() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_names text[] := ARRAY(
    SELECT name FROM ptc.objects o
    WHERE hash IS NOT NULL AND reserved_at < now() - interval '1 hour'
      AND NOT EXISTS (SELECT FROM ptc.blobs b WHERE b.hash = o.hash AND b.object = o.name)
    FOR UPDATE SKIP LOCKED
  );
BEGIN
  UPDATE ptc.objects o SET hash = NULL
  WHERE name = ANY (v_names) AND NOT EXISTS (SELECT FROM ptc.blobs b WHERE b.hash = o.hash AND b.object = o.name);
END $$;
--> statement-breakpoint

CREATE FUNCTION ptc.forget_objects(p_names json) RETURNS void LANGUAGE sql AS $$
  DELETE FROM ptc.objects WHERE name IN (
    SELECT name FROM ptc.objects WHERE name = ANY (ARRAY(SELECT json_array_elements_text(p_names))) ORDER BY name FOR UPDATE
  )
$$;
