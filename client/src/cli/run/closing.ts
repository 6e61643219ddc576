import { t } from "@vscode/l10n";
import { styled } from "#host";
import {
  cutShortLines,
  explainProblem,
  gateLines,
  type Line,
  listed,
  openGates,
  type RunState,
  resumeCommands,
  roleAt,
  type ServiceOptions,
  spendingOf,
  spendingText,
  statusText,
} from "#runtime";

/** How the run stands, and the commands that take it further. */
export function closingLines(run: RunState, root: string, flags?: ServiceOptions): Line[] {
  const problems = run.roles.flatMap(({ name, problem }): Line[] =>
    problem ? [[styled("red", `✗ ${name}: `), explainProblem(problem, run.service.provider)]] : [],
  );
  const gates = openGates(run).flatMap((gate) => gateLines(gate, roleAt(run, gate)));
  const spending = spendingOf(run.roles);
  const findings = run.roles.flatMap((role) => role.findings).length;
  const figures = listed(spending.input > 0 && spendingText(spending), findings > 0 && t("findings: {0}", findings));
  const commands = resumeCommands(run, root, flags);
  const lead = run.roles.some(({ status }) => status === "done")
    ? t("Finished roles are kept. To go on:")
    : t("To go on:");
  return [
    ...cutShortLines(run).map((line) => [styled("yellow", `! ${line}`)]),
    ...problems,
    ...gates,
    [styled("bold", t("Run {0}: {1}", run.id, statusText(run.status))), styled("dim", figures && ` (${figures})`)],
    ...(commands.length > 0 ? [[lead], ...commands.map((command) => [`  ${command}`])] : []),
  ];
}
