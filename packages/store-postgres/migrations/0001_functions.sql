-- Each change to a run is one call, so that a frozen process is never caught holding a lock between two statements.
-- The functions force generic plans without sequential scans: a plan cached while a table was nearly empty cut
-- throughput several times over, and settings on a function also hold behind a pooler.
-- Locks are always taken in one order: the run's row, then its approvals, inbox and job.

-- Room for the new row version that every append makes.
ALTER TABLE ptc.runs SET (fillfactor = 85);
--> statement-breakpoint

CREATE FUNCTION ptc.queue_of(p_workflow text) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT 'runs/' || left(encode(sha256(convert_to(p_workflow, 'UTF8')), 'hex'), 32)
$$;
--> statement-breakpoint

-- Adds a job: for a queued run to its workflow's queue, and for a parked one to the queue of timers.
CREATE FUNCTION ptc.add_job(p_job uuid, p_key bigint, p_workflow text, p_wake_at bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_queue text := CASE WHEN p_wake_at IS NULL THEN ptc.queue_of(p_workflow) ELSE 'timers' END;
  v_start timestamptz := coalesce(to_timestamp(p_wake_at / 1000.0), now());
BEGIN
  IF NOT EXISTS (SELECT FROM ptc_queue.queue WHERE name = v_queue) THEN
    PERFORM ptc_queue.create_queue(v_queue, '{"policy": "standard"}');
  END IF;
  INSERT INTO ptc_queue.job (id, name, data, policy, start_after, keep_until)
  VALUES (p_job, v_queue, jsonb_build_object('run', p_key), 'standard', v_start, 'infinity');
  IF p_wake_at IS NULL THEN
    PERFORM pg_notify('ptc', 'due ' || v_queue);
  END IF;
END $$;
--> statement-breakpoint

-- A job that a worker is fetching is left to it: it will find that the run is no longer due.
CREATE FUNCTION ptc.drop_job(p_run ptc.runs) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_queue text := CASE WHEN p_run.status = 'queued' THEN ptc.queue_of(p_run.workflow) ELSE 'timers' END;
BEGIN
  IF p_run.job IS NULL THEN RETURN; END IF;
  PERFORM FROM ptc_queue.job WHERE name = v_queue AND id = p_run.job FOR UPDATE SKIP LOCKED;
  IF FOUND THEN
    DELETE FROM ptc_queue.job WHERE name = v_queue AND id = p_run.job;
  END IF;
END $$;
--> statement-breakpoint

-- Makes a locked run due. One that is taken from its owner gets a new epoch, which fences that owner out.
CREATE FUNCTION ptc.make_due(p_run ptc.runs) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_job uuid := gen_random_uuid();
  v_taken integer := (p_run.owner IS NOT NULL)::integer;
BEGIN
  PERFORM ptc.drop_job(p_run);
  UPDATE ptc.runs
  SET status = 'queued', owner = NULL, job = v_job, wake_at = NULL, ended_at = NULL, error = NULL,
      epoch = epoch + v_taken, crashes = crashes + v_taken
  WHERE key = p_run.key;
  PERFORM ptc.add_job(v_job, p_run.key, p_run.workflow, NULL);
  PERFORM pg_notify('ptc', 'changed ' || p_run.id);
END $$;
--> statement-breakpoint

CREATE TYPE ptc.commit AS (
  -- Null for a new run, which has the next four instead.
  key bigint, id text, workflow text, tenant text, created_at bigint,
  epoch integer, after integer, seq integer, events text, usage text, progressed boolean,
  blobs json, consumed text[], opened json, withdrawn text[], errands json,
  -- Set if the run is given up.
  status text, wake_at bigint, ended_at bigint, output text, error text
);
--> statement-breakpoint

-- Gives [outcome, key, has_signals]. The outcome is the run's status, or "exists", "lost" or "busy".
CREATE FUNCTION ptc.append_one(p_owner uuid, c ptc.commit) RETURNS json LANGUAGE plpgsql AS $$
DECLARE
  r ptc.runs;
  v_key bigint := c.key;
  v_has_signals boolean := false;
  v_job uuid;
BEGIN
  IF c.key IS NOT NULL THEN
    -- The fence must lock the row: a plain check of the epoch would let an append commit after a takeover.
    SELECT * INTO r FROM ptc.runs WHERE key = c.key FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND AND EXISTS (SELECT FROM ptc.runs WHERE key = c.key AND epoch = c.epoch) THEN
      RETURN json_build_array('busy');
    ELSIF r.epoch IS DISTINCT FROM c.epoch THEN
      RETURN json_build_array('lost');
    ELSIF r.owner IS NULL OR (c.seq > c.after AND r.seq = c.seq) THEN
      -- It landed before, and the answer was lost.
      RETURN json_build_array(r.status, r.key, r.has_signals);
    ELSIF r.seq <> c.after THEN
      RAISE EXCEPTION 'The journal ends at event %, but the commit follows event %', r.seq, c.after;
    END IF;

    v_has_signals := r.has_signals;
    IF c.consumed IS NOT NULL THEN
      DELETE FROM ptc.inbox WHERE run_key = c.key AND id_hash = ANY (c.consumed);
      v_has_signals := EXISTS (SELECT FROM ptc.inbox WHERE run_key = c.key);
    END IF;
    IF v_has_signals AND c.status IN ('waiting', 'blocked') THEN
      c.status := 'queued';
      c.wake_at := NULL;
      c.error := NULL;
    END IF;
  END IF;

  IF c.status = 'queued' OR c.wake_at IS NOT NULL THEN v_job := gen_random_uuid(); END IF;
  IF c.status IS NOT NULL THEN p_owner := NULL; END IF;
  c.status := coalesce(c.status, 'running');

  IF c.key IS NULL THEN
    INSERT INTO ptc.runs (id, workflow, tenant, created_at, epoch, seq, usage, status, owner, job, wake_at, ended_at, output, error)
    VALUES (c.id, c.workflow, c.tenant, c.created_at, c.epoch, c.seq, c.usage, c.status, p_owner, v_job, c.wake_at, c.ended_at, c.output, c.error)
    ON CONFLICT (id) DO NOTHING
    RETURNING key INTO v_key;
    IF v_key IS NULL THEN RETURN json_build_array('exists'); END IF;
  ELSE
    UPDATE ptc.runs
    SET seq = c.seq, usage = c.usage, status = c.status, owner = p_owner, job = v_job, has_signals = v_has_signals,
        wake_at = c.wake_at, ended_at = c.ended_at, output = c.output, error = c.error,
        crashes = CASE WHEN c.progressed OR p_owner IS NULL THEN 0 ELSE crashes END
    WHERE key = c.key;
  END IF;

  IF c.events IS NOT NULL THEN
    INSERT INTO ptc.journal (run_key, seq, events) VALUES (v_key, c.seq, c.events);
  END IF;
  IF c.blobs IS NOT NULL THEN
    INSERT INTO ptc.blobs (hash, value) SELECT key, value FROM json_each_text(c.blobs) ORDER BY key ON CONFLICT DO NOTHING;
    INSERT INTO ptc.run_blobs (run_key, hash) SELECT v_key, json_object_keys(c.blobs) ON CONFLICT DO NOTHING;
  END IF;
  IF c.opened IS NOT NULL THEN
    INSERT INTO ptc.approvals (run_key, id, status, request, show)
    SELECT v_key, id, 'open', request, show FROM json_to_recordset(c.opened) AS (id text, request text, show text)
    ON CONFLICT DO NOTHING;
  END IF;
  IF c.ended_at IS NOT NULL AND (c.key IS NOT NULL OR c.opened IS NOT NULL) THEN
    UPDATE ptc.approvals SET status = 'withdrawn' WHERE run_key = v_key AND status || '' = 'open';
  ELSIF c.withdrawn IS NOT NULL THEN
    UPDATE ptc.approvals SET status = 'withdrawn' WHERE id = ANY (c.withdrawn) AND status || '' = 'open';
  END IF;
  IF c.errands IS NOT NULL THEN PERFORM ptc.add_errands(c.errands); END IF;
  IF c.status = 'queued' THEN
    PERFORM ptc.add_run_job(v_job, v_key, coalesce(r.workflow, c.workflow), coalesce(r.tenant, c.tenant), c.key IS NOT NULL);
  ELSIF v_job IS NOT NULL THEN
    PERFORM ptc.add_job(v_job, v_key, coalesce(r.workflow, c.workflow), c.wake_at);
  END IF;
  RETURN json_build_array(c.status, v_key, v_has_signals);
END $$;
--> statement-breakpoint

-- The group commit. `p_plain` holds the commits that only add events, and is applied as a set; the result lists the
-- runs for which that worked. One that it skipped is sent again among `p_others`, to learn why.
CREATE FUNCTION ptc.append(p_owner uuid, p_plain json, p_others json, p_watched json) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET enable_bitmapscan = off SET jit = off SET lock_timeout = '1s' AS $$
DECLARE
  v_done bigint[];
  v_signalled bigint[];
  v_others json[];
  c ptc.commit;
BEGIN
  IF p_plain IS NOT NULL THEN
    WITH locked AS MATERIALIZED (
      SELECT p.*
      FROM json_to_recordset(p_plain) AS p (key bigint, epoch integer, after integer, seq integer, events text, usage text, progressed boolean),
      LATERAL (
        SELECT FROM ptc.runs r WHERE r.key = p.key AND r.epoch = p.epoch AND r.seq = p.after FOR NO KEY UPDATE SKIP LOCKED
      ) AS fence
    ), advanced AS (
      UPDATE ptc.runs r SET seq = p.seq, usage = p.usage, crashes = CASE WHEN p.progressed THEN 0 ELSE r.crashes END
      FROM locked p WHERE r.key = p.key
      RETURNING r.key, r.has_signals
    ), written AS (
      INSERT INTO ptc.journal (run_key, seq, events) SELECT key, seq, events FROM locked
    )
    SELECT array_agg(key), array_agg(key) FILTER (WHERE has_signals) INTO v_done, v_signalled FROM advanced;
  END IF;
  IF p_others IS NOT NULL THEN
    FOR c IN SELECT * FROM json_populate_recordset(NULL::ptc.commit, p_others) LOOP
      v_others := array_append(v_others, ptc.append_one(p_owner, c));
    END LOOP;
  END IF;
  IF p_watched IS NOT NULL THEN
    PERFORM pg_notify('ptc', 'changed ' || id) FROM json_array_elements_text(p_watched) AS id;
  END IF;
  RETURN json_build_array(v_done, v_signalled, v_others);
END $$;
--> statement-breakpoint

CREATE FUNCTION ptc.take(p_owner uuid, p_key bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  UPDATE ptc.runs SET status = 'running', owner = p_owner, epoch = epoch + 1, job = NULL, wake_at = NULL, error = NULL
  WHERE key = p_key;
END $$;
--> statement-breakpoint

-- Gives [key, epoch], or null if the run cannot be had.
CREATE FUNCTION ptc.claim(p_owner uuid, p_id text) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  r ptc.runs;
BEGIN
  SELECT * INTO r FROM ptc.runs WHERE id = p_id AND owner IS NULL AND ended_at IS NULL FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN NULL; END IF;
  PERFORM ptc.drop_job(r);
  PERFORM ptc.take(p_owner, r.key);
  RETURN json_build_array(r.key, r.epoch + 1);
END $$;
--> statement-breakpoint

-- Completes the jobs that were fetched in this transaction. A timer's run becomes due; any other is claimed, and
-- listed in the result as [key, epoch].
CREATE FUNCTION ptc.complete_jobs(p_owner uuid, p_queue text, p_jobs json) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  v_job uuid;
  v_key bigint;
  v_claimed json[] := '{}';
  r ptc.runs;
BEGIN
  FOR v_job, v_key IN SELECT id, run FROM json_to_recordset(p_jobs) AS (id uuid, run bigint) LOOP
    SELECT * INTO r FROM ptc.runs WHERE key = v_key FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND AND EXISTS (SELECT FROM ptc.runs WHERE key = v_key) THEN
      -- One locked run must not hold up those behind it.
      UPDATE ptc_queue.job SET state = 'created', started_on = NULL, start_after = now() + interval '100 ms'
      WHERE name = p_queue AND id = v_job;
      CONTINUE;
    END IF;
    DELETE FROM ptc_queue.job WHERE name = p_queue AND id = v_job;
    CONTINUE WHEN r.job IS DISTINCT FROM v_job;
    IF r.status = 'queued' THEN
      PERFORM ptc.take(p_owner, r.key);
      v_claimed := array_append(v_claimed, json_build_array(r.key, r.epoch + 1));
    ELSE
      PERFORM ptc.make_due(r);
    END IF;
  END LOOP;
  RETURN to_json(v_claimed);
END $$;
--> statement-breakpoint

CREATE FUNCTION ptc.post(p_id text, p_id_hash text, p_signal text, p_is_retry boolean) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  r ptc.runs;
BEGIN
  SELECT * INTO r FROM ptc.runs WHERE id = p_id FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN 'unknown'; END IF;
  IF r.ended_at IS NOT NULL AND NOT (p_is_retry AND r.status = 'failed') THEN RETURN 'ended'; END IF;
  INSERT INTO ptc.inbox (run_key, id_hash, signal) VALUES (r.key, p_id_hash, p_signal) ON CONFLICT DO NOTHING;
  IF NOT FOUND THEN RETURN 'duplicate'; END IF;
  UPDATE ptc.runs SET has_signals = true WHERE key = r.key AND NOT has_signals;
  IF r.owner IS NOT NULL THEN
    PERFORM pg_notify('ptc', 'signalled ' || r.id);
  ELSIF r.status <> 'queued' THEN
    PERFORM ptc.make_due(r);
  END IF;
  RETURN 'posted';
END $$;
--> statement-breakpoint

-- Gives the run's id, or null if the approval was not open.
CREATE FUNCTION ptc.decide(p_id text, p_status text, p_by text, p_id_hash text, p_signal text) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  v_run text;
BEGIN
  SELECT id INTO v_run FROM ptc.runs WHERE key = (SELECT run_key FROM ptc.approvals WHERE id = p_id) FOR NO KEY UPDATE;
  -- Here and above, `|| ''` keeps the planner from scanning the index of all open approvals.
  UPDATE ptc.approvals SET status = p_status, decided_by = p_by WHERE id = p_id AND status || '' = 'open' AND v_run IS NOT NULL;
  IF NOT FOUND THEN RETURN NULL; END IF;
  PERFORM ptc.post(v_run, p_id_hash, p_signal, false);
  RETURN v_run;
END $$;
--> statement-breakpoint

-- Takes these runs from this owner, or all of its runs, as if it had died.
CREATE FUNCTION ptc.forfeit(p_owner uuid, p_keys json) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  r ptc.runs;
  v_keys bigint[] := ARRAY(SELECT json_array_elements_text(p_keys)::bigint);
BEGIN
  FOR r IN SELECT * FROM ptc.runs WHERE owner = p_owner AND (p_keys IS NULL OR key = ANY (v_keys)) FOR NO KEY UPDATE SKIP LOCKED LOOP
    PERFORM ptc.make_due(r);
  END LOOP;
  IF p_keys IS NULL THEN
    DELETE FROM ptc.owners WHERE id = p_owner;
  END IF;
END $$;
--> statement-breakpoint

-- Makes the runs of silent owners due again.
CREATE FUNCTION ptc.reap() RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
  r ptc.runs;
BEGIN
  FOR r IN
    SELECT * FROM ptc.runs
    WHERE owner IS NOT NULL AND owner <> ALL (ARRAY(SELECT id FROM ptc.owners WHERE expires_at > now()))
    LIMIT 2000 FOR NO KEY UPDATE SKIP LOCKED
  LOOP
    PERFORM ptc.make_due(r);
  END LOOP;
  DELETE FROM ptc.owners WHERE id IN (SELECT id FROM ptc.owners WHERE expires_at < now() - interval '1 day' FOR UPDATE SKIP LOCKED);
END $$;
--> statement-breakpoint

-- Renews an owner and reaps the others. After an outage every owner looks dead, so for the length of a lease after
-- the server's start, or after a gap in its own heartbeats, it leaves the others time to come back.
CREATE FUNCTION ptc.heartbeat(p_owner uuid, p_lease_ms integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  v_lease interval := p_lease_ms * interval '1 ms';
  v_steady_since timestamptz;
BEGIN
  INSERT INTO ptc.owners AS o (id, expires_at) VALUES (p_owner, now() + v_lease)
  ON CONFLICT (id) DO UPDATE
  SET expires_at = excluded.expires_at,
      steady_since = CASE WHEN o.expires_at < now() + v_lease * 0.3 THEN now() ELSE o.steady_since END
  RETURNING steady_since INTO v_steady_since;
  IF greatest(v_steady_since, pg_postmaster_start_time()) < now() - v_lease THEN
    PERFORM ptc.reap();
  END IF;
END $$;
--> statement-breakpoint

-- Deletes a batch of ended runs after `p_after`, and gives [runs, blobs, last key].
CREATE FUNCTION ptc.prune(p_ended_before double precision, p_after bigint, p_limit integer) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  v_keys bigint[] := ARRAY(
    SELECT key FROM ptc.runs WHERE key > p_after AND ended_at < p_ended_before ORDER BY key LIMIT p_limit FOR UPDATE SKIP LOCKED
  );
  v_hashes text[] := ARRAY(SELECT DISTINCT hash FROM ptc.run_blobs WHERE run_key = ANY (v_keys));
  v_blobs integer;
BEGIN
  DELETE FROM ptc.journal WHERE run_key = ANY (v_keys);
  DELETE FROM ptc.runs WHERE key = ANY (v_keys);
  -- Waits for appends that are taking one of them into use, so that the next statement sees their references.
  PERFORM FROM ptc.blobs WHERE hash = ANY (v_hashes) ORDER BY hash FOR UPDATE;
  DELETE FROM ptc.blobs b WHERE hash = ANY (v_hashes) AND NOT EXISTS (SELECT FROM ptc.run_blobs u WHERE u.hash = b.hash);
  GET DIAGNOSTICS v_blobs = ROW_COUNT;
  RETURN json_build_array(cardinality(v_keys), v_blobs, v_keys[cardinality(v_keys)]);
END $$;
