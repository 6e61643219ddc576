import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve, sep } from "node:path";
import { t } from "@vscode/l10n";
import { explainRefusal, foldersAbove, isFolder, replaceFile } from "#host";
import { RunError } from "../../engine/problem.ts";
import type { ResultGrid } from "../results.ts";
import type { Table } from "../table.ts";

const EXTENSIONS = [".csv", ".tsv", ".xlsx", ".jsonl"];

/** Throws unless a result can be written at `path`, and would replace none of the `sources`. It writes nothing. */
export function checkResultPath(path: string, sources: string[]): void {
  if (!EXTENSIONS.includes(extensionOf(path)) || isFolder(path))
    throw new RunError("usage", t("The result must be a file whose name ends in one of: {0}.", EXTENSIONS.join(", ")));
  const nearest = [resolve(path), ...foldersAbove(resolve(path))].find(existsSync) ?? dirname(path);
  for (const source of sources.filter(existsSync)) {
    if (existsSync(path) && isSameFile(path, source))
      throw new RunError("usage", t("The result would overwrite {0}. Give it another name.", source));
    if (isFolder(source) && join(realpathSync(nearest), sep).startsWith(join(realpathSync(source), sep)))
      throw new RunError("usage", t("The result would become a row of the folder {0}. Put it outside.", source));
  }
  try {
    accessSync(nearest, constants.W_OK);
    if (!existsSync(path)) accessSync(join(nearest, sep), constants.X_OK);
  } catch (error) {
    throw notWritten(path, error);
  }
}

/** Replaces the file whole, so that a reader never sees half of it. The format is the one that its name ends in. */
export async function writeResult(path: string, grid: ResultGrid, table: Table): Promise<void> {
  const bytes = await bytesOf(extensionOf(path), grid, table);
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeFileSync(path, "");
    replaceFile(path, bytes);
  } catch (error) {
    throw notWritten(path, error);
  }
}

async function bytesOf(
  extension: string,
  grid: ResultGrid,
  { path, delimiter = ",", sheet }: Table,
): Promise<Uint8Array> {
  if (extension === ".xlsx") return (await import("./xlsx.ts")).xlsxBytes(grid, sheet);
  if (extension === ".jsonl") return (await import("./json-lines.ts")).jsonLinesBytes(grid);
  const isConverted = delimiter === "\t" && extensionOf(path) !== ".csv";
  return (await import("./csv.ts")).csvBytes(grid, extension === ".tsv" ? "\t" : isConverted ? "," : delimiter);
}

function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

/** By what the file is, since a link or another case of its name leads to it too. */
function isSameFile(one: string, other: string): boolean {
  const [first, second] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
  return first.dev === second.dev && first.ino === second.ino;
}

function notWritten(path: string, error: unknown): RunError {
  const advice = t("If a spreadsheet has it open, close it there.");
  return new RunError("result-file", `${t("{0} could not be written.", path)} ${explainRefusal(error)} ${advice}`);
}
