// The JSON object that a service is asked for, which holds the part of each role, a summary, and an outcome.
import type { PlanRole } from "#compiler";
import { type Brief, roleKey } from "../brief.ts";
import type { SetAside } from "../events.ts";
import type { Fault } from "./faults.ts";
import { isObject } from "./json.ts";
import { holdsRecords } from "./json-records.ts";
import { type JsonSpan, jsonSpans, jsonText, Repeated } from "./json-spans.ts";
import { fieldFor } from "./labels.ts";
import { FENCE, paragraphsOf } from "./markup.ts";
import { isHeadingOf } from "./sections.ts";
import { cueOf } from "./versions.ts";

type Members = Record<string, unknown>;

export interface Envelope {
  span: JsonSpan;
  members: Members;
  /** The text around it, without any other envelope. */
  before: string;
  after: string;
  setAside: SetAside[];
  /** Another envelope that says something else, with nothing to tell which of the two holds. */
  rival?: Members;
  /** Another one breaks off or is not valid. */
  flaw?: JsonSpan["flaw"];
}

export function envelopeOf(text: string, brief: Brief): Envelope | undefined {
  const spans = jsonSpans(text).map((span) => ({ ...span, value: unwrapped(span.value, brief) }));
  const found = spans.filter(({ value }) => isObject(value) && isEnvelope(value, brief));
  // The paragraphs before each envelope, and last those after the last one.
  const gaps = [...found, { start: text.length }].map(({ start }, at) =>
    paragraphsOf(unfenced(text.slice(found[at - 1]?.end ?? 0, start), at > 0, at < found.length)),
  );
  const cues = found.map((_, at) => found.length > 1 && cueOf((gaps[at] ?? []).map((lead) => ({ text: lead }))));
  const corrected = cues.lastIndexOf("correction");
  const candidates = found.filter((_, at) => at >= corrected && cues[at] !== "example");
  const span = candidates[0] ?? found[0];
  if (!span) return undefined;

  const leads = cues.flatMap((cue, at) => (cue === "example" || cue === "correction" ? (gaps[at]?.pop() ?? []) : []));
  const others = found.filter((other) => other !== span).map(({ source }) => source);
  const members = span.value as Members;
  const differs = (other: Members): boolean =>
    brief.cast.some((role) => resultText(other, role, brief) !== resultText(members, role, brief));
  return {
    span,
    members,
    before: gaps
      .slice(0, found.indexOf(span) + 1)
      .flat()
      .join("\n\n"),
    after: gaps
      .slice(found.indexOf(span) + 1)
      .flat()
      .join("\n\n"),
    setAside: [...leads, ...others].map((other) => ({ kind: "superseded", text: other })),
    rival: candidates.map(({ value }) => value as Members).find(differs),
    flaw: spans.find(({ flaw, source }) => flaw && startsAsEnvelope(source))?.flaw,
  };
}

/** Whether JSON that cannot be read was meant to be the envelope. */
export function startsAsEnvelope(source: string): boolean {
  return /^\{\s*["']?(?:summary|handoff|role_\d+|answer|outcome)["']?\s*:/.test(source);
}

/** What the envelope holds for a role. With no part under the role's name, that is the members that give its fields. */
export function partIn(members: Members, role: PlanRole, brief: Brief): { keys: string[]; value: unknown } {
  const key = Object.keys(members).find((name) => isKeyOf(name, role, brief));
  if (key !== undefined) return { keys: [key], value: members[key] };
  const holdsOwnRows = (name: string): boolean =>
    role === brief.role &&
    !brief.cast.some((other) => isKeyOf(name, other, brief)) &&
    holdsRecords(members[name], role.handoff);
  const isOwn = (name: string): boolean =>
    role === brief.role && "handoff" in members
      ? name === "handoff" || name === "summary"
      : fieldFor(name, role.handoff) !== undefined || holdsOwnRows(name);
  const keys = Object.keys(members).filter(isOwn);
  return { keys, value: keys.length > 0 ? Object.fromEntries(keys.map((name) => [name, members[name]])) : undefined };
}

export function versionFaults({ members, rival }: Envelope, role: PlanRole, brief: Brief): Fault[] {
  const { value } = partIn(members, role, brief);
  const own = resultText(members, role, brief);
  const readings =
    value instanceof Repeated ? value.values.map(jsonText) : [own, rival ? resultText(rival, role, brief) : own];
  return readings[0] === readings[1] ? [] : [{ role: role.name, kind: "two-versions", readings }];
}

function resultText(members: Members, role: PlanRole, brief: Brief): string {
  const { value } = partIn(members, role, brief);
  return jsonText(isObject(value) && "handoff" in value ? value.handoff : value);
}

/** A model may put the whole envelope under one key of its own, such as `result`. */
function unwrapped(value: unknown, brief: Brief): unknown {
  if (!isObject(value) || isEnvelope(value, brief)) return value;
  const [inner, another] = Object.values(value);
  return another === undefined && isObject(inner) && isEnvelope(inner, brief) ? inner : value;
}

function isEnvelope(members: Members, brief: Brief): boolean {
  const { cast, role } = brief;
  const isOwnField = (key: string): boolean => fieldFor(key, role.handoff) !== undefined;
  if ("outcome" in members && ("message" in members || "summary" in members) && !isOwnField("outcome")) return true;
  if ("handoff" in members && (!isOwnField("handoff") || "outcome" in members)) return true;
  return (
    brief.mode === "single" &&
    Object.keys(members).some((key) => !isOwnField(key) && cast.some((part) => isKeyOf(key, part, brief)))
  );
}

function isKeyOf(key: string, role: PlanRole, { plan, mode }: Brief): boolean {
  return mode === "single" && (key === roleKey(plan, role) || isHeadingOf(key.replaceAll("_", " "), plan, role));
}

/** Text between JSON values, without the ends of their fences. */
function unfenced(text: string, followsJson: boolean, precedesJson: boolean): string {
  const lines = text.trim().split("\n");
  if (followsJson && FENCE.test(lines[0] ?? "")) lines.shift();
  if (precedesJson && FENCE.test(lines.at(-1) ?? "")) lines.pop();
  return lines.join("\n").trim();
}
