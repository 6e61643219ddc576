import { extname } from "node:path";
import { t } from "@vscode/l10n";
import { decode, isFolder, readBytes, UnreadableFile } from "#host";
import { kindOf } from "../../documents/kind.ts";
import { FILE_LIMIT } from "../../documents/read.ts";
import type { ReadOptions, Table } from "../table.ts";

/** Reads a CSV, a TSV, an xlsx, JSON Lines or a folder of documents. Throws `UnreadableFile`. */
export async function readTable(path: string, options: ReadOptions = {}): Promise<Table> {
  const table = isFolder(path)
    ? await (await import("./folder.ts")).readFolder(path, options)
    : await readFile(path, options);
  if (table.rows.length === 0)
    throw new UnreadableFile(path, t("This table has no rows. It needs a header, and a row for each run."));
  if (options.sheet !== undefined && table.format !== "xlsx")
    throw new UnreadableFile(path, t("Only an .xlsx has sheets."));
  return table;
}

async function readFile(path: string, options: ReadOptions): Promise<Table> {
  const bytes = readBytes(path, FILE_LIMIT);
  const kind = kindOf(bytes);
  if (kind === "zip") return (await import("./xlsx.ts")).readXlsx(bytes, path, options);
  if (kind === "old-office")
    throw new UnreadableFile(
      path,
      t("This is an .xls, or a file with a password. Save it as .xlsx or CSV, with no password."),
    );
  if (kind !== "other")
    throw new UnreadableFile(
      path,
      t("This is not a table. Give a CSV, a TSV, an .xlsx, JSON Lines, or a folder of documents."),
    );
  const text = unfenced(decode(bytes, path, options.codePage).text);
  if (/^\.(?:jsonl?|ndjson)$/i.test(extname(path)) || /^\s*\{\s*"/.test(text))
    return (await import("./json-lines.ts")).readJsonLines(text, path);
  return (await import("./csv.ts")).readCsv(text, path, options);
}

/** A table that was copied from a chat comes in a code block. */
function unfenced(text: string): string {
  const [opening] = /^\s*```\w*\r?\n/.exec(text) ?? [];
  return opening && text.trimEnd().endsWith("\n```") ? text.trimEnd().slice(opening.length, -3) : text;
}
