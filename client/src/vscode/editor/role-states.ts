// Each role's state, time and tokens, at the end of its header.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { RoleState, RoleStatus } from "../../engine/index.ts";
import { roleStatusText, spendingTexts } from "../../webview/wording.ts";
import type { Chains } from "../chains/chains.ts";

const QUIET = "editorCodeLens.foreground";
const WARNING = "editorWarning.foreground";

const LOOKS: Record<RoleStatus, [sign: string, colour: string]> = {
  pending: ["○", QUIET],
  running: ["●", "textLink.foreground"],
  waiting: ["‖", WARNING],
  done: ["✓", "charts.green"],
  failed: ["✗", "errorForeground"],
  rejected: ["✗", "errorForeground"],
  stopped: ["■", QUIET],
};

export function showRoleStates(chains: Chains): vscode.Disposable {
  const type = vscode.window.createTextEditorDecorationType({ after: { margin: "0 0 0 2ch", fontWeight: "normal" } });
  const draw = (): void => {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const chain = chains.of(document.uri);
      // Until the plan catches up with an edit, the editor moves the old marks along with the text.
      if (!chain?.planned || chain.plannedVersion !== document.version) continue;
      const states = new Map(chain.run?.roles.map((role) => [role.name, role]));
      const marks = chain.planned.plan.roles.flatMap(({ name, line }) => {
        const role = states.get(name);
        const { end } = document.lineAt(line - 1).range;
        return role ? { range: new vscode.Range(end, end), renderOptions: { after: markOf(role) } } : [];
      });
      editor.setDecorations(type, marks);
    }
  };
  return vscode.Disposable.from(type, chains.onDidChange(draw), vscode.window.onDidChangeVisibleTextEditors(draw));
}

function markOf(role: RoleState): vscode.ThemableDecorationAttachmentRenderOptions {
  const [sign, colour] = LOOKS[role.status];
  const warnings = role.findings.length;
  const parts = [
    `${sign} ${roleStatusText(role.status)}`,
    ...(warnings > 0 ? [t("Warnings: {0}", warnings)] : []),
    ...(role.status === "running" ? [] : spendingTexts([role]).slice(0, 2)),
  ];
  return { contentText: parts.join(" · "), color: new vscode.ThemeColor(warnings > 0 ? WARNING : colour) };
}
