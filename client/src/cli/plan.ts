import { t } from "@vscode/l10n";
import type { Finding, Kept, Plan, PlanActor, PlanField, PlanInput, PlanRole } from "#compiler";
import { readPlan, readSource, readStandardInput, shownPath, sourcePath, styled, UsageError } from "#host";
import { plan as planReport, type Source } from "#library";
import { EXIT } from "./exit.ts";
import { printFindings } from "./report/text.ts";
import { print, printJson, printNote } from "./terminal.ts";

export async function planCommand(path: string, options: { format: "text" | "json" }): Promise<void> {
  const file = await readPrompt(path);
  if (options.format === "json") {
    const report = await planReport(file);
    printJson(report);
    if (report.blockers.length > 0) process.exitCode = EXIT.failed;
    return;
  }
  const { plan, blockers, hostNeed } = readPlan(file);
  printPlan(plan, hostNeed);
  if (blockers.length === 0) return;
  printNote();
  await reportBlockers(blockers, file);
}

export async function readPrompt(path: string): Promise<Source> {
  return path === "-" ? readStandardInput(sourcePath("stdin")) : readSource(path);
}

/** The very plan that `plan` shows. When there is none that may run, says why and sets the exit code. */
export async function runnablePlan(file: Source): Promise<Plan | undefined> {
  const { plan, blockers, hostNeed } = readPlan(file);
  if (hostNeed) throw new UsageError(notRunHere(hostNeed));
  if (blockers.length === 0) return plan;
  await reportBlockers(blockers, file);
  return undefined;
}

async function reportBlockers(blockers: Finding[], { text }: Source): Promise<void> {
  process.exitCode = EXIT.failed;
  printNote(t("This chain cannot run until these faults are mended:"));
  await printFindings(process.stderr, [{ findings: blockers, text }]);
}

function notRunHere(hostNeed: string): string {
  return `${t("Rolechain does not run this file.")} ${hostNeed}`;
}

function printPlan(plan: Plan, hostNeed: string | undefined): void {
  print(styled("bold", plan.name));
  if (plan.description) print(plan.description);
  if (plan.inputs.length > 0) print("\n", styled("bold", t("Inputs:")));
  for (const input of plan.inputs) print(`  ${describeInput(input)}`);
  if (plan.keep.length > 0) print("\n", t("Must not change: {0}", plan.keep.map(nameOfKept).join(", ")));
  for (const [index, role] of plan.roles.entries()) {
    print("\n", styled("bold", `${index + 1}. ${role.name}`), " ", styled("dim", t("(line {0})", role.line)));
    const facts = hostNeed ? describeStep(role) : describeRole(role, index === plan.roles.length - 1);
    for (const fact of facts) print(`   ${fact}`);
  }
  if (hostNeed) print("\n", notRunHere(hostNeed));
}

function describeInput({ name, type, description, untrusted }: PlanInput): string {
  const traits = [type, ...(untrusted ? [t("untrusted")] : [])].join(", ");
  return `${name} (${traits})${description ? `: ${description}` : ""}`;
}

function describeRole(role: PlanRole, isLast: boolean): string[] {
  const passed = role.receives.roles.flatMap(({ role, fields }) => fields?.map((field) => `${role}.${field}`) ?? role);
  const received = [...role.receives.inputs, ...passed];
  const tools = role.tools.map(({ name, permission }) => `${name} (${permission})`);
  const facts = [
    received.length > 0 && t("Receives: {0}", received.join(", ")),
    role.model && t("Model: {0}", role.model),
    role.agent && t("Remote agent: {0}", role.agent),
    tools.length > 0 && t("Tools: {0}", tools.join(", ")),
    role.keep.length > 0 && t("Must pass on unchanged: {0}", role.keep.map(nameOfKept).join(", ")),
    role.returnsTo && t("May send the work back to: {0}", role.returnsTo),
    role.approve && t("Waits for a person's approval."),
    role.handoff.length > 0 ? t("Passes on:") : isLast ? t("Gives the final answer.") : t("Passes on its text."),
    ...role.handoff.map((field) => `  ${describeField(field)}`),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

/** What a step of another tool receives is for that tool to decide. */
function describeStep({ actors = [], isParallel, handoff }: PlanRole): string[] {
  return [
    ...(isParallel ? [t("Works beside the role before it.")] : []),
    ...actors.flatMap(describeActor),
    ...(handoff.length > 0 ? [t("Passes on:"), ...handoff.map((field) => `  ${describeField(field)}`)] : []),
  ];
}

function describeActor({ name, file, tools, returns = [] }: PlanActor): string[] {
  if (!file) return [t('No file of this project defines "{0}". It may be built in, or installed elsewhere.', name)];
  return [
    t("Defined in {0}", shownPath(file)),
    tools ? t("Tools: {0}", tools.join(", ")) : t("It has every tool."),
    ...(returns.length > 0 ? [t("Returns: {0}", returns.join(", "))] : []),
  ];
}

function describeField({ name, type, choices }: PlanField): string {
  return `${name} (${choices?.join(" / ") ?? type})`;
}

function nameOfKept(kept: Kept): string {
  return "input" in kept ? kept.input : `${kept.role}.${kept.field}`;
}
