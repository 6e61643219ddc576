// One reader for every provider: a model that ignores the schema, an agent and a chat are parsed with the same tolerance.
import type { PlanRole } from "#compiler";
import { asksForJson, type Brief, roleKey } from "../brief.ts";
import type { Draft } from "../events.ts";
import { cutAccount, withAccounts } from "./account.ts";
import { isObject, jsonIn } from "./json.ts";
import { handoffInJson, handoffInText } from "./records.ts";
import { isHeadingOf, sectionsOf } from "./sections.ts";
import { type Fault, faultsOf } from "./validate.ts";

export type ParsedReply =
  { kind: "question" | "send-back"; text: string } | { kind: "result"; drafts: Draft[]; faults: Fault[] };

const SIGNAL = /^[`*\s]*<(ask-person|send-back)>([\s\S]+)<\/\1>[`*.\s]*$/;

export function readReply(reply: string, brief: Brief): ParsedReply {
  const { text, entries } = cutAccount(withoutThinking(reply), asksForJson(brief));
  const expectsText = brief.cast.length === 1 && brief.role.handoff.length === 0;
  // A role that hands on its text may well have been told to write JSON.
  const envelope = expectsText && brief.mode === "chain" ? undefined : jsonIn(text).findLast(isObject);

  const signal = signalIn(text, envelope);
  if (signal && (signal.kind === "question" || brief.returnsTo)) return signal;

  const drafts = brief.mode === "single" ? draftsOfCast(text, envelope, brief) : [draftOf(brief.role, text, envelope)];
  const faults = brief.cast.flatMap((role, index) => faultsOf(role, drafts[index]?.handoff ?? { records: [] }));
  // A role that asks to send work back when it may not has given no result, which is a fault.
  if (signal && expectsText) faults.push({ role: brief.role.name, kind: "no-text" });
  return { kind: "result", drafts: withAccounts(drafts, entries), faults };
}

/** Some local models put their thinking before the reply. */
export function withoutThinking(text: string): string {
  return text.replace(/^\s*<think>[\s\S]*?<\/think>/, "").trim();
}

function signalIn(
  text: string,
  envelope?: Record<string, unknown>,
): Extract<ParsedReply, { text: string }> | undefined {
  const [, tag, tagged] = SIGNAL.exec(text) ?? [];
  const word = tag ?? String(envelope?.outcome).toLowerCase();
  const message = tagged ?? (envelope?.message || envelope?.summary);
  if (typeof message !== "string" || !message.trim()) return undefined;
  if (word === "ask-person" || word === "question") return { kind: "question", text: message.trim() };
  return word === "send-back" || word === "send_back" ? { kind: "send-back", text: message.trim() } : undefined;
}

function draftsOfCast(text: string, envelope: Record<string, unknown> | undefined, { plan, cast }: Brief): Draft[] {
  const parts = cast.map((role) => {
    const isOwn = (key: string): boolean =>
      key === roleKey(plan, role) || isHeadingOf(key.replaceAll("_", " "), plan, role);
    return Object.entries(envelope ?? {}).find(([key]) => isOwn(key))?.[1];
  });
  const sections = sectionsOf(text, plan, cast);
  const isAllJson = /^(?:```\w*\s*)?\{/.test(text) && /\}\s*(?:```)?$/.test(text) && cast.length > 1 && envelope;
  return cast.map((role, index) => {
    const part = parts[index];
    if (part !== undefined) return { role: role.name, handoff: handoffInJson(part, role), summary: summaryOf(part) };
    const draft = draftOf(role, sections[index] ?? "");
    if (role.handoff.length === 0) return isAllJson ? { ...draft, handoff: { records: [], text: "" } } : draft;
    // A chat may gather the fields of all roles in one table or one object.
    return draft.handoff.records.length > 0 ? draft : { ...draft, handoff: handoffInText(text, role) };
  });
}

function draftOf(role: PlanRole, text: string, envelope?: Record<string, unknown>): Draft {
  if (role.handoff.length === 0) return { role: role.name, handoff: handoffInText(text, role) };
  if (envelope && "handoff" in envelope) {
    return { role: role.name, handoff: handoffInJson(envelope, role), summary: summaryOf(envelope) };
  }
  return { role: role.name, handoff: handoffInText(text, role), summary: text || undefined };
}

function summaryOf(part: unknown): string | undefined {
  return isObject(part) && typeof part.summary === "string" ? part.summary : undefined;
}
