import type { PlanField } from "#compiler";
import { fieldFor, type RawRecord, rawCell, withoutEmphasis, withoutMarkup } from "./labels.ts";

/** The last table whose columns are the role's fields. One whose rows are fields is read as labelled lines. */
export function recordsInTable(lines: string[], fields: PlanField[]): RawRecord[] {
  let records: RawRecord[] = [];
  let columns: { label: string; field?: PlanField }[] | undefined;
  let isNewTable = true;
  for (const line of lines) {
    const cells = cellsOf(line);
    if (!cells) [columns, isNewTable] = [undefined, true];
    else if (isNewTable) {
      const header = cells.map(withoutMarkup).map((label) => ({ label, field: fieldFor(label, fields) }));
      if (header.filter(({ field }) => field).length * 2 > fields.length) [columns, records] = [header, []];
      isNewTable = false;
    } else if (columns && !cells.every((cell) => /^:?-+:?$/.test(cell))) {
      const found = columns.flatMap(({ label, field }, index) => {
        const cell = cells[index];
        return field && cell !== undefined ? [[field, rawCell(field, label, withoutEmphasis(cell))] as const] : [];
      });
      records.push(new Map(found));
    }
  }
  return records;
}

/** A row of a Markdown table, or of one that was copied as it was drawn, with tabs. */
export function cellsOf(line: string): string[] | undefined {
  const row = line.trim();
  const isMarkdown = row.startsWith("|") || row.includes(" | ") || /^[-: ]+\|[-:| ]+$/.test(row);
  if (!isMarkdown && !row.includes("\t")) return undefined;
  const cells = isMarkdown ? row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/) : row.split("\t");
  return cells.map((cell) =>
    cell
      .trim()
      .replaceAll("\\|", "|")
      .replace(/<br ?\/?>/g, "\n"),
  );
}
