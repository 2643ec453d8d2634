--
-- PostgreSQL database dump
--



SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: ptc; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA ptc;


--
-- Name: ptc_queue; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA ptc_queue;


--
-- Name: commit; Type: TYPE; Schema: ptc; Owner: -
--

CREATE TYPE ptc.commit AS (
	key bigint,
	id text,
	workflow text,
	tenant text,
	created_at bigint,
	epoch integer,
	after integer,
	seq integer,
	events text,
	usage text,
	progressed boolean,
	blobs json,
	consumed text[],
	opened json,
	withdrawn text[],
	errands json,
	status text,
	wake_at bigint,
	ended_at bigint,
	output text,
	error text
);


--
-- Name: job_state; Type: TYPE; Schema: ptc_queue; Owner: -
--

CREATE TYPE ptc_queue.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);


--
-- Name: abandon_objects(); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.abandon_objects() RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: add_errands(json); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.add_errands(p_errands json) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  e record;
BEGIN
  FOR e IN SELECT * FROM json_to_recordset(p_errands) AS (queue text, id text, body text, "dueAt" double precision) LOOP
    PERFORM ptc.ensure_queue(e.queue);
    INSERT INTO ptc_queue.job (id, name, data, policy, start_after, keep_until)
    VALUES (ptc.job_of_errand(e.id), e.queue, jsonb_build_object('id', e.id, 'body', e.body), 'standard', coalesce(to_timestamp(e."dueAt" / 1000), now()), 'infinity')
    ON CONFLICT DO NOTHING;
  END LOOP;
END $$;


