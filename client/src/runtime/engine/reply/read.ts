// One reader for every provider. Every part of a reply ends up in a field, in a role's notes or set aside, and where a
// part has two readings that is a fault, which the model or a person is asked about.

import type { Plan, PlanRole } from "#compiler";
import { rememberByKey } from "#language";
import { asksForJson, type Brief } from "../brief.ts";
import type { Draft, SetAside } from "../events.ts";
import { cutAccount, withAccounts } from "./account.ts";
import { statesNothing } from "./cells.ts";
import { envelopeOf } from "./envelope.ts";
import type { Fault } from "./faults.ts";
import { parseJson } from "./json.ts";
import type { Part, Setting } from "./part.ts";
import { partsInEnvelope, partsInText } from "./parts.ts";
import { askedTags, splitReasoning } from "./reasoning.ts";
import { hasHeading, upToLastRole } from "./sections.ts";
import { type Signal, signalIn } from "./signal.ts";
import { withoutSignOff } from "./small-talk.ts";
import { faultsOf } from "./validate.ts";

/** A block of any kind but the two that hold what the role received. */
const OWN_BLOCK = /^<data kind="(?!input"|handoff")\w+" name="[^"]*">([\s\S]*)$/;

export type ParsedReply = Signal | { kind: "result"; drafts: Draft[]; faults: Fault[] };

/** `sentApart` is the reasoning that a service sent beside the reply. */
export function readReply(reply: string, brief: Brief, sentApart?: string): ParsedReply {
  const { cast, plan } = brief;
  const { text: said, reasoning } = splitReasoning(
    reply.replace(/\r\n?/g, "\n").replace(/^\ufeff/, ""),
    askedTags(plan),
    (before, after) => upToLastRole(before, after, plan, cast),
  );
  const { text: whole, entries, unread } = cutAccount(unwrapped(said, brief), asksForJson(brief));
  const { text, talk } = withoutSignOff(whole.trim());
  const expectsText = cast.length === 1 && brief.role.handoff.length === 0;
  // A role that hands on its text may well have been told to write JSON, and so may a role under a heading.
  const isOwnJson = expectsText
    ? brief.mode === "chain" || !/^(?:```\w*\s*)?\{/.test(text)
    : cast.length > 1 && hasHeading(text, plan, brief.role);
  const envelope = isOwnJson ? undefined : envelopeOf(text, brief);

  // A copy of the request also holds its sample question, which nobody is asking.
  const isEcho = expectsText && !brief.isChat && opensAsRequest(text, askedTags(plan));
  const signal = isEcho ? undefined : signalIn(text, envelope);
  if (signal && (signal.kind === "question" || brief.returnsTo)) return signal;

  const setting = settingFor(plan, asksForJson(brief) ? "lists" : "anything");
  const parts = envelope ? partsInEnvelope(envelope, brief, setting) : partsInText(text, brief, setting);
  const thoughts = [sentApart?.trim() ?? "", ...reasoning].filter(Boolean);
  parts[0]?.setAside.unshift(...thoughts.map((thought): SetAside => ({ kind: "reasoning", text: thought })));
  if (unread.length > 0) parts.at(-1)?.setAside.push({ kind: "reasoning", text: unread.join("\n") });
  parts.at(-1)?.setAside.push(...talk.map((remark): SetAside => ({ kind: "small-talk", text: remark })));

  const faults = cast.flatMap((role, index) => faultsIn(parts[index] as Part, role));
  // A role that asks to send work back when it may not has given no result, which is a fault.
  if (signal && expectsText) faults.push({ role: brief.role.name, kind: "no-text" });
  if (isEcho) faults.push({ role: brief.role.name, kind: "echo" });
  const drafts = cast.map((role, index) => draftOf(parts[index] as Part, role));
  return { kind: "result", drafts: withAccounts(drafts, entries), faults };
}

const hasDecimalComma = rememberByKey((language) => new Intl.NumberFormat(language).format(0.5).includes(","));

export function settingFor(plan: Plan, unlabelled: Setting["unlabelled"]): Setting {
  return { hasDecimalComma: hasDecimalComma(plan.language), askedTags: askedTags(plan), unlabelled };
}

/** A model may put all its roles in one fence, write its JSON as a JSON string, or dress its result as our data. */
function unwrapped(text: string, brief: Brief): string {
  const inner = text.startsWith('"{') && asksForJson(brief) ? parseJson(text) : undefined;
  if (typeof inner === "string") return inner;
  const dressed = OWN_BLOCK.exec(text)?.[1]?.replace(/<\/data>\s*$/, "");
  if (dressed !== undefined && !/<\/?data\b/.test(dressed)) return dressed;
  const fenced = /^```\w*\n((?:(?!```)[\s\S])*)```$/.exec(text)?.[1];
  return fenced && brief.cast.length > 1 && hasHeading(fenced, brief.plan, brief.role) ? fenced : text;
}

/** A small model may go on writing the request in place of answering it. */
function opensAsRequest(text: string, asked: string[]): boolean {
  return /^<data kind="\w+" name=/.test(text) || (text.startsWith("<background>") && !asked.includes("background"));
}

function faultsIn({ handoff, faults }: Part, role: PlanRole): Fault[] {
  // What a reply that breaks off is missing says nothing more, and a field with two readings is not also of the wrong type.
  if (faults.some(({ kind }) => kind === "cut-off" || kind === "broken-json") && handoff.records.length === 0)
    return faults;
  const hasVersions = faults.some(({ kind }) => kind === "two-versions");
  const isExplained = ({ kind, field, record }: Fault): boolean =>
    (hasVersions && kind === "many-records") ||
    (field !== undefined && faults.some((other) => other.field === field && other.record === record));
  const empty = handoff.records.flatMap((cells, record): Fault[] =>
    role.handoff.length > 0 && role.handoff.every((field) => statesNothing(field, cells[field.name]))
      ? [{ role: role.name, kind: "nothing-stated", record }]
      : [],
  );
  const invalid = faultsOf(role, handoff).filter(
    (fault) => !isExplained(fault) && !empty.some(({ record }) => record === fault.record),
  );
  return [...faults, ...invalid, ...empty];
}

function draftOf({ handoff, summary, notes, setAside }: Part, role: PlanRole): Draft {
  return {
    role: role.name,
    handoff,
    summary,
    ...(notes.length > 0 && { notes: notes.join("\n\n") }),
    ...(setAside.length > 0 && { setAside }),
  };
}
