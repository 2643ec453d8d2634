-- Tenants' turns, shared limits and errands. The functions keep to the rules at the head of 0001_functions.sql.

CREATE FUNCTION ptc.ensure_queue(p_queue text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM ptc_queue.queue WHERE name = p_queue) THEN
    PERFORM ptc_queue.create_queue(p_queue, '{"policy": "standard"}');
  END IF;
END $$;
--> statement-breakpoint

-- A run that was under way when its process died or drained goes to the front of its workflow's queue. Any other with
-- a tenant goes to a second queue, keyed by that tenant, so that runs without one pay nothing for the turns.
CREATE FUNCTION ptc.add_run_job(p_job uuid, p_key bigint, p_workflow text, p_tenant text, p_is_under_way boolean) RETURNS void LANGUAGE plpgsql AS $$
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
--> statement-breakpoint

-- For a run that a commit has just created or given up. A caller that knows the tenant saves a read with add_run_job.
CREATE OR REPLACE FUNCTION ptc.add_job(p_job uuid, p_key bigint, p_workflow text, p_wake_at bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF p_wake_at IS NULL THEN
    PERFORM ptc.add_run_job(p_job, key, p_workflow, tenant, seq > 1) FROM ptc.runs WHERE key = p_key;
  ELSE
    PERFORM ptc.ensure_queue('timers');
    INSERT INTO ptc_queue.job (id, name, data, policy, start_after, keep_until)
    VALUES (p_job, 'timers', jsonb_build_object('run', p_key), 'standard', to_timestamp(p_wake_at / 1000.0), 'infinity');
  END IF;
END $$;
--> statement-breakpoint

-- A job that a worker is fetching is left to it: it will find that the run is no longer due.
CREATE OR REPLACE FUNCTION ptc.drop_job(p_run ptc.runs) RETURNS void LANGUAGE plpgsql AS $$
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
--> statement-breakpoint

-- Makes a locked run due. One that is taken from its owner gets a new epoch, which fences that owner out.
CREATE OR REPLACE FUNCTION ptc.make_due(p_run ptc.runs) RETURNS void LANGUAGE plpgsql AS $$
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
--> statement-breakpoint

-- Claims the oldest run of each tenant after `p_tenant`, round and round. Each takes one step in pg-boss's index of
-- keys, however long the backlog is. Gives [claimed runs as in complete_jobs, last tenant, whether jobs may be left].
CREATE FUNCTION ptc.claim_in_turns(p_owner uuid, p_queue text, p_tenant text, p_limit integer) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off AS $$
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
--> statement-breakpoint

-- Statistics taken while a queue was nearly empty make the planner scan a whole backlog for each job, and autovacuum
-- may take a minute to renew them. This does it at once, and gives whether it had to. Only the table's owner may.
CREATE FUNCTION ptc.analyze_backlog(p_queue text) RETURNS text LANGUAGE plpgsql SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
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
--> statement-breakpoint

-- Compare and set. Gives [whether it was swapped, value, holders that are gone, time].
CREATE FUNCTION ptc.swap_limit(p_owner uuid, p_lease_ms integer, p_key text, p_change json) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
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
--> statement-breakpoint

CREATE FUNCTION ptc.job_of_errand(p_id text) RETURNS uuid LANGUAGE sql STABLE AS $$
  SELECT left(encode(sha256(convert_to(p_id, 'UTF8')), 'hex'), 32)::uuid
$$;
--> statement-breakpoint

CREATE FUNCTION ptc.add_errands(p_errands json) RETURNS void LANGUAGE plpgsql AS $$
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
--> statement-breakpoint

CREATE FUNCTION ptc.take_errands(p_queues json, p_limit integer, p_hold_ms integer) RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off AS $$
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
--> statement-breakpoint

CREATE FUNCTION ptc.settle_errand(p_queue text, p_id text, p_takes integer, p_body text, p_due_at double precision) RETURNS void LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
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
