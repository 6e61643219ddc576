// A run as Markdown, for someone who has no Rolechain.
import { t } from "@vscode/l10n";
import {
  answerOf,
  cellText,
  describeProposal,
  describeRunFinding,
  type Handoff,
  type HandoffCell,
  type RoleState,
  type RunState,
} from "#runtime";
import { roleStatusText, runStatusText, spendingTexts, timeText, toolOutcomeText } from "../../panel/wording.ts";

export function reportOf(run: RunState): string {
  const answer = answerOf(run);
  const inputs = Object.entries(run.inputs);
  const models = new Set(run.roles.flatMap((role) => role.exchanges.map(({ request }) => request.model)));
  const blocks = [
    `# ${inline(run.plan.name)}`,
    inline([runStatusText(run.status), timeText(run.startedAt), ...models, ...spendingTexts(run.roles)].join(" · ")),
    ...(answer ? [`## ${t("Answer")}`, quote(answer)] : []),
    ...(inputs.length > 0 ? [`## ${t("Inputs")}`] : []),
    ...inputs.flatMap(([name, value]) => [`**${inline(name)}**`, quote(value)]),
    ...run.roles.flatMap((role, index) => roleBlocks(role, index, role === run.roles.at(-1) && answer !== undefined)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function roleBlocks(role: RoleState, index: number, isAnswer: boolean): string[] {
  const isApproved = role.gates.some(
    ({ gate, decision }) => ["approve", "checkpoint", "verify"].includes(gate.kind) && decision?.kind === "approve",
  );
  const facts = [
    roleStatusText(role.status),
    ...spendingTexts([role]),
    role.edited && t("Edited by a person"),
    isApproved && t("Approved by a person"),
  ];
  const notes = [
    ...role.toolUses.map((use) => `${use.tool}: ${toolOutcomeText(use, role)}`),
    ...role.findings.map((finding) => `⚠ ${describeRunFinding(finding)}`),
    ...role.proposed.map((proposal) => `${t("For you to confirm")}: ${describeProposal(proposal)}`),
    ...(role.notes ? [`${t("The role's notes")}: ${role.notes}`] : []),
    ...(role.problem ? [role.problem.message] : []),
  ];
  return [
    `## ${index + 1}. ${inline(role.name)}`,
    facts.filter(Boolean).join(" · "),
    ...(role.handoff && !isAnswer ? [role.handoff.text ? quote(role.handoff.text) : table(role.handoff)] : []),
    notes.map((note) => `- ${inline(note)}`).join("\n"),
  ];
}

function table({ records }: Handoff): string {
  const fields = [...new Set(records.flatMap(Object.keys))];
  if (fields.length === 0) return "";
  const [head = [], ...rows] =
    records.length === 1
      ? [[t("Field"), t("Value")], ...fields.map((field) => [field, described(records[0]?.[field])])]
      : [fields, ...records.map((record) => fields.map((field) => described(record[field])))];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.map(inline).join(" | ")} |`).join("\n");
}

function described(cell: HandoffCell | undefined): string {
  return [cellText(cell) ?? t("not stated"), cell?.reason].filter(Boolean).join(" — ");
}

/** A preview of the report must load and link to nothing, so HTML, links and images are escaped. */
function inert(text: string): string {
  return text.replace(/[\\<[|]/g, "\\$&");
}

function inline(text: string): string {
  return inert(text).replace(/[\r\n]+/g, " ");
}

function quote(text: string): string {
  return (
    text &&
    inert(text)
      .split(/\r\n?|\n/)
      .map((line) => `> ${line}`.trimEnd())
      .join("\n")
  );
}
