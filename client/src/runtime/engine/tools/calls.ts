// The calls that a reply asks for, one a step. Only `run` reaches a server.
import { t } from "@vscode/l10n";
import type { ToolOutcome } from "../events.ts";
import type { Consent, ToolGateReason } from "../gates.ts";
import type { Message, ToolCall, ToolResult } from "../model.ts";
import { marked } from "../orders.ts";
import { RunError } from "../problem.ts";
import { dataBlock } from "../prompt/data.ts";
import { continued } from "../prompt/request.ts";
import { wordsFor } from "../prompt/words.ts";
import { type Answered, discard, send } from "../send.ts";
import { askPerson, type Turn } from "../session.ts";
import { type ToolUse, thisRound } from "../state.ts";
import { markedArguments, readArguments } from "./arguments.ts";
import { type OfferedTool, offeredTools } from "./offer.ts";

/** For one role in one round. */
const MOST_CALLS = 20;
const LONGEST_RESULT = 50_000;

interface Call {
  call: string;
  tool: string;
  input: unknown;
}

export async function useTools(turn: Turn, { request, reply }: Answered): Promise<void> {
  const { session, role } = turn;
  if (request.toolsClosed || !reply.toolCalls?.length) {
    const message = t(
      "The model went on calling tools when it had to finish. Resume to try again, or narrow the role's task.",
    );
    return discard(turn, new RunError("tool", message));
  }
  const results: ToolResult[] = [];
  for (const [index, call] of reply.toolCalls.entries()) {
    // Some services give every call the same id, so a call is known by its place.
    const place = `${role.exchanges.length}.${index + 1}`;
    const use = role.toolUses.findLast((other) => other.call === place);
    if (!use?.result) return attempt(turn, call, place, use);
    const text = use.result.untrusted
      ? dataBlock(use.tool, use.result.text, { kind: "tool-result", untrusted: true })
      : use.result.text;
    results.push({ id: call.id, text, isError: use.outcome !== "done" });
  }
  const closing: Message[] = isSpent(turn) ? [{ from: "user", text: wordsFor(session.state.plan).toolsClosed }] : [];
  const prompt = continued(request, reply, { from: "tools", results }, ...closing);
  await send(turn, "tools", isSpent(turn) ? { ...prompt, toolsClosed: true } : prompt);
}

async function attempt(turn: Turn, asked: ToolCall, place: string, unfinished?: ToolUse): Promise<void> {
  const { session } = turn;
  const { name, json } = asked;
  // What a person approves is read from the very text that is sent, since a run file could make the two differ.
  const { input } = json === undefined ? asked : readArguments(json);
  const words = wordsFor(session.state.plan);
  const tool = (await offeredTools(turn)).find(({ offer }) => offer.name === name);
  const call = { call: place, tool: tool?.title ?? name, input };
  if (!tool || isSpent(turn)) return finish(turn, call, "blocked", tool ? words.toolsClosed : words.toolBlocked);

  const hold = unfinished ? { reason: "interrupted" as const, consent: undefined } : holdOn(turn, tool);
  if (hold) {
    const decision = askPerson(turn, { kind: "tool", ...call, ...hold });
    if (!decision) return;
    if (decision.kind !== "approve") {
      return finish(turn, call, "rejected", unfinished ? words.toolNotRepeated : words.toolRejected);
    }
    if (decision.always && hold.consent) await session.services.consents.grant(hold.consent);
  }
  await run(turn, tool, call, markedArguments(asked));
}

/** Why the call must wait for a person, if it must. */
function holdOn({ session, role }: Turn, tool: OfferedTool): { reason: ToolGateReason; consent?: Consent } | undefined {
  if (tool.permission !== "allow") return { reason: "ask" };
  const consentTo = (kind: "tool" | "waiver"): Consent => ({
    kind,
    name: tool.title,
    detail: tool.server.detail,
    fingerprint: JSON.stringify([kind, tool.server.fingerprint, session.state.plan.file, role.name, tool.name]),
  });
  const { consents } = session.services;
  if (consents.has(consentTo("waiver"))) return undefined;
  if (role.untrusted) return { reason: "untrusted", consent: consentTo("waiver") };
  return consents.has(consentTo("tool")) ? undefined : { reason: "not-agreed", consent: consentTo("tool") };
}

async function run(turn: Turn, tool: OfferedTool, call: Call, sent: unknown): Promise<void> {
  const { session, role } = turn;
  const toolbox = await session.services.toolbox();
  session.signal.throwIfAborted();
  session.record({ type: "tool-started", role: role.name, ...call });
  await session.flush();
  const { text, isError } = await toolbox.call(tool.server.name, tool.name, sent, session.signal);
  const isLong = text.length > LONGEST_RESULT;
  // A cut must not leave half of a surrogate pair, which services refuse.
  const head = text.slice(0, LONGEST_RESULT).replace(/\p{Surrogate}$/u, "");
  finish(turn, call, isError ? "error" : "done", isLong ? `${head}\n${wordsFor(session.state.plan).toolCut}` : text);
}

function finish({ session, role }: Turn, call: Call, outcome: ToolOutcome, text: string): void {
  const result = marked(text, outcome === "done" || outcome === "error");
  session.record({ type: "tool-finished", role: role.name, ...call, outcome, result });
}

function isSpent({ role }: Turn): boolean {
  return thisRound(role, role.toolUses).filter(({ outcome }) => outcome).length >= MOST_CALLS;
}
