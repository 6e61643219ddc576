// The JSON object that a service is asked for, which holds the part of each role, a summary, and an outcome.
import type { PlanRole } from "#compiler";
import { type Brief, roleKey } from "../brief.ts";
import type { SetAside } from "../events.ts";
import type { Fault } from "./faults.ts";
import { isObject } from "./json.ts";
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
  const spans = jsonSpans(text);
  const found = spans.filter(({ value }) => isObject(value) && isEnvelope(value, brief));
  const leadOf = (span: JsonSpan): string => unfenced(text.slice(spans[spans.indexOf(span) - 1]?.end ?? 0, span.start));
  const cues = found.map((span) => cueOf(paragraphsOf(leadOf(span)).map((lead) => ({ text: lead.trim() }))));
  const meant = found.filter((_, at) => cues[at] !== "example");
  const candidates = meant.slice(
    Math.max(
      0,
      meant.findLastIndex((span) => cues[found.indexOf(span)] === "correction"),
    ),
  );
  const span = candidates[0] ?? found[0];
  if (!span) return undefined;

  const others = found.filter((other) => other !== span);
  const without = (from: number, to: number): string => {
    const cuts = others.filter(({ start }) => start >= from && start < to);
    const stretches = [...cuts, { start: to }].map(({ start }, at) => text.slice(cuts[at - 1]?.end ?? from, start));
    return stretches
      .map((stretch, at) => unfenced(stretch, from > 0 || at > 0, to < text.length || at < cuts.length))
      .join("\n\n");
  };
  const members = span.value as Members;
  const differs = (other: Members): boolean =>
    brief.cast.some((role) => resultText(other, role, brief) !== resultText(members, role, brief));
  return {
    span,
    members,
    before: without(0, span.start),
    after: without(span.end, text.length),
    setAside: others.map(({ source }) => ({ kind: "superseded", text: source })),
    rival: candidates.map(({ value }) => value as Members).find(differs),
    flaw: spans.find(({ flaw, source }) => flaw && startsAsEnvelope(source))?.flaw,
  };
}

/** Whether JSON that cannot be read was meant to be the envelope. */
export function startsAsEnvelope(source: string): boolean {
  return /^\{\s*["']?(?:summary|handoff|role_\d+|answer|outcome)["']?\s*:/.test(source);
}

/** What the envelope holds for a role. With no part under the role's name, that is the members named like its fields. */
export function partIn(members: Members, role: PlanRole, brief: Brief): { keys: string[]; value: unknown } {
  const key = Object.keys(members).find((name) => isKeyOf(name, role, brief));
  if (key !== undefined) return { keys: [key], value: members[key] };
  const isOwn = (name: string): boolean =>
    role === brief.role && "handoff" in members
      ? name === "handoff" || name === "summary"
      : fieldFor(name, role.handoff) !== undefined;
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
function unfenced(text: string, followsJson = true, precedesJson = true): string {
  const lines = text.trim().split("\n");
  if (followsJson && FENCE.test(lines[0] ?? "")) lines.shift();
  if (precedesJson && FENCE.test(lines.at(-1) ?? "")) lines.pop();
  return lines.join("\n").trim();
}
