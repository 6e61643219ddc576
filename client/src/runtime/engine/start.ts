// The first event of a run, from what a person asked for. Whatever can be refused is refused here, at no cost.
import { t } from "@vscode/l10n";
import type { Plan, PlanInput, PlanRole } from "#compiler";
import { fold, nameKey, REPLY_WORDS } from "#language";
import { readAmount } from "../checkpoint/index.ts";
import type { StartOptions } from "./api.ts";
import { type Mode, RUN_FORMAT, type RunStarted } from "./events.ts";
import type { ProviderName } from "./model.ts";
import { withNamesakesSettled } from "./namesakes.ts";
import { RunError } from "./problem.ts";
import { readsAsDate } from "./reply/cells.ts";
import { usableTools } from "./tools/offer.ts";

/** With `isDraft`, inputs may be missing or wrong, as they are in a form that is half filled in. */
export function runStarted(id: string, options: StartOptions, isDraft = false): RunStarted {
  const { plan, provider, model } = options;
  if (plan.roles.length === 0) throw new RunError("usage", t("The prompt has no roles. Add one, and run it again."));
  checkProvider(plan, provider);
  const inputs = (isDraft ? inputsOf : checkedInputs)(plan, options.inputs);
  const settled = withNamesakesSettled(plan, inputs);
  return {
    type: "run-started",
    format: RUN_FORMAT,
    id,
    plan: settled,
    inputs: inputsOf(settled, inputs),
    mode: modeOf(options),
    service: { provider, model },
  };
}

export function checkProvider(plan: Plan, provider: ProviderName): void {
  const withTools = plan.roles.find((role) => usableTools(role).length > 0);
  if (provider === "paste" && withTools) {
    throw new RunError(
      "usage",
      t('The role "{0}" has tools, and a chat cannot call them. Choose another provider.', withTools.name),
    );
  }
}

/** A remote agent plays its role itself, but its claims are checked by a model. */
export function modelledRoles({ roles }: Plan): PlanRole[] {
  return roles.filter((role) => !role.agent || role.verify);
}

/** The given values under the plan's spelling of their names, and the defaults for the rest. */
export function inputsOf(plan: Plan, given: Record<string, string>): Record<string, string> {
  const values = Object.entries(given);
  const entries = plan.inputs.flatMap(({ name, default: fallback }) => {
    const own = values.find(([other]) => other === name) ?? values.find(([other]) => nameKey(other) === nameKey(name));
    const value = own?.[1].trim() ? own[1] : fallback;
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

/** What is wrong with a value for an input of this type, if anything. */
export function inputFault({ name, type }: PlanInput, value: string): string | undefined {
  if (type === "number" && !readAmount(value)) return t('The input "{0}" must be a number.', name);
  if (type === "date" && !readsAsDate(value)) return t('The input "{0}" must be a date.', name);
  if (type === "boolean" && !REPLY_WORDS.yesOrNo.has(fold(value.trim())))
    return t('The input "{0}" must be yes or no.', name);
  return undefined;
}

/** As `inputsOf`, but throws when an input is unknown, missing or of the wrong type. */
export function checkedInputs(plan: Plan, given: Record<string, string>): Record<string, string> {
  const inputs = inputsOf(plan, given);
  const names = plan.inputs.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.some((other) => nameKey(other) === nameKey(name)));
  if (unknown !== undefined) {
    throw new RunError(
      "usage",
      t('The prompt has no input named "{0}". Its inputs: {1}.', unknown, names.join(", ") || "—"),
    );
  }
  const missing = names.filter((name) => !Object.hasOwn(inputs, name));
  if (missing.length > 0)
    throw new RunError("missing-input", t("These inputs have no value: {0}.", missing.join(", ")));
  const faults = plan.inputs.flatMap((input) => {
    const value = inputs[input.name] ?? "";
    return (value !== input.default && inputFault(input, value)) || [];
  });
  if (faults.length > 0) throw new RunError("usage", faults.join(" "));
  return inputs;
}

function modeOf({ plan, provider, mode = plan.mode }: StartOptions): Mode {
  if (mode === "single" && !plan.fitsSingleMode) {
    throw new RunError(
      "usage",
      t("A role of this prompt has a setting that needs a request of its own. Run it in the mode `chain`."),
    );
  }
  return mode ?? (provider === "paste" && plan.fitsSingleMode ? "single" : "chain");
}
