import type { Plan } from "#compiler";
import { projectRoot } from "#host";
import { run } from "#library";
import {
  connectFromEnvironment,
  DEFAULT_MODEL,
  inputsOf,
  modelledRoles,
  type Preview,
  previewOf,
  runsAt,
  type StartOptions,
  usableTools,
} from "#runtime";
import { EXIT } from "../exit.ts";
import { readPrompt, runnablePlan } from "../plan.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { readInputs } from "./arguments.ts";
import { attend } from "./attend.ts";
import { askInput, hasTerminal, offerPaste } from "./dialogue.ts";
import type { RunFlags } from "./flags.ts";
import { previewLines } from "./preview.ts";
import { refuseTableFlags } from "./table-flags.ts";
import { checkSenderFlags, followRun, withWorkers } from "./temporal.ts";
import { asUsage } from "./usage.ts";

type Start = StartOptions & Required<Pick<RunFlags, "provider">>;

export async function runCommand(path: string, flags: RunFlags): Promise<void> {
  checkSenderFlags(flags);
  const file = await readPrompt(path);
  const plan = await runnablePlan(file);
  if (!plan) return;
  const { provider = "anthropic", model, mode } = flags;
  const { each } = flags;
  if (each !== undefined)
    return asUsage(async () => (await import("./table.ts")).runTable(plan, each, flags), provider);
  refuseTableFlags(flags);
  const root = projectRoot(plan.file);
  if (flags.temporal !== undefined) return asUsage(() => sendRun(plan, root, flags), "temporal");

  await asUsage(async () => {
    const given = { plan, inputs: await readInputs(plan, flags.input), provider, model, mode };
    const options = hasTerminal() && !flags.dryRun ? await completedAtTerminal(given, flags) : given;
    if (!options) {
      process.exitCode = EXIT.interrupted;
      return;
    }
    const defaultModel = options.provider === "anthropic" ? DEFAULT_MODEL : undefined;
    const preview = await runsAt(root, flags).preview({ ...options, defaultModel });
    showPreview(plan, preview, flags);
    if (flags.dryRun) return;
    await attend(root, flags, (hooks) =>
      run(file, { ...flags, ...hooks, provider: options.provider, inputs: options.inputs }),
    );
  }, provider);
}

async function sendRun(plan: Plan, root: string, flags: RunFlags): Promise<void> {
  const options = {
    plan,
    inputs: await readInputs(plan, flags.input),
    provider: "temporal" as const,
    mode: flags.mode,
  };
  showPreview(plan, await previewOf(options), flags);
  if (flags.dryRun) return;
  await withWorkers(root, flags, (runs) =>
    attend(root, flags, (hooks) => followRun(runs, hooks, () => runs.start(options))),
  );
}

function showPreview(plan: Plan, preview: Preview, { dryRun, format }: RunFlags): void {
  if (dryRun && format === "json") printJson(preview);
  else for (const line of previewLines(plan, preview)) (dryRun ? print : printNote)(...line);
  if (!dryRun) printNote();
}

/** Asks for the provider and the missing inputs. Absent when the person cancels. */
async function completedAtTerminal(options: Start, flags: RunFlags): Promise<Start | undefined> {
  const { plan } = options;
  const needsModel = modelledRoles(plan).length > 0;
  const fitsChat = needsModel && plan.roles.every((role) => usableTools(role).length === 0);
  const provider = flags.provider ?? (fitsChat ? await offerPaste(flags) : options.provider);
  if (!provider) return undefined;
  // Connecting first reports a missing key before the person has typed the inputs.
  if (needsModel) await connectFromEnvironment(provider, flags);

  const known = inputsOf(plan, options.inputs);
  const inputs = { ...options.inputs };
  for (const input of plan.inputs.filter(({ name }) => !Object.hasOwn(known, name))) {
    const value = await askInput(input);
    if (value === undefined) return undefined;
    inputs[input.name] = value;
  }
  return { ...options, provider, inputs };
}
