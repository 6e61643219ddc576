// Gives each role of a reply its part, whether the reply is one JSON object or a text with headings.
import type { PlanRole } from "#compiler";
import { nameKey } from "#language";
import { asksForJson, type Brief } from "../brief.ts";
import { handoffText } from "../prompt/data.ts";
import { wordsFor } from "../prompt/words.ts";
import { type Envelope, partIn, startsAsEnvelope, versionFaults } from "./envelope.ts";
import { isObject } from "./json.ts";
import { memberText } from "./json-records.ts";
import { jsonSpans, jsonText } from "./json-spans.ts";
import { paragraphsOf, RULE } from "./markup.ts";
import { type Part, readFields, type Setting } from "./part.ts";
import { splitReasoning } from "./reasoning.ts";
import type { Piece } from "./scan.ts";
import { secondPassAt, sectionsOf, splitAtLaterRole } from "./sections.ts";
import { isSmallTalk } from "./small-talk.ts";
import { readText, textInJson } from "./text-part.ts";
import { cueOf } from "./versions.ts";

export function partsInEnvelope(envelope: Envelope, brief: Brief, setting: Setting): Part[] {
  const { members, span, before, after, flaw } = envelope;
  const asked = wordsFor(brief.plan).schema;
  const given = brief.cast.map((role) => partIn(members, role, brief));
  // A chat may give the fields as JSON, and go on with the answer in prose.
  const absent = brief.cast.filter((_, index) => index > 0 && given[index]?.value === undefined);
  const inProse = absent.length > 0 ? partsInSections(after, { ...brief, cast: absent }, setting) : [];
  const around = [before, absent.length > 0 ? "" : after] as const;

  const parts = brief.cast.map((role, index): Part => {
    const { value } = given[index] ?? {};
    if (absent.includes(role)) return inProse[absent.indexOf(role)] as Part;
    const [lead, rest] = index === 0 ? around : ["", ""];
    if (role.handoff.length === 0) return withRemarks(readPart(textInJson(value), role, setting), `${lead}\n\n${rest}`);
    const { summary, ...result } = isObject(value) && "handoff" in value ? value : { summary: undefined };
    const own = summary === undefined ? value : result;
    const piece: Piece = typeof own === "string" ? own : { ...span, source: jsonText(own), value: own, comments: [] };
    return { ...readFields([lead, piece, rest], role, setting), summary: ownWords(summary, asked.summary) };
  });
  for (const [index, role] of brief.cast.entries()) parts[index]?.faults.push(...versionFaults(envelope, role, brief));

  const used = new Set(["outcome", ...given.flatMap(({ keys }) => keys)]);
  const others = Object.entries(members).filter(([key]) => !used.has(key));
  const first = parts[0] as Part;
  first.notes.push(
    ...others.flatMap(([key, value]) =>
      key === "message" ? (ownWords(value, asked.message) ?? []) : memberText(key, value),
    ),
    ...span.comments,
  );
  first.setAside.push(...envelope.setAside);
  if (flaw && first.faults.length === 0) first.faults.push({ role: brief.role.name, kind: flaw });
  return parts;
}

/** A small model may give the schema's description of a member, or its start, in place of a value. */
function ownWords(value: unknown, description: string): string | undefined {
  const text = jsonText(value);
  return nameKey(description).startsWith(nameKey(text)) ? undefined : text;
}

export function partsInText(text: string, brief: Brief, setting: Setting): Part[] {
  const { cast, role, plan } = brief;
  const flaw = asksForJson(brief) && jsonSpans(text).find((span) => span.flaw && startsAsEnvelope(span.source))?.flaw;
  if (flaw) {
    const unread = (each: PlanRole): Part => ({
      handoff: { records: [] },
      notes: [],
      setAside: [],
      faults: [{ role: each.name, kind: flaw }],
    });
    return cast.map(unread);
  }
  if (brief.mode === "chain") {
    const { own, beyond } = splitAtLaterRole(text, plan, role);
    const part = readPart(own, role, setting);
    if (beyond) part.setAside.push({ kind: "superseded", text: beyond });
    return [part];
  }
  const again = secondPassAt(text, plan, cast);
  return again === undefined ? partsInSections(text, brief, setting) : laterPass(text, again, brief, setting);
}

function partsInSections(text: string, { plan, cast }: Brief, setting: Setting): Part[] {
  const { preface, sections } = sectionsOf(text, plan, cast);
  const parts = cast.map((role, index) => {
    const { body = "", hasHeading = false } = sections[index] ?? {};
    const part = readPart(body, role, hasHeading ? setting : { ...setting, unlabelled: "lists" });
    if (role.handoff.length === 0 || part.handoff.records.length > 0 || part.faults.length > 0) return part;
    // A chat may gather the fields of all roles in one table or one object. A field that two roles have could be either's.
    const taken = cast.flatMap((other) => (other === role ? [] : other.handoff.map(({ name }) => nameKey(name))));
    if (role.handoff.some(({ name }) => taken.includes(nameKey(name)))) return part;
    const { handoff, faults } = readFields([text], role, { ...setting, unlabelled: "nothing" });
    return { ...part, handoff, faults };
  });
  withRemarks(parts[0] as Part, preface);
  return parts;
}

/** A reply that plays all its roles twice. The later pass stands, but only a word of correction says so for sure. */
function laterPass(text: string, start: number, brief: Brief, setting: Setting): Part[] {
  const first = text.slice(0, start).trim();
  const lead = paragraphsOf(first).findLast((paragraph) => !RULE.test(paragraph)) ?? "";
  const [earlier, later] = [first, text.slice(start)].map((pass) => partsInSections(pass, brief, setting)) as [
    Part[],
    Part[],
  ];
  later[0]?.setAside.unshift({ kind: "superseded", text: first });
  if (cueOf([{ text: lead }]) === "correction") return later;
  const readingsAt = (index: number): string[] =>
    [earlier, later].map((parts) => handoffText((parts[index] as Part).handoff));
  const index = later.findIndex((_, at) => !readingsAt(at)[0]?.startsWith(readingsAt(at)[1] ?? ""));
  later[index]?.faults.push({ role: brief.cast[index]?.name ?? "", kind: "two-versions", readings: readingsAt(index) });
  return later;
}

function readPart(written: string, role: PlanRole, setting: Setting): Part {
  const { text, reasoning } = splitReasoning(written, setting.askedTags);
  // The indent of a first label tells which lines belong to it, so a part with no reasoning is not trimmed.
  const said = reasoning.length > 0 || role.handoff.length === 0 ? text : written;
  const part = role.handoff.length > 0 ? readFields([said], role, setting) : readText(said, role, setting);
  part.setAside.unshift(...reasoning.map((thought) => ({ kind: "reasoning" as const, text: thought })));
  return part;
}

/** Adds text that stands outside the part. */
function withRemarks(part: Part, text: string): Part {
  const paragraphs = paragraphsOf(text)
    .filter((paragraph) => !RULE.test(paragraph))
    .map((paragraph) => paragraph.trim());
  part.notes.unshift(...paragraphs.filter((paragraph) => !isSmallTalk(paragraph)));
  part.setAside.unshift(...paragraphs.filter(isSmallTalk).map((talk) => ({ kind: "small-talk" as const, text: talk })));
  return part;
}
