import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { t } from "@vscode/l10n";
import { explainRefusal, isWithin, projectRoot, relativePath, UnreadableFile } from "#host";
import { readDocument } from "../../documents/read.ts";
import type { Cell, ReadOptions, Table, TableRow } from "../table.ts";
import { checkSize, sizeCounter } from "./limits.ts";

/** Hidden files, Office's lock files, and what Windows and macOS leave in a folder. */
const NO_DOCUMENT = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i;

/** A row for each file, subfolders included. A file that cannot be read spoils only its own row. */
export async function readFolder(path: string, { exclude = [], codePage }: ReadOptions): Promise<Table> {
  const root = resolve(path);
  const excluded = new Set(exclude.map((file) => resolve(file)));
  const files = filesIn(root).filter((file) => !excluded.has(file));
  checkSize(path, { rows: files.length });
  const names = files.map((file) => relativePath(root, file)).sort(new Intl.Collator("en", { numeric: true }).compare);
  // The folder itself may be a link to another disk.
  const places = [root, projectRoot(join(root, "any"))];
  const count = sizeCounter(path);
  const rows: TableRow[] = [];
  const notes: string[] = [];
  for (const name of names) {
    const cells: Cell[] = [{ text: name }];
    try {
      const document = await readDocument(withinProject(join(root, name), places), codePage);
      cells.push({ text: document.text.replace(/\r\n?/g, "\n").replace(/\n$/, "") });
      notes.push(...document.notes.map((note) => `${name}: ${note}`));
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      cells.push({ text: "", fault: `${name}: ${error.message}` });
    }
    count(cells);
    rows.push({ number: rows.length + 1, cells });
  }
  return { path, format: "folder", headers: ["file", "text"], rows, notes };
}

/** A folder may come with someone else's repository, and its links must not send a model the person's other files. */
function withinProject(file: string, places: string[]): string {
  if (places.some((place) => isWithin(place, file))) return file;
  throw new UnreadableFile(file, t("This link leads out of the project. Put a copy of the file in its place."));
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !NO_DOCUMENT.test(name))
      .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile(folder, explainRefusal(error));
  }
}
