import { messageOf, PtcError } from "../../errors.ts";
import type { CallSpec } from "../../graph/spec.ts";
import type { EventOf } from "../../journal/entry.ts";
import type { RecordedVerdict } from "../../journal/events.ts";
import { toNodeRecord } from "../../journal/records.ts";
import type { Policy, Verdict } from "../../ports/policy.ts";
import type { NodeRecord } from "../../runtime/types.ts";
import { parse } from "../../schema.ts";
import { type Awaitable, isPromise } from "../../support/async.ts";
import { quote } from "../../support/text.ts";
import type { ToolDefinition } from "../../tasks/tool.ts";
import { decode } from "../../values/decode.ts";
import { encode } from "../../values/encode.ts";
import { type Json, needsDecoding } from "../../values/json.ts";
import { obtainAnswer, reasonFor } from "../approval.ts";
import { Attempt } from "./attempt.ts";
import type { Call } from "./call.ts";

const POLICY_TIMEOUT_MS = 60_000;
const ACTIONS = ["allow", "deny", "ask", "rewrite", "skip"];

type ToolNode = Call<CallSpec<ToolDefinition>>;

/** The arguments to call the tool with, or what a policy gave in place of a call. */
export type Passage = { input: Json } | { output: Json; reason: string };

/** The one gate before every tool. Undefined if the call may go ahead as it is; a refusal rejects. */
export function passGate(node: ToolNode, input: Json): Promise<Passage> | undefined {
  const { progress } = node;
  if (progress?.gate) return obey(node, progress.gate, input);
  if (progress?.hasAttempted) return undefined;
  const { policies } = node.exec.host;
  let allowed: RecordedVerdict[] | undefined;
  for (let index = 0; index < policies.length; index++) {
    const reply = consult(node, index, input);
    if (reply === undefined) continue;
    if (isPromise(reply) || reply?.action !== "allow") {
      node.announce();
      return deliberate(node, [...(allowed ?? [])], index, reply, input);
    }
    allowed = allowed ? [...allowed, toRecorded(node, index, reply)] : firstAllow(node, index, reply);
  }
  if (allowed) node.recordAllowed(allowed);
  return undefined;
}

const latestAllows = new WeakMap<Policy, { index: number; verdicts: RecordedVerdict[] }>();

/** The journal keeps every verdict, and a policy mostly repeats itself. While it does, its calls share one list. */
function firstAllow(node: ToolNode, index: number, reply: Verdict): RecordedVerdict[] {
  const policy = node.exec.host.policies[index] as Policy;
  const latest = latestAllows.get(policy);
  if (latest?.index === index && latest.verdicts[0]?.reason === (reply.reason ?? "")) return latest.verdicts;
  const verdicts = Object.freeze([Object.freeze(toRecorded(node, index, reply))]) as RecordedVerdict[];
  latestAllows.set(policy, { index, verdicts });
  return verdicts;
}

function nameOfPolicy(node: ToolNode, index: number): string {
  return node.exec.host.policies[index]?.name || `#${index + 1}`;
}

function toRecorded(node: ToolNode, index: number, { action, reason }: Verdict): RecordedVerdict {
  return { policy: nameOfPolicy(node, index), action, reason: messageOf(reason ?? "") };
}

function consult(node: ToolNode, index: number, input: Json): Awaitable<Verdict | undefined> {
  const { host } = node.exec;
  const { name: tool, kind } = node.spec.task;
  try {
    return (host.policies[index] as Policy)({
      tool,
      kind,
      input: decode(input),
      path: node.path,
      origin: node.origin ?? "program",
      run: runFor(node),
    });
  } catch (thrown) {
    return Promise.reject(thrown);
  }
}

function runFor(node: ToolNode): Parameters<Policy>[0]["run"] {
  const { id, tenant } = node.exec.run;
  const { input } = node.exec.state.root;
  const calls = () => callsBefore(node);
  if (!needsDecoding.has(input as object)) return { id, tenant, input, calls };
  // Decoding it for each call would make a map over the run's input quadratic.
  return {
    id,
    tenant,
    calls,
    get input() {
      return decode(input);
    },
  };
}

function callsBefore(node: ToolNode): NodeRecord[] {
  const { state } = node.exec;
  const own = node.progress?.start.seq ?? Infinity;
  return [...state.nodes.values()]
    .filter(({ kind, progress }) => (kind === "read" || kind === "write") && progress && progress.start.seq < own)
    .map((entry) => toNodeRecord(state, entry));
}

/** Goes on from the first policy whose reply was more than a plain "allow". */
async function deliberate(
  node: ToolNode,
  verdicts: RecordedVerdict[],
  first: number,
  reply: unknown,
  input: Json,
): Promise<Passage> {
  const { policies, limits } = node.exec.host;
  const ruling: { verdicts: RecordedVerdict[]; input?: Json; output?: Json } = { verdicts };
  for (let index = first; index < policies.length; index++) {
    const policy = nameOfPolicy(node, index);
    try {
      const current = ruling.input === undefined ? input : ruling.input;
      const asking = node.execute(new Attempt(1, `policy ${policy}`, POLICY_TIMEOUT_MS), () =>
        index === first ? reply : consult(node, index, current),
      );
      const result = isPromise(asking) ? await asking : asking;
      if (!result.ok) throw result.thrown;
      const verdict = result.value as Verdict | undefined;
      if (verdict === undefined) continue;
      if (!ACTIONS.includes(verdict?.action))
        throw new Error(`It gave ${quote(verdict?.action ?? verdict)}, which is no verdict.`);
      if (verdict.action === "skip") ruling.output = encode(verdict.output, "Its output", limits);
      if (verdict.action === "rewrite") {
        ruling.input = encode(
          await parse(node.spec.task.input, verdict.input, "invalid_input", "Its rewrite"),
          "Its rewrite",
          limits,
        );
      }
      ruling.verdicts.push(toRecorded(node, index, verdict));
      if (verdict.action === "deny" || verdict.action === "skip") break;
    } catch (thrown) {
      ruling.verdicts.push({ policy, action: "deny", reason: `The policy failed. ${messageOf(thrown)}` });
      break;
    }
  }
  if (ruling.verdicts.length === 0) return { input };
  node.record({ type: "node.gated", path: node.path, ...ruling });
  return obey(node, ruling, input);
}

async function obey(
  node: ToolNode,
  ruling: Pick<EventOf<"node.gated">, "verdicts" | "input" | "output">,
  validated: Json,
): Promise<Passage> {
  const tool = node.spec.task.name;
  const { verdicts, input = validated, output = null } = ruling;
  const last = verdicts.at(-1) as RecordedVerdict;
  if (last.action === "deny")
    throw new PtcError("policy_denied", `The policy ${last.policy} denied "${tool}": ${last.reason}`);
  if (last.action === "skip") return { output, reason: last.reason };
  const reasons = verdicts.filter(({ action }) => action === "ask").map(({ reason }) => reason);
  if (reasons.length > 0 && !node.progress?.hasAttempted) {
    const show = encode({ tool, input: decode(input) }, `The input of "${node.path}"`, node.exec.host.limits);
    const answer = await obtainAnswer(node, { title: reasons.join("; ") || `Allow "${tool}"?`, show });
    if (answer.status !== "approved")
      throw new PtcError("approval_rejected", `"${tool}" was not allowed. ${reasonFor(answer)}`);
  }
  return { input };
}
