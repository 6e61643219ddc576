// Puts together all that runs a chain and shows it. Loaded once a prompt or the panel is opened.
import * as vscode from "vscode";
import { setLocale } from "../panel/wording.ts";
import { Chains } from "./chains/chains.ts";
import { createCommands } from "./commands.ts";
import { showCodeLenses } from "./editor/code-lenses.ts";
import { showRoleStates } from "./editor/role-states.ts";
import { showRunFindings } from "./editor/run-findings.ts";
import { showStatus } from "./editor/status-bar.ts";
import type { LanguageServer } from "./language/server.ts";
import { Panel } from "./panel/panel.ts";
import { RunStore } from "./runs/store.ts";
import { Tables } from "./tables/tables.ts";

export interface Runtime {
  commands: ReturnType<typeof createCommands>;
  panel: Panel;
  close(): Promise<void>;
}

export function startRuntime(context: vscode.ExtensionContext, server: LanguageServer): Runtime {
  setLocale(vscode.env.language);
  const store = new RunStore(context, server);
  const services = { context, server, store };
  const chains = new Chains(services);
  const tables = new Tables(chains, store);
  const panel = new Panel(context, chains, store, tables);
  context.subscriptions.push(
    chains,
    tables,
    panel,
    showCodeLenses(chains),
    showRoleStates(chains),
    showRunFindings(chains),
    showStatus(chains),
  );
  // A table would begin its next rows as the runs at work are interrupted.
  const close = (): Promise<void> => tables.stop().then(() => store.close());
  return { commands: createCommands(services, chains, panel), panel, close };
}
