import { t } from "@vscode/l10n";
import { projectRoot } from "../../../../server/src/host/paths.ts";
import type { Plan } from "../../../../server/src/protocol.ts";
import type { ProviderName } from "../../engine/index.ts";
import { inputsOf } from "../../engine/start.ts";
import { DEFAULT_MODEL } from "../../providers/index.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { readInputs, readPlan } from "./arguments.ts";
import { attend, runsAt } from "./attend.ts";
import type { RunFlags } from "./commands.ts";
import { askInput, confirm, hasTerminal } from "./dialogue.ts";
import { previewLines } from "./preview.ts";
import { asUsage } from "./service.ts";

export async function runCommand(file: string, flags: RunFlags): Promise<void> {
  const plan = await readPlan(file);
  const given = await readInputs(flags.input);
  const mayAsk = hasTerminal() && !flags.dryRun;
  const provider = flags.provider ?? (mayAsk ? await offerPaste() : "anthropic");
  const inputs = mayAsk ? await withAskedInputs(plan, given) : given;
  const options = { plan, inputs, provider, model: flags.model, mode: flags.mode };
  const root = projectRoot(file);
  const runs = runsAt(root, flags);

  await asUsage(provider, async () => {
    const preview = await runs.preview({
      ...options,
      defaultModel: provider === "anthropic" ? DEFAULT_MODEL : undefined,
    });
    if (flags.dryRun && flags.format === "json") return printJson(preview);
    for (const line of previewLines(plan, preview)) (flags.dryRun ? print : printNote)(...line);
    if (flags.dryRun) return;
    printNote();
    await attend(runs, await runs.start(options), root, flags);
  });
}

export async function offerPaste(): Promise<ProviderName> {
  if (process.env.ANTHROPIC_API_KEY) return "anthropic";
  const question = t(
    "ANTHROPIC_API_KEY is not set. Run through any chat instead, by copying a message and pasting its reply?",
  );
  return (await confirm(question)) ? "paste" : "anthropic";
}

async function withAskedInputs(plan: Plan, given: Record<string, string>): Promise<Record<string, string>> {
  const known = inputsOf(plan, given);
  const inputs = { ...given };
  for (const input of plan.inputs.filter(({ name }) => !Object.hasOwn(known, name))) {
    const value = await askInput(input);
    if (value === undefined) break;
    inputs[input.name] = value;
  }
  return inputs;
}
