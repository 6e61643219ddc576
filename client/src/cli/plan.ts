import { t } from "@vscode/l10n";
import {
  type Finding,
  type Kept,
  type Plan,
  type PlanActor,
  type PlanField,
  type PlanInput,
  type PlanResult,
  type PlanRole,
  plan as planFile,
} from "#compiler";
import {
  readSource,
  readStandardInput,
  requireSound,
  shownPath,
  sourcePath,
  styled,
  UsageError,
  Workspace,
} from "#host";
import { EXIT } from "./exit.ts";
import { printFindings } from "./report/text.ts";
import { print, printJson, printNote } from "./terminal.ts";

export async function planCommand(path: string, options: { format: "text" | "json" }): Promise<void> {
  const { plan, blockers, hostNeed, text } = await readPlan(path);
  if (options.format === "json") printJson({ ...publicPart(plan), blockers, hostNeed });
  else printPlan(plan, hostNeed);
  if (blockers.length === 0) return;
  process.exitCode = EXIT.failed;
  if (options.format === "json") return;
  printNote();
  await printBlockers(blockers, text);
}

/** The very plan that `plan` shows. When there is none that may run, says why and sets the exit code. */
export async function runnablePlan(path: string): Promise<Plan | undefined> {
  const { plan, blockers, hostNeed, text } = await readPlan(path);
  if (hostNeed) throw new UsageError(notRunHere(hostNeed));
  if (blockers.length === 0) return plan;
  process.exitCode = EXIT.failed;
  await printBlockers(blockers, text);
  return undefined;
}

async function readPlan(path: string): Promise<PlanResult & { text: string }> {
  const file = path === "-" ? await readStandardInput(sourcePath("stdin")) : readSource(path);
  const workspace = new Workspace();
  requireSound([workspace.configAbove(file.path)]);
  const { plan, blockers, hostNeed } = planFile(file, workspace.surroundingsOf(file.path));
  return {
    plan,
    hostNeed,
    blockers: blockers.map((finding) => ({ ...finding, file: shownPath(finding.file) })),
    text: file.text,
  };
}

async function printBlockers(blockers: Finding[], text: string): Promise<void> {
  printNote(t("This chain cannot run until these faults are mended:"));
  await printFindings(process.stderr, [{ findings: blockers, text }]);
}

/** Scripts rely on these keys, so the rest of a plan stays free to change. */
function publicPart({ name, inputs, roles }: Plan): object {
  return {
    name,
    inputs: inputs.map(({ name, type, description, default: value }) => ({ name, type, description, default: value })),
    roles: roles.map(({ name, line, handoff, actors, isParallel }) => ({
      name,
      line,
      actors: actors?.map((actor) => ({ ...actor, file: actor.file && shownPath(actor.file) })),
      parallel: isParallel,
      handoff: handoff.map(({ name, type, choices }) => ({ name, type, choices })),
    })),
  };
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
