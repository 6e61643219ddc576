// The tree of the Testing view: an item for each file of tests, and under it one for each case.
import { basename } from "node:path";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { Plan } from "#compiler";
import { casesOf, messageOf } from "#runtime";
import type { LanguageServer } from "../language/server.ts";
import { configuredService, serviceLabel } from "../models/settings.ts";
import { lineRange, type ReadSuite, runTests } from "./run.ts";

export class TestingView {
  readonly #controller = vscode.tests.createTestController("rolechain", "Rolechain");
  readonly #server: LanguageServer;

  constructor(context: vscode.ExtensionContext, server: LanguageServer) {
    this.#server = server;
    const controller = this.#controller;
    const profile = (label: string, isLive: boolean): vscode.TestRunProfile =>
      controller.createRunProfile(
        label,
        vscode.TestRunProfileKind.Run,
        (request, token) => runTests({ context, controller, request, token, isLive, read: (uri) => this.update(uri) }),
        // The button that anyone presses first costs nothing.
        !isLive,
      );
    profile(t("Replay the recording"), false);
    const live = profile(liveLabel(), true);
    controller.refreshHandler = async () => {
      for (const [, { uri }] of [...controller.items]) if (uri) await this.update(uri);
    };
    context.subscriptions.push(
      controller,
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("rolechain")) live.label = liveLabel();
      }),
    );
  }

  /** Reads the file anew. Absent when it is gone, or is none of ours. */
  async update(uri: vscode.Uri): Promise<ReadSuite | undefined> {
    const controller = this.#controller;
    const id = uri.toString();
    const found = await this.#server.request("rolechain/tests", { uri: id });
    if (!found) return void controller.items.delete(id);
    const item = controller.items.get(id) ?? controller.createTestItem(id, basename(uri.fsPath), uri);
    item.description = vscode.workspace.asRelativePath(uri).replace(/\/?[^/]*$/, "");
    controller.items.add(item);

    const { suite, blockers } = found;
    try {
      const [blocker] = blockers;
      if (blocker) throw new Error(`${basename(blocker.file)}:${blocker.line}: ${blocker.message}`);
      const plan = found.plan as Plan;
      const cases = await casesOf(suite, plan);
      item.error = undefined;
      item.children.replace(
        cases.map(({ name, line }, index) => {
          const child = item.children.get(name) ?? controller.createTestItem(name, name, uri);
          child.range = lineRange(line);
          child.sortText = String(index).padStart(7, "0");
          return child;
        }),
      );
      return { item, suite, plan, cases };
    } catch (error) {
      // The cases stay listed, so that their results do not vanish at each half-typed line.
      item.error = messageOf(error);
      return { item, fault: item.error };
    }
  }
}

function liveLabel(): string {
  const service = configuredService();
  return service.provider ? t("Run live and record: {0}", serviceLabel(service)) : t("Run live and record");
}
