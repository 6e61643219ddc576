// The parts of a run, as lines of text for a terminal or an MCP client's form.
import { t } from "@vscode/l10n";
import { type Piece, styled } from "#host";
import { describeProposals } from "../checkpoint/describe.ts";
import type { Decision, Gate } from "../engine/gates.ts";
import { cellText, type Handoff } from "../engine/handoff.ts";
import {
  cutShortCalls,
  type RoleState,
  type RunState,
  type Spending,
  spendingOf,
  type ToolUse,
} from "../engine/state.ts";
import { describeGate, describeRunFinding } from "../engine/wording.ts";

const LONGEST_ARGUMENTS = 100;
const LONGEST_ASIDE = 100;
const MOST_ORDERS = 5;
const LONGEST_ORDER = 300;

export type Line = Piece[];

export function indented(text: string, indent = "  "): string {
  return text.replace(/^(?=.)/gm, indent);
}

/** The parts that are there, with commas between them. */
export function listed(...parts: (string | 0 | false | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

export function roleAt({ roles }: RunState, gate: Gate): RoleState {
  return roles.find(({ name }) => name === gate.role) as RoleState;
}

export function handoffLines({ records, text }: Handoff): Line[] {
  if (text) return [[indented(text)]];
  return records.flatMap((record, index) => [
    ...(records.length > 1 ? [[styled("dim", `  ${index + 1}.`)]] : []),
    ...Object.entries(record).map(([name, cell]): Line => {
      const value = indented(cellText(cell) ?? t("not stated"), "    ").trimStart();
      return [
        `  ${name}: `,
        styled("bold", value),
        ...(cell.reason ? [styled("dim", ` — ${indented(cell.reason, "    ").trimStart()}`)] : []),
      ];
    }),
  ]);
}

/** What a reply held beside the result. Of what was set aside only the start is shown, as reasoning runs long. */
export function remarkLines({ notes, setAside = [] }: RoleState): Line[] {
  const kinds = { reasoning: t("reasoning"), "small-talk": t("small talk"), superseded: t("replaced") };
  return [
    ...(notes ? [[styled("yellow", `  ${t("Notes:")} `), indented(notes, "    ").trimStart()]] : []),
    ...setAside.map(({ kind, text }): Line => {
      const start = shortened(text.replace(/\s+/g, " "), LONGEST_ASIDE);
      return [styled("dim", `  ${t("Set aside ({0}): {1}", kinds[kind], start)}`)];
    }),
  ];
}

function shortened(text: string, longest: number): string {
  const letters = [...text];
  return letters.length > longest ? `${letters.slice(0, longest).join("")}…` : text;
}

export function findingLines({ findings, proposed }: RoleState): Line[] {
  const lines = findings.map(
    (finding): Line => [styled(finding.holds ? "red" : "yellow", `  ! ${finding.kind}: `), describeRunFinding(finding)],
  );
  const toConfirm = describeProposals(proposed).map((text): Line => [styled("dim", `  ? ${t("to confirm")}: ${text}`)]);
  return [...lines, ...toConfirm];
}

/** What a role has passed on, or holds for a person to judge. */
export function resultLines(role: RoleState): Line[] {
  return [...(role.handoff ? handoffLines(role.handoff) : []), ...remarkLines(role), ...findingLines(role)];
}

/** All that a person needs in order to decide, but for the message of a `paste` gate, which is theirs to copy. */
export function gateLines(gate: Gate, role: RoleState): Line[] {
  const heading: Line = [styled("yellow", `? ${gate.role}: `), describeGate(gate)];
  switch (gate.kind) {
    case "question":
      return [heading, [indented(gate.question)]];
    case "consent":
      return [heading, [indented(gate.consent.detail)]];
    case "tool":
      return [heading, [indented(JSON.stringify(gate.input, null, 2) ?? "")], ...orderLines(role)];
    case "paste":
      return [heading];
    default:
      return [heading, ...resultLines(role)];
  }
}

export function toolLine({ tool, input, outcome }: Pick<ToolUse, "tool" | "input" | "outcome">): Line {
  const outcomes = { done: t("done"), error: t("gave an error"), rejected: t("rejected"), blocked: t("blocked") };
  const brief = shortened(JSON.stringify(input) ?? "", LONGEST_ARGUMENTS);
  return [styled("dim", `  ${tool} ${brief}: ${outcome ? outcomes[outcome] : t("no result")}`)];
}

export function cutShortLines({ roles }: RunState): string[] {
  return roles.flatMap((role) =>
    cutShortCalls(role).map(
      ({ tool }) => `${role.name}: ${t("A call to {0} was cut short, and may have taken effect.", tool)}`,
    ),
  );
}

export function decisionLabels(gate: Gate): Record<Decision["kind"], string> {
  const isDoubted = gate.kind === "checkpoint" || gate.kind === "verify";
  return {
    approve: gate.kind === "question" ? t("go on without it") : isDoubted ? t("accept it as it is") : t("approve"),
    restore: t("put back {0}", (gate.kind === "checkpoint" && gate.restores?.join(", ")) || ""),
    retry: t("ask the role again"),
    edit: t("edit"),
    answer: t("answer"),
    reject: gate.kind === "tool" ? t("refuse this call") : t("reject"),
    end: t("end the run"),
  };
}

export function spendingText({ input, output, cacheRead, estimated, usd }: Spending): string {
  const tokens = estimated
    ? t("tokens: about {0} in, {1} out", input, output)
    : t("tokens: {0} in, {1} out", input, output);
  return listed(tokens, cacheRead && t("from the cache: {0}", cacheRead), usd !== undefined && dollars(usd));
}

export function roleFigures(role: RoleState): string {
  if (role.carried) return t("carried over");
  const spending = spendingOf([role]);
  return listed(t("{0} s", (role.elapsedMs / 1000).toFixed(1)), spending.input > 0 && spendingText(spending));
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd < 1 ? 4 : 2)}`;
}

function orderLines({ received = [], toolUses }: RoleState): Line[] {
  const texts = [...received, ...toolUses.flatMap(({ result }) => result ?? [])];
  const orders = texts.flatMap(({ text, orders }) => orders.map(({ start, end }) => text.slice(start, end)));
  return orders
    .slice(0, MOST_ORDERS)
    .map((order) => [
      styled("red", "  ! "),
      t('The role has read text that looks like an order: "{0}"', order.slice(0, LONGEST_ORDER)),
    ]);
}
