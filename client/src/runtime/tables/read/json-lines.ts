import { t } from "@vscode/l10n";
import { type Node, type ParseError, parseTree } from "jsonc-parser";
import { UnreadableFile } from "#host";
import { type Cell, EMPTY_CELL, type Table } from "../table.ts";
import { checkSize, sizeCounter } from "./limits.ts";

/** An object on each line, or one array of objects. The columns are all the keys, in the order first met. */
export function readJsonLines(text: string, path: string): Table {
  const count = sizeCounter(path);
  const records: { number: number; cells: Map<string, Cell> }[] = [];
  for (const { number, node, source } of entriesOf(text)) {
    if (node?.type !== "object")
      throw new UnreadableFile(
        path,
        t(
          "Row {0} is not a JSON object. Write one whole object on each line, with no NaN, comment or last comma.",
          number,
        ),
      );
    const cells = new Map<string, Cell>();
    for (const { children: [key, value] = [] } of node.children ?? [])
      if (key && value) cells.set(key.value, cellOf(value, source));
    count([...cells.values()]);
    records.push({ number, cells });
  }
  const headers = [...new Set(records.flatMap(({ cells }) => [...cells.keys()]))];
  checkSize(path, { cells: headers.length * records.length });
  const rows = records.map(({ number, cells }) => ({
    number,
    cells: headers.map((key) => cells.get(key) ?? EMPTY_CELL),
  }));
  return { path, format: "jsonl", headers, rows, notes: [] };
}

function* entriesOf(text: string): Generator<{ number: number; node?: Node; source: string }> {
  const array = /^\s*\[/.test(text) ? treeOf(text)?.children : undefined;
  if (array) for (const [index, node] of array.entries()) yield { number: index + 1, node, source: text };
  else
    for (const [index, source] of text.split(/\r\n?|\n/).entries())
      if (source.trim()) yield { number: index + 1, node: treeOf(source), source };
}

function treeOf(source: string): Node | undefined {
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(source, errors, { disallowComments: true });
    return errors.length > 0 ? undefined : tree;
  } catch {
    // It is nested deeper than the stack.
    return undefined;
  }
}

/** A number is taken as it was written, since reading it would round a long id and drop the last zero of 1.50. */
function cellOf({ type, value, offset, length }: Node, source: string): Cell {
  if (type === "string") return { text: value };
  const json = source.slice(offset, offset + length).replace(/[\r\n]\s*/g, "");
  return { text: type === "null" ? "" : json, json };
}
