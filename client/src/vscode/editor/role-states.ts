// Each role's state, at the end of its header. Its time and tokens would not fit there, and are a CodeLens.
import * as vscode from "vscode";
import type { RoleState, RoleStatus } from "#runtime";
import { roleStatusText, warningsText } from "../../panel/wording.ts";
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
  const text = role.status === "done" && warnings > 0 ? warningsText(warnings) : roleStatusText(role.status);
  return { contentText: `${sign} ${text}`, color: new vscode.ThemeColor(warnings > 0 ? WARNING : colour) };
}
