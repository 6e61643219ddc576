// Words for a run's state, shared by the panel, the editor and the report so that all three agree.
import { t } from "@vscode/l10n";
import type { Kept } from "#compiler";
import {
  cutShortCalls,
  type RoleState,
  type RoleStatus,
  type RunState,
  type RunStatus,
  type Source,
  spendingOf,
  type ToolUse,
  thisRound,
  type ValueFinding,
} from "#runtime";

let locale = "en";

export function setLocale(language: string): void {
  locale = language;
}

export function runStatusText(status: RunStatus): string {
  return {
    running: t("Running"),
    waiting: t("Waiting for you"),
    interrupted: t("Interrupted"),
    completed: t("Done"),
    failed: t("Failed"),
    cancelled: t("Stopped"),
  }[status];
}

export function roleStatusText(status: RoleStatus): string {
  return {
    pending: t("Not started"),
    running: t("Running"),
    waiting: t("Waiting for you"),
    done: t("Done"),
    failed: t("Failed"),
    rejected: t("Rejected"),
    stopped: t("Stopped"),
  }[status];
}

export function toolOutcomeText(use: ToolUse, role: RoleState): string {
  const { outcome } = use;
  if (!outcome)
    return cutShortCalls(role).includes(use) ? t("Cut short. It may have taken effect.") : t("No result yet");
  return { done: t("Done"), error: t("Failed"), rejected: t("Refused"), blocked: t("Blocked") }[outcome];
}

function unit(amount: number, name: string, maximumFractionDigits = 0): string {
  return amount.toLocaleString(locale, { style: "unit", unit: name, unitDisplay: "narrow", maximumFractionDigits });
}

export function durationText(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return unit(Math.max(ms / 1000, 0.1), "second", seconds < 10 ? 1 : 0);
  const minutes = unit(Math.floor(seconds / 60) % 60, "minute");
  if (seconds >= 3600) return `${unit(Math.floor(seconds / 3600), "hour")} ${minutes}`;
  return seconds % 60 === 0 ? minutes : `${minutes} ${unit(seconds % 60, "second")}`;
}

export function tokensText(tokens: number, isEstimate: boolean | undefined): string {
  return t("{0} tokens", `${isEstimate ? "≈" : ""}${tokens.toLocaleString(locale)}`);
}

export function countText(count: number): string {
  return count.toLocaleString(locale);
}

export function warningsText(count: number): string {
  return count === 1 ? t("1 warning") : t("{0} warnings", count);
}

export function costText(usd: number): string {
  const digits = usd < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return usd.toLocaleString(locale, { style: "currency", currency: "USD", ...digits });
}

export function timeText(iso: string): string {
  return new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** Time, tokens and cost, each where it is known. A pasted reply has none of them. */
export function spendingTexts(roles: RoleState[]): string[] {
  const { input, output, estimated, usd } = spendingOf(roles);
  if (input + output === 0) return [];
  const elapsed = roles.reduce((total, role) => total + role.elapsedMs, 0);
  return [durationText(elapsed), tokensText(input + output, estimated), ...(usd === undefined ? [] : [costText(usd)])];
}

/** What a person last did about the role's result. */
export function decisionText(role: RoleState): string | undefined {
  const decided = thisRound(role, role.gates);
  const edit = decided.findLast(({ decision }) => decision?.kind === "edit")?.decision;
  if (role.edited) return edit?.kind === "edit" && edit.isRestore ? t("Put back by you") : t("Edited by you");
  const isAccepted = decided.some(
    ({ gate, decision }) => (gate.kind === "checkpoint" || gate.kind === "verify") && decision?.kind === "approve",
  );
  return isAccepted ? t("Accepted by you") : undefined;
}

/** An input's name, or a role with its row and field. */
export function placeText({ roles }: RunState, place: Source): string {
  if ("input" in place) return place.input;
  const { role, field, record, aside } = place;
  const hasRows = (roles.find(({ name }) => name === role)?.handoff?.records.length ?? 0) > 1;
  const row = hasRows && record !== undefined && t("Row {0}", record + 1);
  return [role, row, aside === "notes" ? t("The role's notes") : field].filter(Boolean).join(" › ");
}

export function keptName(value: Kept): string {
  return "input" in value ? value.input : value.field;
}

export function isSameKept(a: Kept, b: Kept): boolean {
  return "input" in a ? "input" in b && a.input === b.input : "role" in b && a.role === b.role && a.field === b.field;
}

/** Spells out the characters that could hide or reorder what a person agrees to. Joiners are left, for emoji and Persian. */
export function withHiddenShown(text: string): string {
  const hidden = /(?![\n\r\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu;
  return text.replace(hidden, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** The input or the field that a finding's value came from. A role's free text is neither. */
export function keptOf(finding: ValueFinding | undefined): Kept | undefined {
  const source = finding?.source;
  if (!source || "input" in source) return source;
  return source.field === undefined ? undefined : { role: source.role, field: source.field };
}
