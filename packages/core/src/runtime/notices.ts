// Turns what a commit says into notices, which are stored with that very commit. A worker sends them.
import type { RunError } from "../errors.ts";
import type { Claim, Commit, Lease, NewRun, StoreSession } from "../ports/store.ts";
import { checkKeys, definitionError } from "../support/checks.ts";
import { quote, suggest } from "../support/text.ts";
import type { NoticeReceiver, NoticeType } from "./types.ts";

const TYPES: NoticeType[] = ["approval.requested", "run.blocked", "run.succeeded", "run.failed", "run.cancelled"];

interface Notice {
  type: NoticeType;
  at: number;
  details: object;
}

/** The address and secret are the sender's to check: a process that only drives runs need not be given them. */
export function checkReceivers(receivers: NoticeReceiver[]): void {
  const names = new Set<string>();
  for (const receiver of receivers) {
    if (typeof receiver !== "object" || receiver === null)
      throw definitionError('Each of "notices" must be an object: { url, secret }.');
    checkKeys(receiver, 'Each of "notices"', ["name", "url", "secret", "on"]);
    const { name = "default", on = TYPES } = receiver;
    if (typeof name !== "string" || !/^[\w.-]{1,100}$/.test(name))
      throw definitionError(
        `A name in "notices" must be 1 to 100 letters, digits, "_", "." or "-", but is ${quote(name)}.`,
      );
    if (names.has(name)) throw definitionError(`Two of "notices" are named "${name}". Give each a "name" of its own.`);
    names.add(name);
    if (!Array.isArray(on) || on.length === 0)
      throw definitionError(`The "on" of the notices "${name}" must list some of ${TYPES.join(", ")}, or be left out.`);
    for (const type of on) {
      if (!TYPES.includes(type))
        throw definitionError(`There is no notice ${quote(type)}. ${suggest(String(type), TYPES)}`);
    }
  }
}

/** A layer around the session rather than a step of every commit, so that a config without notices pays nothing. */
export function withNotices(
  session: StoreSession,
  receivers: NoticeReceiver[],
  world: { newId(): string; now(): number },
): StoreSession {
  function addNotices(commit: Commit, { id: runId, workflow, tenant }: NewRun): Commit {
    const errands = noticesIn(commit, world.now).flatMap(({ type, at, details }) => {
      const id = `msg_${world.newId()}`;
      const data = { runId, workflow, tenant, ...details };
      const body = JSON.stringify({ type, timestamp: new Date(at).toISOString(), data });
      return receivers
        .filter(({ on = TYPES }) => on.includes(type))
        .map(({ name = "default" }) => ({ queue: `notices/${name}`, id, body }));
    });
    return errands.length > 0 ? { ...commit, errands } : commit;
  }
  const noticing = (lease: Lease, run: NewRun): Lease => ({
    append: (commit) => lease.append(addNotices(commit, run)),
    listen: (listener) => lease.listen(listener),
    publish: (event) => lease.publish(event),
  });
  const claimed = (claim: Claim): Claim => ({ ...claim, lease: noticing(claim.lease, claim.run) });
  const layer: Partial<StoreSession> = {
    begin: (run) => noticing(session.begin(run), run),
    claim: (id) => session.claim(id).then((claim) => claim && claimed(claim)),
    work: (options) => session.work({ ...options, drive: (claim) => options.drive(claimed(claim)) }),
  };
  return new Proxy(session, { get: (_, name: keyof StoreSession) => layer[name] ?? session[name]?.bind(session) });
}

/** They hold no input, output or error message, any of which may be a customer's data. */
function noticesIn({ events, opened, withdrawn, release }: Commit, now: () => number): Notice[] {
  const notices: Notice[] = [];
  for (const { id, path, title, requestedAt: at, expiresAt } of opened) {
    if (withdrawn.includes(id)) continue;
    notices.push({ type: "approval.requested", at, details: { approval: { id, path, title, expiresAt } } });
  }
  const type = release && TYPES.find((known) => known === `run.${release.status}`);
  if (!type) return notices;
  // A run that is parked again as it was records nothing, and is no news. One that cannot be read can record nothing.
  const event = events.findLast((recorded) => recorded.type === type);
  if (event || release.error?.code === "unreadable_run")
    notices.push({ type, at: event?.at ?? now(), details: { error: withoutMessage(release.error) } });
  return notices;
}

function withoutMessage(error: RunError | undefined): Omit<RunError, "message"> | undefined {
  return error && { code: error.code, path: error.path };
}