--
-- Name: add_job(uuid, bigint, text, bigint); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.add_job(p_job uuid, p_key bigint, p_workflow text, p_wake_at bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF p_wake_at IS NULL THEN
    PERFORM ptc.add_run_job(p_job, key, p_workflow, tenant, seq > 1) FROM ptc.runs WHERE key = p_key;
  ELSE
    PERFORM ptc.ensure_queue('timers');
    INSERT INTO ptc_queue.job (id, name, data, policy, start_after, keep_until)
    VALUES (p_job, 'timers', jsonb_build_object('run', p_key), 'standard', to_timestamp(p_wake_at / 1000.0), 'infinity');
  END IF;
END $$;


--
-- Name: add_run_job(uuid, bigint, text, text, boolean); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.add_run_job(p_job uuid, p_key bigint, p_workflow text, p_tenant text, p_is_under_way boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_tenant text := CASE WHEN NOT p_is_under_way THEN p_tenant END;
  v_queue text := ptc.queue_of(p_workflow) || CASE WHEN v_tenant IS NULL THEN '' ELSE '/tenants' END;
BEGIN
  -- Every queued run comes this way, and the call costs more than the check.
  IF NOT EXISTS (SELECT FROM ptc_queue.queue WHERE name = v_queue) THEN PERFORM ptc.ensure_queue(v_queue); END IF;
  INSERT INTO ptc_queue.job (id, name, data, policy, keep_until, priority, singleton_key)
  VALUES (p_job, v_queue, jsonb_build_object('run', p_key), 'standard', 'infinity', p_is_under_way::integer, v_tenant);
  PERFORM pg_notify('ptc', 'due ' || v_queue);
END $$;


--
-- Name: analyze_backlog(text); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.analyze_backlog(p_queue text) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  v_table regclass := (SELECT format('ptc_queue.%I', table_name) FROM ptc_queue.queue WHERE name = p_queue);
  v_plan json;
BEGIN
  IF v_table IS NULL THEN RETURN 'false'; END IF;
  EXECUTE format('EXPLAIN (FORMAT JSON) SELECT FROM %s WHERE name = %L', v_table, p_queue) INTO v_plan;
  IF least((v_plan #>> '{0,Plan,Plan Rows}')::real, (SELECT reltuples FROM pg_class WHERE oid = v_table)) >= 64
    OR NOT EXISTS (SELECT FROM ptc_queue.job WHERE name = p_queue OFFSET 256) THEN
    RETURN 'false';
  END IF;
  EXECUTE format('ANALYZE (SKIP_LOCKED) %s', v_table);
  RETURN 'true';
END $$;


--
-- Name: append(uuid, json, json, json); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.append(p_owner uuid, p_plain json, p_others json, p_watched json) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET lock_timeout TO '1s'
    AS $$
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


--
-- Name: append_one(uuid, ptc.commit); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.append_one(p_owner uuid, c ptc.commit) RETURNS json
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: claim(uuid, text); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.claim(p_owner uuid, p_id text) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  r ptc.runs;
BEGIN
  SELECT * INTO r FROM ptc.runs WHERE id = p_id AND owner IS NULL AND ended_at IS NULL FOR NO KEY UPDATE;
  IF NOT FOUND THEN RETURN NULL; END IF;
  PERFORM ptc.drop_job(r);
  PERFORM ptc.take(p_owner, r.key);
  RETURN json_build_array(r.key, r.epoch + 1);
END $$;


--
-- Name: claim_in_turns(uuid, text, text, integer); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.claim_in_turns(p_owner uuid, p_queue text, p_tenant text, p_limit integer) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  v_after text := p_tenant;
  v_job record;
  v_jobs json[] := '{}';
BEGIN
  WHILE cardinality(v_jobs) < p_limit LOOP
    SELECT id, data, singleton_key INTO v_job FROM ptc_queue.job
    WHERE name = p_queue AND state < 'active' AND singleton_key > v_after AND start_after <= now()
    ORDER BY singleton_key, created_on LIMIT 1 FOR UPDATE SKIP LOCKED;
    IF FOUND THEN
      UPDATE ptc_queue.job SET state = 'active' WHERE name = p_queue AND id = v_job.id;
      v_jobs := v_jobs || json_build_object('id', v_job.id, 'run', v_job.data -> 'run');
      v_after := v_job.singleton_key;
      p_tenant := v_after;
    ELSE
      EXIT WHEN v_after = '';
      v_after := '';
    END IF;
  END LOOP;
  RETURN json_build_array(ptc.complete_jobs(p_owner, p_queue, to_json(v_jobs))::json, p_tenant, cardinality(v_jobs) = p_limit);
END $$;


--
-- Name: complete_jobs(uuid, text, json); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.complete_jobs(p_owner uuid, p_queue text, p_jobs json) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: decide(text, text, text, text, text); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.decide(p_id text, p_status text, p_by text, p_id_hash text, p_signal text) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: runs; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.runs (
    key bigint NOT NULL,
    created_at bigint NOT NULL,
    ended_at bigint,
    wake_at bigint,
    seq integer NOT NULL,
    epoch integer NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    has_signals boolean DEFAULT false NOT NULL,
    owner uuid,
    job uuid,
    id text NOT NULL,
    workflow text NOT NULL,
    tenant text,
    status text NOT NULL,
    usage text NOT NULL,
    output text,
    error text
)
WITH (fillfactor='85');


--
-- Name: drop_job(ptc.runs); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.drop_job(p_run ptc.runs) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_queue text;
BEGIN
  IF p_run.job IS NULL THEN RETURN; END IF;
  FOREACH v_queue IN ARRAY CASE
    WHEN p_run.status <> 'queued' THEN ARRAY['timers']
    ELSE ARRAY[ptc.queue_of(p_run.workflow), ptc.queue_of(p_run.workflow) || '/tenants']
  END LOOP
    PERFORM FROM ptc_queue.job WHERE name = v_queue AND id = p_run.job FOR UPDATE SKIP LOCKED;
    CONTINUE WHEN NOT FOUND;
    DELETE FROM ptc_queue.job WHERE name = v_queue AND id = p_run.job;
    RETURN;
  END LOOP;
END $$;


--
-- Name: ensure_queue(text); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.ensure_queue(p_queue text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM ptc_queue.queue WHERE name = p_queue) THEN
    PERFORM ptc_queue.create_queue(p_queue, '{"policy": "standard"}');
  END IF;
END $$;


--
-- Name: forfeit(uuid, json); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.forfeit(p_owner uuid, p_keys json) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: forget_objects(json); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.forget_objects(p_names json) RETURNS void
    LANGUAGE sql
    AS $$
  DELETE FROM ptc.objects WHERE name IN (
    SELECT name FROM ptc.objects WHERE name = ANY (ARRAY(SELECT json_array_elements_text(p_names))) ORDER BY name FOR UPDATE
  )
$$;


--
-- Name: give_up_object(); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.give_up_object() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  UPDATE ptc.objects SET hash = NULL WHERE name = OLD.object;
  RETURN NULL;
END $$;


--
-- Name: heartbeat(uuid, integer); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.heartbeat(p_owner uuid, p_lease_ms integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: job_of_errand(text); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.job_of_errand(p_id text) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
  SELECT left(encode(sha256(convert_to(p_id, 'UTF8')), 'hex'), 32)::uuid
$$;


--
-- Name: make_due(ptc.runs); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.make_due(p_run ptc.runs) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  v_job uuid := gen_random_uuid();
  v_taken integer := (p_run.owner IS NOT NULL)::integer;
BEGIN
  PERFORM ptc.drop_job(p_run);
  UPDATE ptc.runs
  SET status = 'queued', owner = NULL, job = v_job, wake_at = NULL, ended_at = NULL, error = NULL,
      epoch = epoch + v_taken, crashes = crashes + v_taken
  WHERE key = p_run.key;
  PERFORM ptc.add_run_job(v_job, p_run.key, p_run.workflow, p_run.tenant, p_run.owner IS NOT NULL);
  PERFORM pg_notify('ptc', 'changed ' || p_run.id);
END $$;


--
-- Name: post(text, text, text, boolean); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.post(p_id text, p_id_hash text, p_signal text, p_is_retry boolean) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: prune(double precision, bigint, integer); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.prune(p_ended_before double precision, p_after bigint, p_limit integer) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: queue_of(text); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.queue_of(p_workflow text) RETURNS text
    LANGUAGE sql STABLE
    AS $$
  SELECT 'runs/' || left(encode(sha256(convert_to(p_workflow, 'UTF8')), 'hex'), 32)
$$;


--
-- Name: reap(); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.reap() RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: reserve_objects(json); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.reserve_objects(p_hashes json) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: settle_errand(text, text, integer, text, double precision); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.settle_errand(p_queue text, p_id text, p_takes integer, p_body text, p_due_at double precision) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  v_job uuid := ptc.job_of_errand(p_id);
BEGIN
  IF p_body IS NULL THEN
    DELETE FROM ptc_queue.job WHERE name = p_queue AND id = v_job AND retry_count = p_takes;
  ELSE
    UPDATE ptc_queue.job SET data = jsonb_build_object('id', p_id, 'body', p_body), start_after = to_timestamp(p_due_at / 1000)
    WHERE name = p_queue AND id = v_job AND retry_count = p_takes;
  END IF;
END $$;


--
-- Name: swap_limit(uuid, integer, text, json); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.swap_limit(p_owner uuid, p_lease_ms integer, p_key text, p_change json) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  l ptc.limits;
  v_is_swapped boolean := false;
  v_is_steady boolean;
BEGIN
  IF p_change IS NOT NULL THEN
    l := (p_key, p_change ->> 'to', ARRAY(SELECT json_array_elements_text(p_change -> 'holders')::uuid), (p_change ->> 'keepUntil')::bigint);
    IF p_change ->> 'from' IS NULL THEN
      INSERT INTO ptc.limits SELECT l.* ON CONFLICT DO NOTHING;
    ELSE
      UPDATE ptc.limits SET value = l.value, holders = l.holders, keep_until = l.keep_until
      WHERE key = p_key AND value = p_change ->> 'from';
    END IF;
    v_is_swapped := FOUND;
  END IF;
  IF NOT v_is_swapped THEN SELECT * INTO l FROM ptc.limits WHERE key = p_key; END IF;
  -- After an outage every owner looks dead, and is left the same time to come back as in `heartbeat`.
  SELECT expires_at > now() AND greatest(steady_since, pg_postmaster_start_time()) < now() - p_lease_ms * interval '1 ms'
  INTO v_is_steady FROM ptc.owners WHERE id = p_owner;
  RETURN json_build_array(
    v_is_swapped,
    l.value,
    ARRAY(
      SELECT holder FROM unnest(l.holders) AS holder
      WHERE (SELECT expires_at > now() OR v_is_steady IS NOT TRUE FROM ptc.owners WHERE id = holder) IS NOT TRUE
    ),
    floor(extract(epoch FROM clock_timestamp()) * 1000)
  );
END $$;


--
-- Name: take(uuid, bigint); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.take(p_owner uuid, p_key bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  UPDATE ptc.runs SET status = 'running', owner = p_owner, epoch = epoch + 1, job = NULL, wake_at = NULL, error = NULL
  WHERE key = p_key;
END $$;


--
-- Name: take_errands(json, integer, integer); Type: FUNCTION; Schema: ptc; Owner: -
--

CREATE FUNCTION ptc.take_errands(p_queues json, p_limit integer, p_hold_ms integer) RETURNS text
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
  v_queue text;
  v_job record;
  v_taken json[] := '{}';
BEGIN
  FOR v_queue IN SELECT json_array_elements_text(p_queues) LOOP
    FOR v_job IN
      SELECT id, data, retry_count FROM ptc_queue.job
      WHERE name = v_queue AND state = 'created' AND NOT blocked AND start_after <= now()
      ORDER BY start_after LIMIT p_limit - cardinality(v_taken) FOR UPDATE SKIP LOCKED
    LOOP
      UPDATE ptc_queue.job SET start_after = now() + p_hold_ms * interval '1 ms', retry_count = retry_count + 1
      WHERE name = v_queue AND id = v_job.id;
      v_taken := v_taken || json_build_object(
        'queue', v_queue, 'id', v_job.data -> 'id', 'body', v_job.data -> 'body', 'takes', v_job.retry_count + 1,
        'takenAt', floor(extract(epoch FROM now()) * 1000)
      );
    END LOOP;
  END LOOP;
  RETURN to_json(v_taken);
END $$;


--
-- Name: create_queue(text, jsonb); Type: FUNCTION; Schema: ptc_queue; Owner: -
--

CREATE FUNCTION ptc_queue.create_queue(queue_name text, options jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO ptc_queue.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false),
          ptc_queue.job_now(),
          ptc_queue.job_now()
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE ptc_queue.%I (LIKE ptc_queue.job INCLUDING DEFAULTS)', tablename);

      EXECUTE ptc_queue.job_table_format($cmd$ALTER TABLE ptc_queue.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$ALTER TABLE ptc_queue.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ptc_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$ALTER TABLE ptc_queue.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ptc_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i11 ON ptc_queue.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON ptc_queue.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i7 ON ptc_queue.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i9 ON ptc_queue.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i12 ON ptc_queue.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON ptc_queue.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i14 ON ptc_queue.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i15 ON ptc_queue.job (name, created_on)$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i16 ON ptc_queue.job (name, completed_on) WHERE completed_on IS NOT NULL$cmd$, tablename);
      EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i17 ON ptc_queue.job (name, singleton_key, created_on) WHERE state < 'active' AND singleton_key IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE ptc_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON ptc_queue.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE ptc_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON ptc_queue.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE ptc_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON ptc_queue.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE ptc_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON ptc_queue.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE ptc_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON ptc_queue.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ptc_queue.job_table_format($cmd$CREATE INDEX job_i10 ON ptc_queue.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE ptc_queue.job_table_format($cmd$ALTER TABLE ptc_queue.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE ptc_queue.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE ptc_queue.job ATTACH PARTITION ptc_queue.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $_$;


--
-- Name: delete_queue(text); Type: FUNCTION; Schema: ptc_queue; Owner: -
--

CREATE FUNCTION ptc_queue.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      v_table varchar;
      v_partition bool;
    BEGIN
      
      SELECT table_name, partition
      FROM ptc_queue.queue
      WHERE name = queue_name
      INTO v_table, v_partition;

      IF v_partition THEN
        EXECUTE format('DROP TABLE IF EXISTS ptc_queue.%I', v_table);
      ELSE
        EXECUTE format('DELETE FROM ptc_queue.%I WHERE name = %L', v_table, queue_name);
      END IF;
    
      DELETE FROM ptc_queue.queue WHERE name = queue_name;
    END;
    $$;


--
-- Name: job_now(); Type: FUNCTION; Schema: ptc_queue; Owner: -
--

CREATE FUNCTION ptc_queue.job_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
      SELECT pg_catalog.now();
    $$;


--
-- Name: job_table_format(text, text); Type: FUNCTION; Schema: ptc_queue; Owner: -
--

CREATE FUNCTION ptc_queue.job_table_format(command text, table_name text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $_$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\.job\y', '.%1$I', 'g'),
          '\yjob_i(\d+)', '%1$s_i\1', 'g'
        ),
        table_name
      );
    $_$;


--
-- Name: job_table_run(text, text, text); Type: FUNCTION; Schema: ptc_queue; Owner: -
--

CREATE FUNCTION ptc_queue.job_table_run(command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      tbl RECORD;
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM ptc_queue.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        EXECUTE ptc_queue.job_table_format(command, tbl_name);
        RETURN;
      END IF;

      EXECUTE ptc_queue.job_table_format(command, 'job_common');

      FOR tbl IN SELECT table_name FROM ptc_queue.queue WHERE partition = true
      LOOP
        EXECUTE ptc_queue.job_table_format(command, tbl.table_name);
      END LOOP;
    END;
    $$;


--
-- Name: job_table_run_async(text, integer, text, text, text); Type: FUNCTION; Schema: ptc_queue; Owner: -
--

CREATE FUNCTION ptc_queue.job_table_run_async(command_name text, version integer, command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM ptc_queue.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        INSERT INTO ptc_queue.bam (name, version, status, queue, table_name, command)
        VALUES (
          command_name,
          version,
          'pending',
          queue_name,
          tbl_name,
          ptc_queue.job_table_format(command, tbl_name)
        );
        RETURN;
      END IF;

      INSERT INTO ptc_queue.bam (name, version, status, queue, table_name, command)
      SELECT
        command_name,
        version,
        'pending',
        NULL,
        'job_common',
        ptc_queue.job_table_format(command, 'job_common')
      UNION ALL
      SELECT
        command_name,
        version,
        'pending',
        queue.name,
        queue.table_name,
        ptc_queue.job_table_format(command, queue.table_name)
      FROM ptc_queue.queue
      WHERE partition = true;
    END;
    $$;


--
-- Name: approvals; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.approvals (
    run_key bigint NOT NULL,
    "position" bigint NOT NULL,
    id text NOT NULL,
    status text NOT NULL,
    request text NOT NULL,
    show text NOT NULL,
    decided_by text
);


--
-- Name: approvals_position_seq; Type: SEQUENCE; Schema: ptc; Owner: -
--

ALTER TABLE ptc.approvals ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME ptc.approvals_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: blobs; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.blobs (
    hash text NOT NULL,
    value text NOT NULL,
    object text GENERATED ALWAYS AS (
CASE
    WHEN (substr(value, 1, 1) = '@'::text) THEN substr(value, 2)
    ELSE NULL::text
END) STORED
);


--
-- Name: inbox; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.inbox (
    run_key bigint NOT NULL,
    "position" bigint NOT NULL,
    id_hash text NOT NULL,
    signal text NOT NULL
);


--
-- Name: inbox_position_seq; Type: SEQUENCE; Schema: ptc; Owner: -
--

ALTER TABLE ptc.inbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME ptc.inbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: journal; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.journal (
    run_key bigint NOT NULL,
    seq integer NOT NULL,
    events text NOT NULL
);


--
-- Name: limits; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.limits (
    key text NOT NULL,
    value text NOT NULL,
    holders uuid[] NOT NULL,
    keep_until bigint NOT NULL
);


--
-- Name: migrations; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: objects; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.objects (
    name text NOT NULL,
    hash text,
    reserved_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: owners; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.owners (
    id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    steady_since timestamp with time zone
);


--
-- Name: run_blobs; Type: TABLE; Schema: ptc; Owner: -
--

CREATE TABLE ptc.run_blobs (
    run_key bigint NOT NULL,
    hash text NOT NULL
);


--
-- Name: runs_key_seq; Type: SEQUENCE; Schema: ptc; Owner: -
--

ALTER TABLE ptc.runs ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME ptc.runs_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: bam; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.bam (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    queue text,
    table_name text NOT NULL,
    command text NOT NULL,
    error text,
    created_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone
);


--
-- Name: instance; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.instance (
    id uuid NOT NULL,
    name text,
    host text NOT NULL,
    pid integer NOT NULL,
    version text NOT NULL,
    node_version text NOT NULL,
    application_name text,
    heartbeat_seconds integer NOT NULL,
    supervise boolean NOT NULL,
    schedule boolean NOT NULL,
    migrate boolean NOT NULL,
    persist_queue_stats boolean NOT NULL,
    persist_warnings boolean NOT NULL,
    pool_max integer,
    pool_total integer,
    pool_idle integer,
    pool_waiting integer,
    workers jsonb DEFAULT '[]'::jsonb NOT NULL,
    metrics jsonb,
    config jsonb DEFAULT '{}'::jsonb NOT NULL,
    crash_restarts integer DEFAULT 0 NOT NULL,
    crash_restarts_since timestamp with time zone,
    started_on timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat_on timestamp with time zone DEFAULT now() NOT NULL,
    stopped_on timestamp with time zone
);


--
-- Name: job; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state ptc_queue.job_state DEFAULT 'created'::ptc_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean
)
PARTITION BY LIST (name);


--
-- Name: job_common; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.job_common (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state ptc_queue.job_state DEFAULT 'created'::ptc_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean,
    CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK ((NOT ((policy = 'key_strict_fifo'::text) AND (singleton_key IS NULL))))
);


--
-- Name: job_dependency; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.job_dependency (
    child_name text NOT NULL,
    child_id uuid NOT NULL,
    parent_name text NOT NULL,
    parent_id uuid NOT NULL
);


--
-- Name: queue; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.queue (
    name text NOT NULL,
    policy text NOT NULL,
    retry_limit integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    retry_delay_max integer,
    expire_seconds integer NOT NULL,
    retention_seconds integer NOT NULL,
    deletion_seconds integer NOT NULL,
    dead_letter text,
    partition boolean NOT NULL,
    table_name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    blocked_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    warning_queued integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    retained_count integer,
    retained_on timestamp with time zone,
    created_delta integer DEFAULT 0 NOT NULL,
    completed_delta integer DEFAULT 0 NOT NULL,
    failed_delta integer DEFAULT 0 NOT NULL,
    delta_on timestamp with time zone,
    delta_seconds integer,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    ready_history integer[] DEFAULT '{}'::integer[] NOT NULL,
    heartbeat_seconds integer,
    notify boolean DEFAULT false NOT NULL,
    paused_on timestamp with time zone,
    singletons_active text[],
    monitor_claim_on timestamp with time zone,
    monitor_on timestamp with time zone,
    maintain_on timestamp with time zone,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT queue_check CHECK ((dead_letter IS DISTINCT FROM name))
);


--
-- Name: queue_stats; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.queue_stats (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
)
PARTITION BY RANGE (captured_on);


--
-- Name: queue_stats_20261229; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.queue_stats_20261229 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: queue_stats_20261230; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.queue_stats_20261230 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: schedule; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.schedule (
    name text NOT NULL,
    key text DEFAULT ''::text NOT NULL,
    kind text DEFAULT 'cron'::text NOT NULL,
    cron text NOT NULL,
    timezone text DEFAULT 'UTC'::text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    last_job_id uuid,
    sent_on timestamp with time zone,
    CONSTRAINT schedule_kind_check CHECK ((kind = ANY (ARRAY['cron'::text, 'rrule'::text])))
);


--
-- Name: subscription; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: version; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.version (
    version integer NOT NULL,
    cron_on timestamp with time zone,
    bam_on timestamp with time zone,
    flow_on timestamp with time zone,
    reindex_on timestamp with time zone,
    monitor_backoff_on timestamp with time zone
);


--
-- Name: warning; Type: TABLE; Schema: ptc_queue; Owner: -
--

CREATE TABLE ptc_queue.warning (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    message text NOT NULL,
    data jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: job_common; Type: TABLE ATTACH; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.job ATTACH PARTITION ptc_queue.job_common DEFAULT;


--
-- Name: queue_stats_20261229; Type: TABLE ATTACH; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.queue_stats ATTACH PARTITION ptc_queue.queue_stats_20261229 FOR VALUES FROM ('2026-12-29 00:00:00+00') TO ('2026-12-30 00:00:00+00');


--
-- Name: queue_stats_20261230; Type: TABLE ATTACH; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.queue_stats ATTACH PARTITION ptc_queue.queue_stats_20261230 FOR VALUES FROM ('2026-12-30 00:00:00+00') TO ('2026-12-31 00:00:00+00');


--
-- Data for Name: approvals; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.approvals OVERRIDING SYSTEM VALUE VALUES (2, 1, 'apr_80e6aa296825424fb7705986a6463b07', 'open', '{"path":"review","title":"Book this?","editSchema":{"$schema":"https://json-schema.org/draft/2020-12/schema"},"requestedAt":1798522621100}', '{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}', NULL);
INSERT INTO ptc.approvals OVERRIDING SYSTEM VALUE VALUES (9, 2, 'apr_409dcfac76204883b920a0b3d7d9d6da', 'approved', '{"path":"review","title":"Book this?","editSchema":{"$schema":"https://json-schema.org/draft/2020-12/schema"},"requestedAt":1798522621199}', '{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}', '"finance"');


--
-- Data for Name: blobs; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.blobs VALUES ('302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw', '[{"row":0},{"row":1},{"row":2},{"row":3},{"row":4},{"row":5},{"row":6},{"row":7},{"row":8},{"row":9},{"row":10},{"row":11},{"row":12},{"row":13},{"row":14},{"row":15},{"row":16},{"row":17},{"row":18},{"row":19},{"row":20},{"row":21},{"row":22},{"row":23},{"row":24},{"row":25},{"row":26},{"row":27},{"row":28},{"row":29},{"row":30},{"row":31},{"row":32},{"row":33},{"row":34},{"row":35},{"row":36},{"row":37},{"row":38},{"row":39},{"row":40},{"row":41},{"row":42},{"row":43},{"row":44},{"row":45},{"row":46},{"row":47},{"row":48},{"row":49},{"row":50},{"row":51},{"row":52},{"row":53},{"row":54},{"row":55},{"row":56},{"row":57},{"row":58},{"row":59},{"row":60},{"row":61},{"row":62},{"row":63},{"row":64},{"row":65},{"row":66},{"row":67},{"row":68},{"row":69},{"row":70},{"row":71},{"row":72},{"row":73},{"row":74},{"row":75},{"row":76},{"row":77},{"row":78},{"row":79},{"row":80},{"row":81},{"row":82},{"row":83},{"row":84},{"row":85},{"row":86},{"row":87},{"row":88},{"row":89},{"row":90},{"row":91},{"row":92},{"row":93},{"row":94},{"row":95},{"row":96},{"row":97},{"row":98},{"row":99},{"row":100},{"row":101},{"row":102},{"row":103},{"row":104},{"row":105},{"row":106},{"row":107},{"row":108},{"row":109},{"row":110},{"row":111},{"row":112},{"row":113},{"row":114},{"row":115},{"row":116},{"row":117},{"row":118},{"row":119},{"row":120},{"row":121},{"row":122},{"row":123},{"row":124},{"row":125},{"row":126},{"row":127},{"row":128},{"row":129},{"row":130},{"row":131},{"row":132},{"row":133},{"row":134},{"row":135},{"row":136},{"row":137},{"row":138},{"row":139},{"row":140},{"row":141},{"row":142},{"row":143},{"row":144},{"row":145},{"row":146},{"row":147},{"row":148},{"row":149},{"row":150},{"row":151},{"row":152},{"row":153},{"row":154},{"row":155},{"row":156},{"row":157},{"row":158},{"row":159},{"row":160},{"row":161},{"row":162},{"row":163},{"row":164},{"row":165},{"row":166},{"row":167},{"row":168},{"row":169},{"row":170},{"row":171},{"row":172},{"row":173},{"row":174},{"row":175},{"row":176},{"row":177},{"row":178},{"row":179},{"row":180},{"row":181},{"row":182},{"row":183},{"row":184},{"row":185},{"row":186},{"row":187},{"row":188},{"row":189},{"row":190},{"row":191},{"row":192},{"row":193},{"row":194},{"row":195},{"row":196},{"row":197},{"row":198},{"row":199},{"row":200},{"row":201},{"row":202},{"row":203},{"row":204},{"row":205},{"row":206},{"row":207},{"row":208},{"row":209},{"row":210},{"row":211},{"row":212},{"row":213},{"row":214},{"row":215},{"row":216},{"row":217},{"row":218},{"row":219},{"row":220},{"row":221},{"row":222},{"row":223},{"row":224},{"row":225},{"row":226},{"row":227},{"row":228},{"row":229},{"row":230},{"row":231},{"row":232},{"row":233},{"row":234},{"row":235},{"row":236},{"row":237},{"row":238},{"row":239},{"row":240},{"row":241},{"row":242},{"row":243},{"row":244},{"row":245},{"row":246},{"row":247},{"row":248},{"row":249},{"row":250},{"row":251},{"row":252},{"row":253},{"row":254},{"row":255},{"row":256},{"row":257},{"row":258},{"row":259},{"row":260},{"row":261},{"row":262},{"row":263},{"row":264},{"row":265},{"row":266},{"row":267},{"row":268},{"row":269},{"row":270},{"row":271},{"row":272},{"row":273},{"row":274},{"row":275},{"row":276},{"row":277},{"row":278},{"row":279},{"row":280},{"row":281},{"row":282},{"row":283},{"row":284},{"row":285},{"row":286},{"row":287},{"row":288},{"row":289},{"row":290},{"row":291},{"row":292},{"row":293},{"row":294},{"row":295},{"row":296},{"row":297},{"row":298},{"row":299},{"row":300},{"row":301},{"row":302},{"row":303},{"row":304},{"row":305},{"row":306},{"row":307},{"row":308},{"row":309},{"row":310},{"row":311},{"row":312},{"row":313},{"row":314},{"row":315},{"row":316},{"row":317},{"row":318},{"row":319},{"row":320},{"row":321},{"row":322},{"row":323},{"row":324},{"row":325},{"row":326},{"row":327},{"row":328},{"row":329},{"row":330},{"row":331},{"row":332},{"row":333},{"row":334},{"row":335},{"row":336},{"row":337},{"row":338},{"row":339},{"row":340},{"row":341},{"row":342},{"row":343},{"row":344},{"row":345},{"row":346},{"row":347},{"row":348},{"row":349},{"row":350},{"row":351},{"row":352},{"row":353},{"row":354},{"row":355},{"row":356},{"row":357},{"row":358},{"row":359},{"row":360},{"row":361},{"row":362},{"row":363},{"row":364},{"row":365},{"row":366},{"row":367},{"row":368},{"row":369},{"row":370},{"row":371},{"row":372},{"row":373},{"row":374},{"row":375},{"row":376},{"row":377},{"row":378},{"row":379},{"row":380},{"row":381},{"row":382},{"row":383},{"row":384},{"row":385},{"row":386},{"row":387},{"row":388},{"row":389},{"row":390},{"row":391},{"row":392},{"row":393},{"row":394},{"row":395},{"row":396},{"row":397},{"row":398},{"row":399},{"row":400},{"row":401},{"row":402},{"row":403},{"row":404},{"row":405},{"row":406},{"row":407},{"row":408},{"row":409},{"row":410},{"row":411},{"row":412},{"row":413},{"row":414},{"row":415},{"row":416},{"row":417},{"row":418},{"row":419},{"row":420},{"row":421},{"row":422},{"row":423},{"row":424},{"row":425},{"row":426},{"row":427},{"row":428},{"row":429},{"row":430},{"row":431},{"row":432},{"row":433},{"row":434},{"row":435},{"row":436},{"row":437},{"row":438},{"row":439},{"row":440},{"row":441},{"row":442},{"row":443},{"row":444},{"row":445},{"row":446},{"row":447},{"row":448},{"row":449},{"row":450},{"row":451},{"row":452},{"row":453},{"row":454},{"row":455},{"row":456},{"row":457},{"row":458},{"row":459},{"row":460},{"row":461},{"row":462},{"row":463},{"row":464},{"row":465},{"row":466},{"row":467},{"row":468},{"row":469},{"row":470},{"row":471},{"row":472},{"row":473},{"row":474},{"row":475},{"row":476},{"row":477},{"row":478},{"row":479},{"row":480},{"row":481},{"row":482},{"row":483},{"row":484},{"row":485},{"row":486},{"row":487},{"row":488},{"row":489},{"row":490},{"row":491},{"row":492},{"row":493},{"row":494},{"row":495},{"row":496},{"row":497},{"row":498},{"row":499},{"row":500},{"row":501},{"row":502},{"row":503},{"row":504},{"row":505},{"row":506},{"row":507},{"row":508},{"row":509},{"row":510},{"row":511},{"row":512},{"row":513},{"row":514},{"row":515},{"row":516},{"row":517},{"row":518},{"row":519},{"row":520},{"row":521},{"row":522},{"row":523},{"row":524},{"row":525},{"row":526},{"row":527},{"row":528},{"row":529},{"row":530},{"row":531},{"row":532},{"row":533},{"row":534},{"row":535},{"row":536},{"row":537},{"row":538},{"row":539},{"row":540},{"row":541},{"row":542},{"row":543},{"row":544},{"row":545},{"row":546},{"row":547},{"row":548},{"row":549},{"row":550},{"row":551},{"row":552},{"row":553},{"row":554},{"row":555},{"row":556},{"row":557},{"row":558},{"row":559},{"row":560},{"row":561},{"row":562},{"row":563},{"row":564},{"row":565},{"row":566},{"row":567},{"row":568},{"row":569},{"row":570},{"row":571},{"row":572},{"row":573},{"row":574},{"row":575},{"row":576},{"row":577},{"row":578},{"row":579},{"row":580},{"row":581},{"row":582},{"row":583},{"row":584},{"row":585},{"row":586},{"row":587},{"row":588},{"row":589},{"row":590},{"row":591},{"row":592},{"row":593},{"row":594},{"row":595},{"row":596},{"row":597},{"row":598},{"row":599}]', DEFAULT);
INSERT INTO ptc.blobs VALUES ('iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag', '"éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé"', DEFAULT);
INSERT INTO ptc.blobs VALUES ('pyaS5T9t8SmuHrpjtK78TrYOyjJugqEzfgFuB-wMKT4', '@pyaS5T9t8SmuHrpjtK78TrYOyjJugqEzfgFuB-wMKT4.4bd9c3f9f819', DEFAULT);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.inbox OVERRIDING SYSTEM VALUE VALUES (9, 1, 'ValWTFo2N4d1L8cKyGeDoqlgK7dzOViFNus0aAA7wK8', '{"id":"apr_409dcfac76204883b920a0b3d7d9d6da","at":1798522621222,"type":"answer","approval":"apr_409dcfac76204883b920a0b3d7d9d6da","decision":{"status":"approved","value":{"$ptc":"bigint","value":"7"},"by":"finance","at":1798522621222}}');


--
-- Data for Name: journal; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.journal VALUES (1, 1, '[1798522621032,["run.started",0,null,{"format":1,"workflow":"finished","nonce":"58a77f5facf343528cba04579238ec50","input":null}]]');
INSERT INTO ptc.journal VALUES (1, 5, '[1798522621048,["node.started",0,"data",{"kind":"read","task":"fetch","attempt":1,"input":null}],["node.emitted",7,"data",{"attempt":1,"index":0,"value":1}],["node.emitted",7,"data",{"attempt":1,"index":1,"value":2}],["node.succeeded",9,"data",{"chunks":2,"output":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}}]]');
INSERT INTO ptc.journal VALUES (1, 24, '[1798522621065,["node.started",0,"rows",{"kind":"map","input":{"$ptc":"undefined"}}],["node.started",0,"topic",{"kind":"decision","task":"topic","input":null}],["node.prompted",1,"topic",{"value":{"summary":"a","summaryHash":"ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb","candidates":{"a":"A","b":"B"}}}],["node.started",1,"attempt",{"kind":"try","input":{"$ptc":"undefined"}}],["node.started",1,"count",{"kind":"loop","input":0}],["node.looped",2,"count",{"round":0,"value":0}],["node.started",2,"rows/0/double",{"kind":"step","attempt":1,"input":1}],["node.succeeded",2,"rows/0/double",{"output":2}],["node.started",2,"rows/1/double",{"kind":"step","attempt":1},1],["node.succeeded",2,"rows/1/double",{"output":4}],["node.succeeded",2,"rows",{"output":[2,4]}],["node.started",3,"book",{"kind":"write","task":"book","verdicts":[["#1","allow","Bookings are free"]],"attempt":1,"undoable":true,"input":1}],["node.started",3,"count/0/next",{"kind":"step","attempt":1,"input":0}],["node.succeeded",3,"count/0/next",{"output":1}],["node.looped",3,"count",{"round":1,"value":1}],["node.started",3,"count/1/next",{"kind":"step","attempt":1},1],["node.succeeded",3,"count/1/next",{"output":2}],["node.succeeded",3,"count",{"reason":"The condition held after 2 rounds","output":{"value":2,"done":true,"rounds":2}}],["attempt.started",3,"topic",{"attempt":1,"model":"fixture","provider":"fixture","reserved":{"tokens":8580,"usd":0,"toolCalls":0}}]]');
INSERT INTO ptc.journal VALUES (1, 27, '[1798522621080,["node.succeeded",0,"book",{"output":1}],["node.started",1,"card",{"kind":"write","task":"card","attempt":1},1],["node.succeeded",2,"topic",{"by":"model","reason":"The model chose \"a\"","usage":{"inputTokens":3,"outputTokens":1},"output":"a"}]]');
INSERT INTO ptc.journal VALUES (1, 32, '[1798522621082,["node.started",0,"route",{"kind":"match","input":"a"}],["node.branched",0,"route",{"arm":"a","reason":"topic is \"a\"","skipped":["other"]}],["node.started",1,"reply",{"kind":"llm","task":"reply","input":null}],["node.prompted",1,"reply",{"value":{"messages":[{"role":"user","content":"Say a"}]}}],["attempt.started",1,"reply",{"attempt":1,"model":"fixture","provider":"fixture","reserved":{"tokens":8205,"usd":0,"toolCalls":0}}]]');
INSERT INTO ptc.journal VALUES (1, 36, '[1798522621085,["attempt.failed",0,"card",{"attempt":1,"error":{"code":"tool_error","message":"Declined","path":"card"}}],["node.failed",0,"card",{"error":{"code":"tool_error","message":"Declined","path":"card"}}],["node.stopping",0,"attempt",{"error":{"code":"tool_error","message":"Declined","path":"card"}}],["undo.started",1,"book",{"attempt":1}]]');
INSERT INTO ptc.journal VALUES (1, 42, '[1798522621087,["node.succeeded",0,"reply",{"by":"model","usage":{"inputTokens":3,"outputTokens":1},"output":"a"}],["node.succeeded",0,"route",{"output":"a"}],["node.undone",1,"book",{}],["node.branched",1,"attempt",{"arm":"recover","reason":"\"card\" failed: Declined","skipped":[],"error":{"code":"tool_error","message":"Declined","path":"card"},"caught":["book","card"]}],["node.succeeded",1,"attempt",{"output":"Declined"}],["run.succeeded",2,null,{"output":{"data":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}},"rows":[2,4],"route":"a","caught":"Declined","count":2}}]]');
INSERT INTO ptc.journal VALUES (2, 1, '[1798522621093,["run.started",0,null,{"format":1,"workflow":"approval","nonce":"d7d2767aef8c4473aa62ef6804be5fca","input":null}]]');
INSERT INTO ptc.journal VALUES (2, 6, '[1798522621094,["node.started",0,"data",{"kind":"read","task":"fetch","attempt":1,"input":null}],["node.succeeded",2,"data",{"output":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}}],["node.started",2,"review",{"kind":"approval","input":{"title":"Book this?","show":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}}}],["approval.requested",6,"review",{"approval":"apr_80e6aa296825424fb7705986a6463b07","title":"Book this?","editSchema":{"$schema":"https://json-schema.org/draft/2020-12/schema"},"value":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}}],["run.waiting",6,null,{}]]');
INSERT INTO ptc.journal VALUES (3, 1, '[1798522621111,["run.started",0,null,{"format":1,"workflow":"timer","nonce":"7aa7b4305d424246bb529857373cbbd5","input":null}]]');
INSERT INTO ptc.journal VALUES (3, 3, '[1798522621114,["node.started",0,"nap",{"kind":"sleep","until":1798522622114,"input":1000}],["run.waiting",0,null,{}]]');
INSERT INTO ptc.journal VALUES (4, 1, '[1798522621116,["run.started",0,null,{"format":1,"workflow":"doubt","nonce":"7f03a8a8b82a4ba6954261534e585eed","input":null}]]');
INSERT INTO ptc.journal VALUES (4, 2, '[1798522621117,["node.started",0,"book",{"kind":"write","task":"book","verdicts":[["#1","allow","Bookings are free"]],"attempt":1,"undoable":true,"input":5}]]');
INSERT INTO ptc.journal VALUES (4, 4, '[1798522621121,["node.succeeded",0,"book",{"output":5}],["node.started",0,"pay",{"kind":"write","task":"pay","attempt":1},1]]');
INSERT INTO ptc.journal VALUES (13, 3, '[1798522621344,["attempt.started",0,"keyed",{"attempt":1}]]');
INSERT INTO ptc.journal VALUES (4, 7, '[1798522621122,["attempt.failed",0,"pay",{"attempt":1,"error":{"code":"error","message":"Connection reset","path":"pay"},"unknown":true}],["node.in_doubt",0,"pay",{"error":{"code":"in_doubt","message":"The write \"pay\" at \"pay\" may or may not have taken effect. Connection reset. Find out, then settle it.","path":"pay"}}],["run.blocked",0,null,{"error":{"code":"in_doubt","message":"The write \"pay\" at \"pay\" may or may not have taken effect. Connection reset. Find out, then settle it.","path":"pay"}}]]');
INSERT INTO ptc.journal VALUES (5, 1, '[1798522621124,["run.started",0,null,{"format":1,"workflow":"failed","nonce":"3673cdaf896f4341ac087251f32e2989","input":null}]]');
INSERT INTO ptc.journal VALUES (5, 2, '[1798522621126,["node.started",0,"book",{"kind":"write","task":"book","verdicts":[["#1","allow","Bookings are free"]],"attempt":1,"undoable":true,"input":5}]]');
INSERT INTO ptc.journal VALUES (5, 4, '[1798522621126,["node.succeeded",0,"book",{"output":5}],["node.started",1,"card",{"kind":"write","task":"card","attempt":1},1]]');
INSERT INTO ptc.journal VALUES (5, 8, '[1798522621128,["attempt.failed",0,"card",{"attempt":1,"error":{"code":"tool_error","message":"Declined","path":"card"}}],["node.failed",0,"card",{"error":{"code":"tool_error","message":"Declined","path":"card"}}],["run.stopping",0,null,{"error":{"code":"tool_error","message":"Declined","path":"card"}}],["run.failed",0,null,{"error":{"code":"tool_error","message":"Declined","path":"card"}}]]');
INSERT INTO ptc.journal VALUES (6, 1, '[1798522621130,["run.started",0,null,{"format":1,"workflow":"undo","nonce":"f6ba5948e19f4f5b8c880e89039a2185","input":null}]]');
INSERT INTO ptc.journal VALUES (6, 2, '[1798522621131,["node.started",0,"stuck",{"kind":"write","task":"stuck","attempt":1,"undoable":true,"input":null}]]');
INSERT INTO ptc.journal VALUES (6, 4, '[1798522621132,["node.succeeded",0,"stuck",{"output":1}],["node.started",0,"card",{"kind":"write","task":"card","attempt":1},1]]');
INSERT INTO ptc.journal VALUES (6, 8, '[1798522621154,["attempt.failed",0,"card",{"attempt":1,"error":{"code":"tool_error","message":"Declined","path":"card"}}],["node.failed",0,"card",{"error":{"code":"tool_error","message":"Declined","path":"card"}}],["run.stopping",0,null,{"error":{"code":"tool_error","message":"Declined","path":"card"}}],["undo.started",0,"stuck",{"attempt":1}]]');
INSERT INTO ptc.journal VALUES (6, 10, '[1798522621155,["undo.failed",0,"stuck",{"error":{"code":"undo_failed","message":"The write \"stuck\" at \"stuck\" could not be undone: Down Retry the run, or undo it by hand and settle it.","path":"stuck"}}],["run.blocked",1,null,{"error":{"code":"undo_failed","message":"The write \"stuck\" at \"stuck\" could not be undone: Down Retry the run, or undo it by hand and settle it.","path":"stuck"}}]]');
INSERT INTO ptc.journal VALUES (7, 1, '[1798522621157,["run.started",0,null,{"format":1,"workflow":"chat","nonce":"dd2a538ca1b04a0d8dac4e1c2ac7a9eb","input":null}]]');
INSERT INTO ptc.journal VALUES (7, 4, '[1798522621161,["node.started",0,"one",{"kind":"modelTurn","task":"model_turn","input":{"system":"Be brief","messages":[{"role":"user","content":"first"}]}}],["attempt.started",0,"one",{"attempt":1,"model":"fixture","provider":"fixture"}],["node.succeeded",1,"one",{"by":"model","usage":{"inputTokens":3,"outputTokens":1},"output":{"text":"a","toolCalls":[],"stop":"end","usage":{"inputTokens":3,"outputTokens":1}}}]]');
INSERT INTO ptc.journal VALUES (7, 9, '[1798522621162,["node.started",0,"two",{"kind":"modelTurn","task":"model_turn","continues":{"path":"one","messages":1,"fields":["system"]},"input":{"messages":[{"role":"assistant","content":"a"},{"role":"user","content":"more"}]}}],["attempt.started",3,"two",{"attempt":1,"model":"fixture","provider":"fixture"}],["node.succeeded",3,"two",{"by":"model","usage":{"inputTokens":3,"outputTokens":1},"output":{"text":"a","toolCalls":[],"stop":"end","usage":{"inputTokens":3,"outputTokens":1}}}],["node.started",4,"message",{"kind":"receive","channel":"chat","input":{"$ptc":"undefined"}}],["run.waiting",5,null,{}]]');
INSERT INTO ptc.journal VALUES (8, 1, '[1798522621168,["run.started",0,null,{"format":1,"workflow":"fragile","nonce":"8d19e5c1eab7407f9cc44ef9bd9dfaaf","input":null}]]');
INSERT INTO ptc.journal VALUES (8, 2, '[1798522621173,["node.started",0,"fragile",{"kind":"read","task":"fragile","input":null}]]');
INSERT INTO ptc.journal VALUES (8, 7, '[1798522621188,["attempt.started",0,"fragile",{"attempt":1}],["attempt.failed",0,"fragile",{"attempt":1,"error":{"code":"error","message":"Down","path":"fragile"}}],["node.failed",0,"fragile",{"error":{"code":"error","message":"Down","path":"fragile"}}],["run.stopping",0,null,{"error":{"code":"error","message":"Down","path":"fragile"}}],["run.failed",0,null,{"error":{"code":"error","message":"Down","path":"fragile"}}]]');
INSERT INTO ptc.journal VALUES (9, 1, '[1798522621193,["run.started",0,null,{"format":1,"workflow":"approval","nonce":"4d839008345f4f61ba384f83240bbf2b","input":null}]]');
INSERT INTO ptc.journal VALUES (9, 6, '[1798522621198,["node.started",0,"data",{"kind":"read","task":"fetch","attempt":1,"input":null}],["node.succeeded",1,"data",{"output":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}}],["node.started",1,"review",{"kind":"approval","input":{"title":"Book this?","show":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}}}],["approval.requested",1,"review",{"approval":"apr_409dcfac76204883b920a0b3d7d9d6da","title":"Book this?","editSchema":{"$schema":"https://json-schema.org/draft/2020-12/schema"},"value":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}}}],["run.waiting",1,null,{}]]');
INSERT INTO ptc.journal VALUES (10, 1, '[1798522621251,["run.started",0,null,{"format":1,"workflow":"timer","nonce":"65cc4f37ff4d463f8c593e1b5052011f","input":null}]]');
INSERT INTO ptc.journal VALUES (11, 1, '[1798522621254,["run.started",0,null,{"format":1,"workflow":"timer","nonce":"3fdfb6d3a2d04693b4bdcdf3dcd5341d","input":null}]]');
INSERT INTO ptc.journal VALUES (12, 1, '[1798522621298,["run.started",0,null,{"format":1,"workflow":"filed","nonce":"e9aaafcf31dd48a980741aaa232bedd4","input":{"$ptc":"blob","value":"pyaS5T9t8SmuHrpjtK78TrYOyjJugqEzfgFuB-wMKT4"}}]]');
INSERT INTO ptc.journal VALUES (12, 3, '[1798522621320,["node.started",0,"nap",{"kind":"sleep","until":1798522622320,"input":1000}],["run.waiting",0,null,{}]]');
INSERT INTO ptc.journal VALUES (13, 1, '[1798522621337,["run.started",0,null,{"format":1,"workflow":"crashed","nonce":"bda21b9ac272408480f8e7050eb9a7cb","input":null}]]');
INSERT INTO ptc.journal VALUES (13, 2, '[1798522621339,["node.started",0,"keyed",{"kind":"write","task":"keyed","idempotent":true,"input":null}]]');


--
-- Data for Name: limits; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.limits VALUES ('["The tool \"fragile\"","acme"]', '{"shares":{},"faults":1,"brokenUntil":4798522621188}', '{}', 4798526221188);
INSERT INTO ptc.limits VALUES ('["The tool \"keyed\""]', '{"shares":{"3d68d788-93a2-4f92-9d61-0191d78cebd5":{"held":1}}}', '{3d68d788-93a2-4f92-9d61-0191d78cebd5}', 3600000);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.migrations VALUES (1, '2026-12-29 05:37:00.972201+00');
INSERT INTO ptc.migrations VALUES (2, '2026-12-29 05:37:00.972201+00');
INSERT INTO ptc.migrations VALUES (3, '2026-12-29 05:37:00.972201+00');
INSERT INTO ptc.migrations VALUES (4, '2026-12-29 05:37:00.972201+00');
INSERT INTO ptc.migrations VALUES (5, '2026-12-29 05:37:00.972201+00');
INSERT INTO ptc.migrations VALUES (6, '2026-12-29 05:37:00.972201+00');


--
-- Data for Name: objects; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.objects VALUES ('pyaS5T9t8SmuHrpjtK78TrYOyjJugqEzfgFuB-wMKT4.4bd9c3f9f819', 'pyaS5T9t8SmuHrpjtK78TrYOyjJugqEzfgFuB-wMKT4', '2026-12-29 05:37:01.30298+00');


--
-- Data for Name: owners; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.owners VALUES ('3d68d788-93a2-4f92-9d61-0191d78cebd5', '2026-12-29 05:37:06.035076+00', NULL);
INSERT INTO ptc.owners VALUES ('076939bc-51a9-447e-b235-9bdc4f7d0b01', '2026-12-29 05:37:06.299012+00', NULL);


--
-- Data for Name: run_blobs; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.run_blobs VALUES (1, 'iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag');
INSERT INTO ptc.run_blobs VALUES (1, '302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw');
INSERT INTO ptc.run_blobs VALUES (2, 'iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag');
INSERT INTO ptc.run_blobs VALUES (2, '302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw');
INSERT INTO ptc.run_blobs VALUES (9, 'iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag');
INSERT INTO ptc.run_blobs VALUES (9, '302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw');
INSERT INTO ptc.run_blobs VALUES (12, 'pyaS5T9t8SmuHrpjtK78TrYOyjJugqEzfgFuB-wMKT4');


--
-- Data for Name: runs; Type: TABLE DATA; Schema: ptc; Owner: -
--

INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (1, 1798522621032, 1798522621089, NULL, 42, 1, 0, false, NULL, NULL, 'finished', 'finished', 'acme', 'succeeded', '{"inputTokens":6,"outputTokens":2,"modelCalls":2,"toolCalls":3}', '{"data":{"date":{"$ptc":"date","value":"1970-01-01T00:00:00.000Z"},"big":{"$ptc":"bigint","value":"1180591620717411303424"},"map":{"$ptc":"map","value":[[1,{"$ptc":"set","value":["a"]}]]},"bytes":{"$ptc":"bytes","value":"AP8="},"absent":{"$ptc":"undefined"},"text":"\u0000 \ud83d 123 ''\"\\","$$ptc":"date","large":{"document":{"$ptc":"blob","value":"iwyLmcPGFHvMml_icx7hYL95maQhJjo-TNAufYZY8Ag"},"rows":{"$ptc":"blob","value":"302LIcfMzDmfBAjjywIeKX33snMmuCR79-XbI2az6tw"}}},"rows":[2,4],"route":"a","caught":"Declined","count":2}', NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (2, 1798522621093, NULL, NULL, 6, 1, 0, false, NULL, NULL, 'approval', 'approval', 'acme', 'waiting', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":1}', NULL, NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (3, 1798522621111, NULL, 1798522622114, 3, 1, 0, false, NULL, '9ddb416c-d0c7-4d89-8cdc-9f4dd6d33e1a', 'timer', 'timer', 'acme', 'waiting', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":0}', NULL, NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (4, 1798522621116, NULL, NULL, 7, 1, 0, false, NULL, NULL, 'doubt', 'doubt', 'acme', 'blocked', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":2}', NULL, '{"code":"in_doubt","message":"The write \"pay\" at \"pay\" may or may not have taken effect. Connection reset. Find out, then settle it.","path":"pay"}');
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (5, 1798522621124, 1798522621128, NULL, 8, 1, 0, false, NULL, NULL, 'failed', 'failed', 'acme', 'failed', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":2}', NULL, '{"code":"tool_error","message":"Declined","path":"card"}');
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (6, 1798522621130, NULL, NULL, 10, 1, 0, false, NULL, NULL, 'undo', 'undo', 'acme', 'blocked', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":2}', NULL, '{"code":"undo_failed","message":"The write \"stuck\" at \"stuck\" could not be undone: Down Retry the run, or undo it by hand and settle it.","path":"stuck"}');
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (7, 1798522621157, NULL, NULL, 9, 1, 0, false, NULL, NULL, 'chat', 'chat', 'acme', 'waiting', '{"inputTokens":6,"outputTokens":2,"modelCalls":2,"toolCalls":0}', NULL, NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (8, 1798522621168, 1798522621188, NULL, 7, 1, 0, false, NULL, NULL, 'fragile', 'fragile', 'acme', 'failed', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":1}', NULL, '{"code":"error","message":"Down","path":"fragile"}');
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (9, 1798522621193, NULL, NULL, 6, 1, 0, true, NULL, 'de600c84-eea9-4803-94b7-ed80beaba036', 'answered', 'approval', NULL, 'queued', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":1}', NULL, NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (10, 1798522621251, NULL, NULL, 1, 1, 0, false, NULL, '2e99ec27-2f3a-4078-90ae-9f4d15efebce', 'queued', 'timer', NULL, 'queued', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":0}', NULL, NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (11, 1798522621254, NULL, NULL, 1, 1, 0, false, NULL, '9982192e-8e37-42d3-8260-9ffe55816261', 'in-turn', 'timer', 'acme', 'queued', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":0}', NULL, NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (12, 1798522621298, NULL, 1798522622320, 3, 1, 0, false, NULL, '89ffdd7a-7c97-463e-9398-760dfc89027b', 'filed', 'filed', NULL, 'waiting', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":0}', NULL, NULL);
INSERT INTO ptc.runs OVERRIDING SYSTEM VALUE VALUES (13, 1798522621337, NULL, NULL, 3, 1, 0, false, '3d68d788-93a2-4f92-9d61-0191d78cebd5', NULL, 'crashed', 'crashed', NULL, 'running', '{"inputTokens":0,"outputTokens":0,"modelCalls":0,"toolCalls":1}', NULL, NULL);


--
-- Data for Name: bam; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Data for Name: instance; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Data for Name: job_common; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--

INSERT INTO ptc_queue.job_common VALUES ('cae252d0-91eb-e9ab-5e24-ec802c6b8be0', 'notices/default', 0, '{"id": "msg_ea4faf598385422c9b117626c4576da9", "body": "{\"type\":\"approval.requested\",\"timestamp\":\"2026-12-29T05:37:01.100Z\",\"data\":{\"runId\":\"approval\",\"workflow\":\"approval\",\"tenant\":\"acme\",\"approval\":{\"id\":\"apr_80e6aa296825424fb7705986a6463b07\",\"path\":\"review\",\"title\":\"Book this?\"}}}"}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.102895+00', '2026-12-29 05:37:01.102895+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('9ddb416c-d0c7-4d89-8cdc-9f4dd6d33e1a', 'timers', 0, '{"run": 3}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:02.114+00', '2026-12-29 05:37:01.114835+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('9bc89a8e-1b77-bdd3-6d6b-1f5eb998ec8a', 'notices/default', 0, '{"id": "msg_8418069849e842008ec15e0ddef491e1", "body": "{\"type\":\"run.blocked\",\"timestamp\":\"2026-12-29T05:37:01.122Z\",\"data\":{\"runId\":\"doubt\",\"workflow\":\"doubt\",\"tenant\":\"acme\",\"error\":{\"code\":\"in_doubt\",\"path\":\"pay\"}}}"}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.123331+00', '2026-12-29 05:37:01.123331+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('656605c6-fa04-a544-bf64-39409b95920c', 'notices/default', 0, '{"id": "msg_c002551231aa4f6188a48c7f5e8039e5", "body": "{\"type\":\"run.blocked\",\"timestamp\":\"2026-12-29T05:37:01.156Z\",\"data\":{\"runId\":\"undo\",\"workflow\":\"undo\",\"tenant\":\"acme\",\"error\":{\"code\":\"undo_failed\",\"path\":\"stuck\"}}}"}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.15631+00', '2026-12-29 05:37:01.15631+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('e972dcb1-3ae0-6146-43dd-2a8f8cea4320', 'notices/default', 0, '{"id": "msg_f0ac77290c164db29cf1721a81be283a", "body": "{\"type\":\"approval.requested\",\"timestamp\":\"2026-12-29T05:37:01.199Z\",\"data\":{\"runId\":\"answered\",\"workflow\":\"approval\",\"approval\":{\"id\":\"apr_409dcfac76204883b920a0b3d7d9d6da\",\"path\":\"review\",\"title\":\"Book this?\"}}}"}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.200784+00', '2026-12-29 05:37:01.200784+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('de600c84-eea9-4803-94b7-ed80beaba036', 'runs/9deb65b8788f41ff94a217842017db2f', 0, '{"run": 9}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.241578+00', '2026-12-29 05:37:01.241578+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('2e99ec27-2f3a-4078-90ae-9f4d15efebce', 'runs/cd94ec90364da372eb1a980c7ffb36e5', 0, '{"run": 10}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.252603+00', '2026-12-29 05:37:01.252603+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('9982192e-8e37-42d3-8260-9ffe55816261', 'runs/cd94ec90364da372eb1a980c7ffb36e5/tenants', 0, '{"run": 11}', 'created', 2, 0, 0, false, NULL, 900, 604800, 'acme', NULL, NULL, NULL, '2026-12-29 05:37:01.254753+00', '2026-12-29 05:37:01.254753+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('89ffdd7a-7c97-463e-9398-760dfc89027b', 'timers', 0, '{"run": 12}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:02.32+00', '2026-12-29 05:37:01.320911+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('c6c1c9a9-c854-3f1e-4cd9-80064cf1625e', 'schedules/nightly/bb546575', 0, '{"id": "next", "body": "{\"tick\":1893551400000,\"after\":1893465000000}"}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2030-01-02 02:30:00+00', '2026-12-29 05:37:01.330376+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ptc_queue.job_common VALUES ('5e1e2bca-c305-958b-2707-7ca136f35f0a', 'schedules/nightly', 0, '{"id": "latest", "body": "1893465000000"}', 'created', 2, 0, 0, false, NULL, 900, 604800, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.336668+00', '2026-12-29 05:37:01.336668+00', NULL, NULL, 'infinity', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: job_dependency; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Data for Name: queue; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--

INSERT INTO ptc_queue.queue VALUES ('notices/default', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.102895+00', '2026-12-29 05:37:01.102895+00');
INSERT INTO ptc_queue.queue VALUES ('timers', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.114835+00', '2026-12-29 05:37:01.114835+00');
INSERT INTO ptc_queue.queue VALUES ('runs/9deb65b8788f41ff94a217842017db2f', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.241578+00', '2026-12-29 05:37:01.241578+00');
INSERT INTO ptc_queue.queue VALUES ('runs/cd94ec90364da372eb1a980c7ffb36e5', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.252603+00', '2026-12-29 05:37:01.252603+00');
INSERT INTO ptc_queue.queue VALUES ('runs/cd94ec90364da372eb1a980c7ffb36e5/tenants', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.254753+00', '2026-12-29 05:37:01.254753+00');
INSERT INTO ptc_queue.queue VALUES ('schedules/nightly/bb546575', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.330376+00', '2026-12-29 05:37:01.330376+00');
INSERT INTO ptc_queue.queue VALUES ('schedules/nightly', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 05:37:01.336668+00', '2026-12-29 05:37:01.336668+00');


--
-- Data for Name: queue_stats_20261229; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Data for Name: queue_stats_20261230; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Data for Name: schedule; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Data for Name: subscription; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Data for Name: version; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--

INSERT INTO ptc_queue.version VALUES (48, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: warning; Type: TABLE DATA; Schema: ptc_queue; Owner: -
--



--
-- Name: approvals_position_seq; Type: SEQUENCE SET; Schema: ptc; Owner: -
--

SELECT pg_catalog.setval('ptc.approvals_position_seq', 2, true);


--
-- Name: inbox_position_seq; Type: SEQUENCE SET; Schema: ptc; Owner: -
--

SELECT pg_catalog.setval('ptc.inbox_position_seq', 1, true);


--
-- Name: runs_key_seq; Type: SEQUENCE SET; Schema: ptc; Owner: -
--

SELECT pg_catalog.setval('ptc.runs_key_seq', 13, true);


--
-- Name: approvals approvals_pkey; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);


--
-- Name: blobs blobs_pkey; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (hash);


--
-- Name: inbox inbox_run_key_id_hash_pk; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.inbox
    ADD CONSTRAINT inbox_run_key_id_hash_pk PRIMARY KEY (run_key, id_hash);


--
-- Name: journal journal_run_key_seq_pk; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.journal
    ADD CONSTRAINT journal_run_key_seq_pk PRIMARY KEY (run_key, seq);


--
-- Name: limits limits_pkey; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.limits
    ADD CONSTRAINT limits_pkey PRIMARY KEY (key);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: objects objects_hash_name_unique; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.objects
    ADD CONSTRAINT objects_hash_name_unique UNIQUE (hash, name);


--
-- Name: objects objects_hash_unique; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.objects
    ADD CONSTRAINT objects_hash_unique UNIQUE (hash);


--
-- Name: objects objects_pkey; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.objects
    ADD CONSTRAINT objects_pkey PRIMARY KEY (name);


--
-- Name: owners owners_pkey; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (id);


--
-- Name: run_blobs run_blobs_run_key_hash_pk; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.run_blobs
    ADD CONSTRAINT run_blobs_run_key_hash_pk PRIMARY KEY (run_key, hash);


--
-- Name: runs runs_id_unique; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.runs
    ADD CONSTRAINT runs_id_unique UNIQUE (id);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (key);


--
-- Name: bam bam_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.bam
    ADD CONSTRAINT bam_pkey PRIMARY KEY (id);


--
-- Name: instance instance_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.instance
    ADD CONSTRAINT instance_pkey PRIMARY KEY (id);


--
-- Name: job job_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);


--
-- Name: job_common job_common_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.job_common
    ADD CONSTRAINT job_common_pkey PRIMARY KEY (name, id);


--
-- Name: job_dependency job_dependency_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.job_dependency
    ADD CONSTRAINT job_dependency_pkey PRIMARY KEY (child_name, child_id, parent_name, parent_id);


--
-- Name: queue queue_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);


--
-- Name: queue_stats queue_stats_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.queue_stats
    ADD CONSTRAINT queue_stats_pkey PRIMARY KEY (id, captured_on);


--
-- Name: queue_stats_20261229 queue_stats_20261229_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.queue_stats_20261229
    ADD CONSTRAINT queue_stats_20261229_pkey PRIMARY KEY (id, captured_on);


--
-- Name: queue_stats_20261230 queue_stats_20261230_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.queue_stats_20261230
    ADD CONSTRAINT queue_stats_20261230_pkey PRIMARY KEY (id, captured_on);


--
-- Name: schedule schedule_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name, key);


--
-- Name: subscription subscription_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);


--
-- Name: version version_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);


--
-- Name: warning warning_pkey; Type: CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.warning
    ADD CONSTRAINT warning_pkey PRIMARY KEY (id);


--
-- Name: approvals_by_run; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX approvals_by_run ON ptc.approvals USING btree (run_key);


--
-- Name: approvals_open; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX approvals_open ON ptc.approvals USING btree ("position") WHERE (status = 'open'::text);


--
-- Name: run_blobs_by_hash; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX run_blobs_by_hash ON ptc.run_blobs USING btree (hash);


--
-- Name: runs_by_owner; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX runs_by_owner ON ptc.runs USING btree (owner) WHERE (owner IS NOT NULL);


--
-- Name: runs_by_status; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX runs_by_status ON ptc.runs USING btree (status, key);


--
-- Name: runs_by_tenant; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX runs_by_tenant ON ptc.runs USING btree (tenant, key) WHERE (tenant IS NOT NULL);


--
-- Name: runs_by_time; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX runs_by_time ON ptc.runs USING btree (created_at, key);


--
-- Name: runs_by_workflow; Type: INDEX; Schema: ptc; Owner: -
--

CREATE INDEX runs_by_workflow ON ptc.runs USING btree (workflow, key);


--
-- Name: job_common_i1; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE UNIQUE INDEX job_common_i1 ON ptc_queue.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::ptc_queue.job_state) AND (policy = 'short'::text));


--
-- Name: job_common_i10; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i10 ON ptc_queue.job_common USING btree (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE ((state < 'active'::ptc_queue.job_state) AND (NOT blocked) AND (policy = 'key_strict_fifo'::text));


--
-- Name: job_common_i11; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i11 ON ptc_queue.job_common USING btree (name, priority DESC, created_on, start_after) WHERE ((state < 'active'::ptc_queue.job_state) AND (NOT blocked));


--
-- Name: job_common_i12; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i12 ON ptc_queue.job_common USING btree (source_root_id) WHERE (source_root_id IS NOT NULL);


--
-- Name: job_common_i13; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE UNIQUE INDEX job_common_i13 ON ptc_queue.job_common USING btree (name, singleton_key) WHERE ((state = 'created'::ptc_queue.job_state) AND upsert_by_key);


--
-- Name: job_common_i14; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i14 ON ptc_queue.job_common USING btree (name, state, blocked, start_after) WHERE (state = ANY (ARRAY['created'::ptc_queue.job_state, 'retry'::ptc_queue.job_state, 'active'::ptc_queue.job_state, 'failed'::ptc_queue.job_state]));


--
-- Name: job_common_i15; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i15 ON ptc_queue.job_common USING btree (name, created_on);


--
-- Name: job_common_i16; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i16 ON ptc_queue.job_common USING btree (name, completed_on) WHERE (completed_on IS NOT NULL);


--
-- Name: job_common_i17; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i17 ON ptc_queue.job_common USING btree (name, singleton_key, created_on) WHERE ((state < 'active'::ptc_queue.job_state) AND (singleton_key IS NOT NULL));


--
-- Name: job_common_i2; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE UNIQUE INDEX job_common_i2 ON ptc_queue.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::ptc_queue.job_state) AND (policy = 'singleton'::text));


--
-- Name: job_common_i3; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE UNIQUE INDEX job_common_i3 ON ptc_queue.job_common USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::ptc_queue.job_state) AND (policy = 'stately'::text));


--
-- Name: job_common_i4; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE UNIQUE INDEX job_common_i4 ON ptc_queue.job_common USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::ptc_queue.job_state) AND (singleton_on IS NOT NULL));


--
-- Name: job_common_i6; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE UNIQUE INDEX job_common_i6 ON ptc_queue.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::ptc_queue.job_state) AND (policy = 'exclusive'::text));


--
-- Name: job_common_i7; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i7 ON ptc_queue.job_common USING btree (name, group_id) WHERE ((state = 'active'::ptc_queue.job_state) AND (group_id IS NOT NULL));


--
-- Name: job_common_i8; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE UNIQUE INDEX job_common_i8 ON ptc_queue.job_common USING btree (name, singleton_key) WHERE ((state = ANY (ARRAY['active'::ptc_queue.job_state, 'retry'::ptc_queue.job_state, 'failed'::ptc_queue.job_state])) AND (policy = 'key_strict_fifo'::text));


--
-- Name: job_common_i9; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_common_i9 ON ptc_queue.job_common USING btree (name, id) WHERE (blocking AND (state = 'completed'::ptc_queue.job_state));


--
-- Name: job_dep_parent_idx; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX job_dep_parent_idx ON ptc_queue.job_dependency USING btree (parent_name, parent_id);


--
-- Name: queue_stats_i1; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX queue_stats_i1 ON ONLY ptc_queue.queue_stats USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);


--
-- Name: queue_stats_20261229_name_captured_on_deferred_count_queued_idx; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX queue_stats_20261229_name_captured_on_deferred_count_queued_idx ON ptc_queue.queue_stats_20261229 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);


--
-- Name: queue_stats_20261230_name_captured_on_deferred_count_queued_idx; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX queue_stats_20261230_name_captured_on_deferred_count_queued_idx ON ptc_queue.queue_stats_20261230 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);


--
-- Name: warning_i1; Type: INDEX; Schema: ptc_queue; Owner: -
--

CREATE INDEX warning_i1 ON ptc_queue.warning USING btree (created_on DESC);


--
-- Name: job_common_pkey; Type: INDEX ATTACH; Schema: ptc_queue; Owner: -
--

ALTER INDEX ptc_queue.job_pkey ATTACH PARTITION ptc_queue.job_common_pkey;


--
-- Name: queue_stats_20261229_name_captured_on_deferred_count_queued_idx; Type: INDEX ATTACH; Schema: ptc_queue; Owner: -
--

ALTER INDEX ptc_queue.queue_stats_i1 ATTACH PARTITION ptc_queue.queue_stats_20261229_name_captured_on_deferred_count_queued_idx;


--
-- Name: queue_stats_20261229_pkey; Type: INDEX ATTACH; Schema: ptc_queue; Owner: -
--

ALTER INDEX ptc_queue.queue_stats_pkey ATTACH PARTITION ptc_queue.queue_stats_20261229_pkey;


--
-- Name: queue_stats_20261230_name_captured_on_deferred_count_queued_idx; Type: INDEX ATTACH; Schema: ptc_queue; Owner: -
--

ALTER INDEX ptc_queue.queue_stats_i1 ATTACH PARTITION ptc_queue.queue_stats_20261230_name_captured_on_deferred_count_queued_idx;


--
-- Name: queue_stats_20261230_pkey; Type: INDEX ATTACH; Schema: ptc_queue; Owner: -
--

ALTER INDEX ptc_queue.queue_stats_pkey ATTACH PARTITION ptc_queue.queue_stats_20261230_pkey;


--
-- Name: blobs give_up_object; Type: TRIGGER; Schema: ptc; Owner: -
--

CREATE TRIGGER give_up_object AFTER DELETE ON ptc.blobs FOR EACH ROW WHEN ((old.object IS NOT NULL)) EXECUTE FUNCTION ptc.give_up_object();


--
-- Name: approvals approvals_run_key_runs_key_fk; Type: FK CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.approvals
    ADD CONSTRAINT approvals_run_key_runs_key_fk FOREIGN KEY (run_key) REFERENCES ptc.runs(key) ON DELETE CASCADE;


--
-- Name: blobs blobs_hash_object_objects_hash_name_fk; Type: FK CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.blobs
    ADD CONSTRAINT blobs_hash_object_objects_hash_name_fk FOREIGN KEY (hash, object) REFERENCES ptc.objects(hash, name);


--
-- Name: inbox inbox_run_key_runs_key_fk; Type: FK CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.inbox
    ADD CONSTRAINT inbox_run_key_runs_key_fk FOREIGN KEY (run_key) REFERENCES ptc.runs(key) ON DELETE CASCADE;


--
-- Name: run_blobs run_blobs_hash_blobs_hash_fk; Type: FK CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.run_blobs
    ADD CONSTRAINT run_blobs_hash_blobs_hash_fk FOREIGN KEY (hash) REFERENCES ptc.blobs(hash);


--
-- Name: run_blobs run_blobs_run_key_runs_key_fk; Type: FK CONSTRAINT; Schema: ptc; Owner: -
--

ALTER TABLE ONLY ptc.run_blobs
    ADD CONSTRAINT run_blobs_run_key_runs_key_fk FOREIGN KEY (run_key) REFERENCES ptc.runs(key) ON DELETE CASCADE;


--
-- Name: job_common dlq_fkey; Type: FK CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.job_common
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES ptc_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;


--
-- Name: job_common q_fkey; Type: FK CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.job_common
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES ptc_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;


--
-- Name: queue queue_dead_letter_fkey; Type: FK CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES ptc_queue.queue(name);


--
-- Name: schedule schedule_name_fkey; Type: FK CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES ptc_queue.queue(name) ON DELETE CASCADE;


--
-- Name: subscription subscription_name_fkey; Type: FK CONSTRAINT; Schema: ptc_queue; Owner: -
--

ALTER TABLE ONLY ptc_queue.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES ptc_queue.queue(name) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


