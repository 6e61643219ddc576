import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { Chains } from "../chains/chains.ts";
import type { OpenChain } from "../chains/open-chain.ts";
import { configuredService, serviceLabel } from "../models/settings.ts";

/** Shows a run that waits or works from any file, and otherwise the model, beside a chain that can be run. */
export function showStatus(chains: Chains): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("rolechain.status", vscode.StatusBarAlignment.Right, 200);
  item.name = "Rolechain";
  let target: OpenChain | undefined;

  const draw = (): void => {
    const ordered = [...(chains.current ? [chains.current] : []), ...chains.all];
    const waiting = ordered.find(({ run }) => run?.status === "waiting");
    const working = ordered.find(({ run }) => run?.status === "running");
    const tabled = ordered.find(({ table }) => table?.isAtWork);
    const busy = waiting ?? working ?? tabled;
    const active = vscode.window.activeTextEditor?.document.uri;
    const canStop = chains.current?.run?.status === "running" || chains.current?.table?.isAtWork === true;
    void vscode.commands.executeCommand("setContext", "rolechain.running", canStop);
    if (!busy && !(active && chains.of(active)?.planned)) return void item.hide();

    const roles = working?.run?.roles ?? [];
    const step = Math.min(roles.filter(({ status }) => status === "done").length + 1, roles.length);
    if (waiting) item.text = `$(debug-pause) ${t("Waiting for you")}`;
    else if (working) item.text = `$(loading~spin) ${t("Role {0} of {1}", step, roles.length)}`;
    else if (tabled) item.text = `$(loading~spin) ${t("Table")}`;
    else item.text = `$(sparkle) ${serviceLabel(configuredService())}`;
    item.tooltip = busy ? t("Rolechain: show the run") : t("Rolechain: choose a model");
    // A command that is set anew is unregistered first, and a click at that moment would be lost.
    if (!item.command || busy !== target) {
      target = busy;
      item.command = busy
        ? { title: "Rolechain", command: "rolechain.showPanel", arguments: [busy.uri] }
        : "rolechain.chooseModel";
    }
    item.backgroundColor = waiting && new vscode.ThemeColor("statusBarItem.warningBackground");
    item.show();
  };
  draw();
  return vscode.Disposable.from(item, chains.onDidChange(draw), vscode.window.onDidChangeActiveTextEditor(draw));
}
