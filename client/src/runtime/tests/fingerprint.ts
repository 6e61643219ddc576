// What a request means, as short digests of what the author and the case put into it. Rolechain's own wording around
// those parts is left out, so that a recording outlives an upgrade, and so is all that depends on the machine.
import { createHash } from "node:crypto";
import { t } from "@vscode/l10n";
import type { Kept, Plan, PlanRole, Template } from "#compiler";
import { briefFor, isLast } from "../engine/brief.ts";
import type { RoleState, RunState } from "../engine/state.ts";

/** A digest for each part, under a key such as `input complaint`. */
export type Fingerprint = Record<string, string>;

/** How a request differs from the recorded one, and the role whose request that is. */
export interface Difference {
  role: string;
  message: string;
}

/** Of the request that the role is sending now. */
export function fingerprintOf(run: RunState, role: RoleState): Fingerprint {
  const { plan, inputs } = run;
  const spec = plan.roles[run.roles.indexOf(role)] as PlanRole;
  const { cast } = briefFor(run, spec);
  const received = role.received ?? [];
  const answers = received.filter(({ kind }) => kind === "answer").map(({ text }) => text);
  const judged = Array.isArray(spec.verify) ? spec.verify : [];
  const parts: [string, string][] = [
    ["shared", textOf(plan.shared)],
    ...cast.map((part): [string, string] => [`text ${part.name}`, textOf(part.section)]),
    ...cast.map((part): [string, string] => [`settings ${part.name}`, settingsOf(plan, part)]),
    ...plan.inputs
      .filter(({ name }) => (spec.receives.inputs.includes(name) || judged.includes(name)) && inputs[name])
      .map(({ name }): [string, string] => [`input ${name}`, inputs[name] ?? ""]),
    ...received
      .filter(({ kind, name }) => (kind === "handoff" || kind === "remarks") && name !== role.name)
      .map(({ name }): [string, string] => [`result ${name}`, lastReplyOf(run, name)]),
  ];
  if (answers.length > 0) parts.push(["answers", answers.join("\n")]);
  return Object.fromEntries(parts.map(([key, text]) => [key, digest(text)]));
}

export function differenceOf(role: string, recorded: Fingerprint, now: Fingerprint): Difference | undefined {
  const keys = [...new Set([...Object.keys(now), ...Object.keys(recorded)])];
  const changed = keys.filter((key) => now[key] !== recorded[key]).map((key) => /^(\S*) ?(.*)$/s.exec(key) ?? []);
  if (changed.length === 0) return undefined;
  // One request may play several roles, and then the edit of a later role is that role's difference.
  const [[, kind, name = role] = []] = changed;
  const causes = changed.map(([, kind, name = ""]) => causeOf(kind, name));
  return { role: kind === "text" || kind === "settings" ? name : role, message: causes.join(" ") };
}

/** Line ends, spaces at the end of a line, blank lines and the way an accent is encoded do not count. */
export function digest(text: string): string {
  const lines = text.normalize("NFC").split(/\r\n?|\n/);
  const plain = lines.map((line) => line.trimEnd()).filter(Boolean);
  return createHash("sha256").update(plain.join("\n")).digest("hex").slice(0, 12);
}

function causeOf(kind: string | undefined, name: string): string {
  if (kind === "shared") return t("The text that all roles share has changed.");
  if (kind === "text") return t('The text of "{0}" has changed.', name);
  if (kind === "settings") return t('The settings of "{0}" have changed.', name);
  if (kind === "input") return t('The input "{0}" has changed.', name);
  return kind === "result"
    ? t('What it gets from "{0}" has changed.', name)
    : t("The answers to its questions have changed.");
}

function textOf(template: Template): string {
  return template
    .map((part) => (typeof part === "string" ? part : `{{${addressOf(part)}}}`))
    .join("")
    .trim();
}

/** A field goes with its role, since two roles may pass different values under one name. */
function addressOf(value: Kept): string {
  return "input" in value ? value.input : `${value.role}.${value.field}`;
}

/** Only those that a model is told of, or that choose it. A setting that is not used leaves no trace. */
function settingsOf(plan: Plan, role: PlanRole): string {
  const { effort, keep, verify, tools, returnsTo, agent, receives } = role;
  const settings = {
    mode: plan.mode,
    model: role.model ?? plan.model,
    effort,
    keep: keep.map(addressOf),
    verify,
    tools: tools.filter(({ permission }) => permission !== "block").map(({ name }) => name),
    returnsTo,
    agent,
    fields: receives.roles.flatMap(({ role, fields = [] }) => fields.map((field) => addressOf({ role, field }))),
    untrusted: plan.inputs.flatMap(({ name, untrusted }) => (untrusted && receives.inputs.includes(name) ? name : [])),
    isLast: isLast(plan, role),
  };
  const used = Object.entries(settings).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return JSON.stringify(used.map(([key, value]) => [key, Array.isArray(value) ? value.toSorted() : value]));
}

/** The reply itself, and not what was read from it, which a later Rolechain may spell otherwise. */
function lastReplyOf({ roles }: RunState, name: string): string {
  const source = roles.find((role) => role.name === name);
  const replies = source?.exchanges.filter(({ purpose, reply }) => purpose !== "verify" && reply) ?? [];
  // A recording lays JSON out over several lines.
  return replies.at(-1)?.reply?.text.replace(/\s+/g, "") ?? "";
}
