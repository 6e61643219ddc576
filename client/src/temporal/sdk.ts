// Temporal's SDK is large and partly native, so it is an optional peer: never bundled, and loaded only for its flag.
import { t } from "@vscode/l10n";
import { RunError } from "#runtime";
import manifest from "../../../package.json" with { type: "json" };

export async function loadSdk<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.endsWith("MODULE_NOT_FOUND")) throw error;
    const packages = Object.entries(manifest.peerDependencies).map(([name, range]) => `${name}@${range.slice(1)}`);
    const lines = [
      t("Temporal's SDK is not installed. Install it beside Rolechain:"),
      `  npm install --global ${packages.join(" ")}`,
      t("Leave out --global where Rolechain is a dependency of a project."),
    ];
    throw new RunError("usage", lines.join("\n"));
  }
}
