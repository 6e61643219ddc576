import { t } from "@vscode/l10n";
import type { Chain } from "../model/chain.ts";

/**
 * Undefined for a chain that `runner` runs. Neither runs one that cannot work without its own tool. The command tries any
 * other file that it is given, while the editor offers only a role file or a prompt that holds all of its roles itself.
 */
export function whyNotRun(
  { file, isNative, hostNeed, roles }: Chain,
  runner: "command" | "editor",
): string | undefined {
  if (hostNeed !== undefined || isNative || runner === "command") return hostNeed;
  if (roles.some(({ exits }) => exits?.length))
    return t("A person chooses each of these handoffs in VS Code's chat, so start the agent there.");
  if (/\.(?:ya?ml|jsonc?)$/.test(file))
    return t("A crew's tools and order are set by its own code, so run it with CrewAI.");
  if (roles.length > 1 && roles.every(({ actor }) => !actor)) return undefined;
  return t("It needs the agents and tools of the program that it was written for, so run it there.");
}
