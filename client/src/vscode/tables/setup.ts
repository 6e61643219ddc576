// The person's choices for a table, and the options that the table's runner is given for them.
import { existsSync, lstatSync, statSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { PlanResult } from "#compiler";
import { DEFAULT_MODEL, planVersion, RunError, readBudget, type TableOptions } from "#runtime";
import type { TableSetup } from "../../panel/table-messages.ts";
import type { OpenChain } from "../chains/open-chain.ts";
import { type ChosenService, configuredService } from "../models/settings.ts";

const RESULT_FORMATS = ["csv", "xlsx", "tsv", "jsonl"];

/** All that a table is opened from. When any of it changes, the table is opened again. */
export interface Basis {
  setup: TableSetup;
  address?: string;
  /** While this stays the same, the file need not be read again. */
  file: Pick<TableSetup, "path" | "sheet" | "sources"> & { modifiedMs?: number; encoding?: string; inputs: string[] };
  /** A change to this gives every row a new run. `shared` has the values that all rows get. */
  rows: { version: string; mode?: string; shared: Record<string, string> } & Omit<ChosenService, "address">;
}

export function basisOf(chain: OpenChain, planned: PlanResult, setup: TableSetup): Basis {
  const { plan, inputs: typed, mode } = chain.startOptions(planned);
  const { address, ...service } = configuredService();
  const values = plan.inputs.flatMap(({ name, default: usual }) => {
    const choice = setup.sources[name];
    if (choice === "form") return [[name, typed[name] ?? usual ?? ""]];
    return choice === "default" && usual !== undefined ? [[name, usual]] : [];
  });
  const { path, sheet, sources } = setup;
  const modifiedMs = existsSync(path) ? statSync(path).mtimeMs : undefined;
  const encoding = vscode.workspace.getConfiguration("files", vscode.Uri.file(path)).get<string>("encoding");
  return {
    setup,
    address,
    file: { path, sheet, sources, modifiedMs, encoding, inputs: plan.inputs.map(({ name }) => name) },
    rows: { version: planVersion(plan), mode, shared: Object.fromEntries(values), ...service },
  };
}

/** The limits are left out, so that a mistyped one does not hide the table's columns. */
export async function optionsOf(chain: OpenChain, planned: PlanResult, basis: Basis): Promise<TableOptions> {
  const { plan, mode } = chain.startOptions(planned);
  const { path, sheet, out, sources } = basis.setup;
  // Until one is chosen, the estimate is for the usual service.
  const { provider = "anthropic", model } = basis.rows;
  const columns = plan.inputs.flatMap(({ name }) => {
    const choice = sources[name];
    return typeof choice === "object" ? [[name, choice.column]] : [];
  });
  return {
    ...{ plan, mode, provider, sheet, out, table: path, inputs: basis.rows.shared },
    runs: await chain.runs(),
    root: await chain.services.store.rootOf(chain.uri),
    columns: Object.fromEntries(columns),
    defaultModel: model ?? (provider === "anthropic" ? DEFAULT_MODEL : undefined),
    // The address stands beside every button that sends a table's requests.
    isAddressNamed: true,
  };
}

/** Throws for what cannot be read, and for a shared value that is still empty. */
export function limitsOf({ setup, rows: { shared, provider } }: Basis): Pick<TableOptions, "concurrency" | "budget"> {
  const empty = Object.keys(shared).find((name) => setup.sources[name] === "form" && !shared[name]?.trim());
  if (empty) throw new RunError("usage", t('Give "{0}" the value that every row gets.', empty));
  // A chat has neither a price nor a rate limit.
  if (provider === "paste") return {};
  const [concurrency, budget] = [setup.concurrency.trim(), setup.budget.trim()];
  return { concurrency: concurrency ? Number(concurrency) : undefined, budget: readBudget(budget || undefined) };
}

/** Absent if the person backs out. The columns and the limits are kept for next month's table of the same shape. */
export async function pickTable(isFolder: boolean, before?: TableSetup): Promise<TableSetup | undefined> {
  const [uri] =
    (await vscode.window.showOpenDialog({
      title: isFolder ? t("A folder with a document for each run") : t("A table with a row for each run"),
      canSelectFiles: !isFolder,
      canSelectFolders: isFolder,
      filters: isFolder ? undefined : { [t("Tables")]: [...RESULT_FORMATS, "json", "txt"], [t("All files")]: ["*"] },
    })) ?? [];
  if (!uri) return undefined;
  if (uri.fsPath === before?.path) return { ...before };
  const { sources = {}, concurrency = "", budget = "" } = before ?? {};
  return { path: uri.fsPath, out: freeResultPath(uri.fsPath, isFolder), sources, concurrency, budget };
}

export async function pickResult({ out }: TableSetup): Promise<string | undefined> {
  const options = { title: t("The file for the result"), filters: { [t("Tables")]: RESULT_FORMATS } };
  return (await vscode.window.showSaveDialog({ ...options, defaultUri: vscode.Uri.file(out) }))?.fsPath;
}

/** Beside the table and in its format. No file is replaced unless the person has named it. */
function freeResultPath(table: string, isFolder: boolean): string {
  const { name, base, ext } = parse(table);
  const format = !isFolder && RESULT_FORMATS.includes(ext.slice(1).toLowerCase()) ? ext : ".csv";
  for (let number = 1; ; number++) {
    const path = join(dirname(table), `${isFolder ? base : name}.result${number > 1 ? `-${number}` : ""}${format}`);
    // A link to nothing takes the name too, since the result would be written wherever it points.
    if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  }
}
