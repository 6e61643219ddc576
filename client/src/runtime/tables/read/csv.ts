import { t } from "@vscode/l10n";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { UnreadableFile } from "#host";
import { isFilled, type ReadOptions, type Table, type TableRow } from "../table.ts";
import { findHeader, LEADING_ROWS, tableUnder } from "./header.ts";
import { sizeCounter } from "./limits.ts";

/** Where several fit, the first wins: a comma in every line is common in a semicolon file, and the reverse is rare. */
const DELIMITERS = ["\t", ";", ",", "|"];
const DECLARED_DELIMITER = /^"?sep=([^\r\n])"?[,;\t]*(?:\r\n?|\n)/i;
const SAMPLE_LENGTH = 256 * 1024;
const LENIENT: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_quotes: true, relax_column_count: true };

export function readCsv(whole: string, path: string, { expected }: ReadOptions): Table {
  const [declaration = "", declared] = DECLARED_DELIMITER.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const isTsv = /\.(?:tsv|tab)$/i.test(path);
  const delimiter = declared ?? chooseDelimiter(text.slice(0, SAMPLE_LENGTH), expected, isTsv ? "\t" : ",");
  const rows = rowsOf(text, delimiter, path);
  const { index } = findHeader(rows, expected);
  checkWidths(rows.slice(index), delimiter, path);
  return { path, format: delimiter === "\t" ? "tsv" : "csv", delimiter, ...tableUnder(index, rows, path) };
}

/** The best gives the expected headers, then parts the header, then gives the most rows of the header's width. */
function chooseDelimiter(sample: string, expected: string[] | undefined, usual: string): string {
  const trials = DELIMITERS.map((delimiter) => {
    const records: string[][] = parse(sample, {
      ...LENIENT,
      delimiter,
      to: LEADING_ROWS * 4,
      skip_records_with_error: true,
    });
    const rows = records.map((record, index) => rowOf(record, index + 1)).filter(({ cells }) => cells.some(isFilled));
    const { index, hits } = findHeader(rows, expected);
    const width = rows[index]?.cells.length ?? 1;
    const body = rows.slice(index);
    const fit = body.filter(({ cells }) => cells.length === width).length / (body.length || 1);
    // A table of one column has no delimiter to find, and takes a usual one that its values lack.
    const isParted = width > 1 && (index === 0 || fit > 0.5) && body.length > 1;
    return {
      delimiter,
      hits,
      index,
      fit,
      parts: Number(isParted),
      rank: isParted ? 0 : [usual, ";", delimiter].indexOf(delimiter),
    };
  });
  trials.sort((a, b) => b.hits - a.hits || b.parts - a.parts || b.fit - a.fit || a.index - b.index || a.rank - b.rank);
  return trials[0]?.delimiter ?? usual;
}

function rowOf(record: string[], number: number): TableRow {
  return { number, cells: record.map((text) => ({ text: text.replace(/\r\n?/g, "\n") })) };
}

function rowsOf(text: string, delimiter: string, path: string): TableRow[] {
  const rows: TableRow[] = [];
  const count = sizeCounter(path, LEADING_ROWS);
  let number = 0;
  const unclosed = (): UnreadableFile =>
    new UnreadableFile(
      path,
      t("Row {0} opens a quotation mark that is not closed. Close it, or save the table from a spreadsheet.", number),
    );
  // Typed by hand, a table has a space after each comma, and the quotes that follow it are still quotes.
  const header = text
    .slice(0, text.search(/[\r\n]|$/))
    .split(delimiter)
    .slice(1);
  const ltrim = delimiter !== "\t" && header.length > 0 && header.every((cell) => cell.startsWith(" "));
  const take = ({ record, raw }: { record: string[]; raw: string }): undefined => {
    const row = rowOf(record, ++number);
    // A stray quote swallows the lines up to the next one, and the lenient parser then gives them as one cell.
    if (record.some((cell) => /^"[^\r\n]*[\r\n]/.test(cell) && !raw.includes(`"${cell.replaceAll('"', '""')}"`)))
      throw unclosed();
    if (!row.cells.some(isFilled)) return;
    count(row.cells);
    rows.push(row);
  };
  try {
    // The library's types do not know that `raw` changes what `on_record` is given.
    parse(text, { ...LENIENT, delimiter, ltrim, raw: true, on_record: take as unknown as Options["on_record"] });
  } catch (error) {
    number++;
    throw error instanceof CsvError ? unclosed() : error;
  }
  return rows;
}

/** A short row lacks only its last cells. In a long one, nobody can tell which cell was split. */
function checkWidths([header, ...rows]: TableRow[], delimiter: string, path: string): void {
  const width = header?.cells.length ?? 0;
  const long = rows.find(({ cells }) => cells.slice(width).some(isFilled));
  if (!long) return;
  const message = t(
    "Row {0} has {1} cells, and the header has {2}. Put a value that holds {3} in double quotes, or name the extra column.",
    long.number,
    long.cells.length,
    width,
    JSON.stringify(delimiter),
  );
  throw new UnreadableFile(path, message);
}
