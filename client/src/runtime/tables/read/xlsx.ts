// The libraries that read an xlsx drop its number formats or unpack it with no bound, so the few parts needed are read here.
import { t } from "@vscode/l10n";
import { UnreadableFile } from "#host";
import { OfficeFile } from "../../documents/office.ts";
import { childAt, childrenOf, streamElements, type XmlElement } from "../../documents/xml.ts";
import { EMPTY_CELL, isFilled, type ReadOptions, type Table, type TableRow } from "../table.ts";
import { columnsNamed, findHeader, LEADING_ROWS, tableUnder } from "./header.ts";
import { checkSize, sizeCounter } from "./limits.ts";
import { UnknownSheet } from "./sheet-choice.ts";
import { cellOf, formatsOf, stringOf, type Workbook } from "./xlsx-cells.ts";

interface Sheet {
  name: string;
  part: string;
  isHidden: boolean;
}

const MOST_COLUMNS = 16_384;

export function readXlsx(bytes: Buffer, path: string, options: ReadOptions): Promise<Table> {
  return OfficeFile.read(bytes, path, async (file) => {
    const main = await file.mainPart();
    if (main?.root.name !== "workbook")
      throw new UnreadableFile(
        path,
        t("This is not a table. Give a CSV, a TSV, an .xlsx, JSON Lines, or a folder of documents."),
      );
    const relations = await file.relationsOf(main.part);
    const partOf = (kind: string): string | undefined => relations.find((relation) => relation.kind === kind)?.part;
    const workbook: Workbook = {
      strings: await sharedStrings(file, partOf("sharedStrings"), path),
      formats: formatsOf(await file.tree(partOf("styles"))),
      isFrom1904: isSet(childAt(main.root, "workbookPr")?.attributes.date1904),
    };
    const sheets = childrenOf(childAt(main.root, "sheets"), "sheet").flatMap(
      ({ attributes: { id, name = "", state = "visible" } }) => {
        const part = relations.find((relation) => relation.id === id && relation.kind === "worksheet")?.part;
        return part ? [{ name, part, isHidden: state !== "visible" }] : [];
      },
    );
    const read = async ({ part }: Sheet, most?: number): Promise<SheetRows> =>
      rowsOf(await file.stream(part), workbook, path, most);

    const sheet = await chooseSheet(sheets, path, options, async (sheet) => (await read(sheet, LEADING_ROWS)).rows);
    const { rows, hidden } = sheet ? await read(sheet) : { rows: [], hidden: 0 };
    const table = tableUnder(findHeader(rows, options.expected).index, rows, path);
    if (sheet && sheets.length > 1 && options.sheet === undefined)
      table.notes.unshift(t('The sheet "{0}" is read.', sheet.name));
    if (hidden > 0) table.notes.push(t("Rows that are hidden or filtered out are read too: {0}.", hidden));
    const names = sheets.flatMap(({ name, isHidden }) => (isHidden ? [] : name));
    return { path, format: "xlsx", sheet: sheet?.name, sheets: names, ...table };
  });
}

/** The one named, else the one that has the expected headers, else the first with any rows. */
async function chooseSheet(
  sheets: Sheet[],
  path: string,
  { sheet: name, expected }: ReadOptions,
  leadingRows: (sheet: Sheet) => Promise<TableRow[]>,
): Promise<Sheet | undefined> {
  const names = (list: Sheet[]): string[] => list.map((sheet) => sheet.name);
  if (name !== undefined) {
    const named = sheets[columnsNamed(names(sheets), name)[0] ?? -1];
    if (named) return named;
    throw new UnknownSheet(
      path,
      t('There is no sheet "{0}". The sheets: {1}.', name, names(sheets).join(", ")),
      names(sheets),
    );
  }
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  if (visible.length < 2) return visible[0];
  const hits: number[] = [];
  for (const sheet of visible) {
    const rows = await leadingRows(sheet);
    hits.push(rows.length > 1 ? findHeader(rows, expected).hits : -1);
  }
  const most = Math.max(...hits);
  const best = visible.filter((_, index) => hits[index] === most);
  if (most > 0 && best.length > 1)
    throw new UnknownSheet(
      path,
      t("Several sheets have these columns: {0}. Choose one with --sheet NAME.", names(best).join(", ")),
      names(visible),
    );
  return best[0];
}

async function sharedStrings(file: OfficeFile, part: string | undefined, path: string): Promise<string[]> {
  const strings: string[] = [];
  if (part)
    for await (const item of streamElements(await file.stream(part), "si"))
      checkSize(path, { cells: strings.push(stringOf(item)) });
  return strings;
}

interface SheetRows {
  rows: TableRow[];
  hidden: number;
}

async function rowsOf(
  xml: AsyncIterable<string>,
  workbook: Workbook,
  path: string,
  most = Infinity,
): Promise<SheetRows> {
  const rows = new Map<number, TableRow>();
  const count = sizeCounter(path, LEADING_ROWS);
  let [number, hidden] = [0, 0];
  for await (const element of streamElements(xml, "row", "mergeCell")) {
    if (element.name === "mergeCell") {
      fillDown(rows, element.attributes.ref);
      continue;
    }
    number = Number(element.attributes.r) || number + 1;
    const cells = cellsOf(element, workbook);
    if (cells.length === 0) continue;
    count(cells);
    if (isSet(element.attributes.hidden)) hidden++;
    if (rows.set(number, { number, cells }).size >= most) break;
  }
  return { rows: [...rows.values()], hidden };
}

/** Up to the last that is filled. */
function cellsOf(row: XmlElement, workbook: Workbook): TableRow["cells"] {
  const cells: TableRow["cells"] = [];
  let column = -1;
  for (const element of childrenOf(row, "c")) {
    column = placeOf(element.attributes.r)?.column ?? column + 1;
    const cell = cellOf(element, workbook);
    if (!isFilled(cell) || column >= MOST_COLUMNS) continue;
    while (cells.length < column) cells.push(EMPTY_CELL);
    cells[column] = cell;
  }
  return cells;
}

/** A cell that is merged down several rows belongs to each of them, though only the first stores it. */
function fillDown(rows: Map<number, TableRow>, range = ""): void {
  const [from, to] = range.split(":").map(placeOf);
  const cell = from && rows.get(from.row)?.cells[from.column];
  if (!from || !to || !cell) return;
  for (let number = from.row + 1, row = rows.get(number); row && number <= to.row; row = rows.get(++number)) {
    while (row.cells.length < from.column) row.cells.push(EMPTY_CELL);
    row.cells[from.column] = cell;
  }
}

function placeOf(address = ""): { column: number; row: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  const column = letters && [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return column ? { column: column - 1, row: Number(digits) } : undefined;
}

function isSet(flag: string | undefined): boolean {
  return flag === "1" || flag === "true";
}
