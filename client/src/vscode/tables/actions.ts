// What the panel may ask of a chain's table.
import { existsSync } from "node:fs";
import { extname } from "node:path";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { RunError, type TableRun } from "#runtime";
import type { TableAction } from "../../panel/table-messages.ts";
import { askForKey, hasKeys } from "../models/keys.ts";
import { readyProvider } from "../models/picker.ts";
import { runnablePlan } from "../runs/actions.ts";
import { confirmConsent, consentStore } from "../runs/consents.ts";
import type { OpenTable } from "./open-table.ts";
import { approveChosen, choose, isPasted, showNextRow } from "./review.ts";
import { pickResult, pickTable } from "./setup.ts";

export function performOnTable(table: OpenTable, action: TableAction): unknown {
  const { chain, setup } = table;
  switch (action.type) {
    case "pick":
      return chain.attempt(() => pick(table, action.what));
    case "set-up":
      return setup && table.setUp({ ...setup, ...action.change }).catch(chain.report);
    case "set-source": {
      const sources = { ...setup?.sources, [action.input]: action.choice };
      return setup && table.setUp({ ...setup, sources }).catch(chain.report);
    }
    case "take-changes":
      return chain.attempt(() => table.open());
    case "play":
      return chain.attempt(() => play(table, action));
    case "stop":
      return table.stop();
    case "show-rows":
      Object.assign(table, { filter: action.filter, first: action.first });
      return table.onChange();
    case "choose":
      return choose(table, action.row, action.isChosen);
    case "approve-chosen":
      return chain.attempt(() => approveChosen(table));
    case "next-row":
      return chain.attempt(() => showNextRow(table, chain.page === "run" ? table.shownRow : undefined));
    case "open-result":
      return chain.attempt(() => openResult(table));
    case "write-result":
      return chain.attempt(async () => table.run?.write());
  }
}

async function pick(table: OpenTable, what: "file" | "folder" | "result"): Promise<void> {
  const { setup } = table;
  if (what === "result") {
    const out = setup && (await pickResult(setup));
    if (out) await table.setUp({ ...setup, out });
  } else {
    const picked = await pickTable(what === "folder", setup);
    if (picked) await table.setUp(picked, true);
  }
}

/** Returns once the rows are under way, so that the person can decide the first of them meanwhile. */
async function play(table: OpenTable, { fresh, withNewKey }: TableAction & { type: "play" }): Promise<void> {
  const { chain } = table;
  if (table.isAtWork || (fresh && !(await confirmFresh()))) return;
  const seen = table.reading?.estimate?.rows ?? 0;
  await runnablePlan(chain);
  const { context } = chain.services;
  const provider = await readyProvider(context);
  if (!provider || (withNewKey && hasKeys(provider) && (await askForKey(context, provider)) === undefined)) return;
  await table.sync();
  if (table.isOutdated) return;
  // A folder's own time does not tell that one of its documents was edited.
  const reread = table.run?.table.format === "folder";
  if (fresh || reread) await table.open({ fresh, reread });
  const { run, estimate } = table.reading ?? {};
  if (!run || !estimate) return;
  if (isPasted(table) && !fresh && run.results.some(({ status }) => status === "pending")) return showNextRow(table);
  if (!fresh && estimate.rows > seen)
    throw new RunError("usage", t("There are more rows to run than were shown. Check the estimate, and press again."));
  if (!(await agreeToAll(table, run))) return table.open();
  // The table's own page tells what halted it.
  table
    .during(estimate.rows, run.play())
    .catch((error) => error.message !== run.problem?.message && chain.report(error));
}

async function confirmFresh(): Promise<boolean> {
  const again = t("Run again");
  const detail = t("Every row is paid for again, and the result is replaced. The earlier runs stay in History.");
  return (await vscode.window.showWarningMessage(t("Run all rows again?"), { modal: true, detail }, again)) === again;
}

/** Without this every row would wait at the same question. Each server and agent has a dialog of its own. */
async function agreeToAll({ chain }: OpenTable, { preview }: TableRun): Promise<boolean> {
  const store = consentStore(chain.services.context);
  for (const { granted, ...consent } of preview.consents) {
    if (store.has(consent)) continue;
    if (!(await confirmConsent(consent))) return false;
    await store.grant(consent);
  }
  return true;
}

async function openResult({ setup, run }: OpenTable): Promise<void> {
  if (!setup) return;
  if (!existsSync(setup.out)) await run?.write();
  const uri = vscode.Uri.file(setup.out);
  // The editor cannot show a workbook.
  if (extname(setup.out).toLowerCase() !== ".xlsx") await vscode.window.showTextDocument(uri, { preview: false });
  else if (vscode.env.remoteName) await vscode.commands.executeCommand("revealInExplorer", uri);
  else await vscode.env.openExternal(uri);
}
