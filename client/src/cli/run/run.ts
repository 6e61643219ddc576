import { projectRoot } from "#host";
import { run } from "#library";
import {
  connectFromEnvironment,
  DEFAULT_MODEL,
  inputsOf,
  modelledRoles,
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
import { asUsage } from "./usage.ts";

type Start = StartOptions & Required<Pick<RunFlags, "provider">>;

export async function runCommand(path: string, flags: RunFlags): Promise<void> {
  const file = await readPrompt(path);
  const plan = await runnablePlan(file);
  if (!plan) return;
  const { provider = "anthropic", model, mode } = flags;
  const { each } = flags;
  if (each !== undefined)
    return asUsage(async () => (await import("./table.ts")).runTable(plan, each, flags), provider);
  refuseTableFlags(flags);
  const root = projectRoot(plan.file);

  await asUsage(async () => {
    const given = { plan, inputs: await readInputs(plan, flags.input), provider, model, mode };
    const options = hasTerminal() && !flags.dryRun ? await completedAtTerminal(given, flags) : given;
    if (!options) {
      process.exitCode = EXIT.interrupted;
      return;
    }
    const defaultModel = options.provider === "anthropic" ? DEFAULT_MODEL : undefined;
    const preview = await runsAt(root, flags).preview({ ...options, defaultModel });
    if (flags.dryRun && flags.format === "json") return printJson(preview);
    for (const line of previewLines(plan, preview)) (flags.dryRun ? print : printNote)(...line);
    if (flags.dryRun) return;
    printNote();
    await attend(root, flags, (hooks) =>
      run(file, { ...flags, ...hooks, provider: options.provider, inputs: options.inputs }),
    );
  }, provider);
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
