// Sorts every line of a role's part into a block of records, or into the remarks between the blocks.
import type { PlanField, PlanRole } from "#compiler";
import type { SetAside } from "../events.ts";
import { extentOf, hasOwnLabel, isStructured, type Sequel } from "./extent.ts";
import { type RawCell, type RawRecord, rawCell } from "./labels.ts";
import { paragraphsOf, RULE, withoutEmphasis } from "./markup.ts";
import { type Line, textOf } from "./scan.ts";

/** A paragraph outside the fields. It is a note unless it is set aside. */
export interface Remark {
  text: string;
  aside?: SetAside["kind"];
  /** It has a list or a table. */
  isStructured?: boolean;
}

export interface Block {
  form: "json" | "table" | "lines";
  records: RawRecord[];
  source: string;
  /** The remarks between this block and the one before it. */
  lead: Remark[];
  /** Not even a blank line parts it from the one before. */
  isAdjacent: boolean;
  /** Its records were written one after another, and not as one table or list. */
  isRun?: boolean;
}

/** Labelled lines give a block for each run that has no gap and no field twice. `rows.ts` makes rows of those. */
export function blocksOf(lines: Line[], role: PlanRole): { blocks: Block[]; remarks: Remark[] } {
  const blocks: Block[] = [];
  const remarks: Remark[] = [];
  const seen = new Set<PlanField>();
  let loose: Line[] = [];
  const takeLoose = (): Pick<Block, "lead" | "isAdjacent"> => {
    const taken = { lead: remarksIn(loose), isAdjacent: loose.length === 0 };
    for (const remark of taken.lead) remarks.push(remark);
    loose = [];
    return taken;
  };

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as Line;
    const { label, data } = line;
    const open = blocks.at(-1)?.form === "lines" && loose.length === 0 ? blocks.at(-1) : undefined;
    const record = open?.records[0];
    if (data) {
      blocks.push({ form: data.form, records: data.records, source: line.text, ...takeLoose() });
      for (const text of data.rest) remarks.push({ text });
    } else if (label) {
      const own = lines.slice(at + 1, nextMarked(lines, at + 1));
      const sequel = sequelOf(lines[at + 1 + own.length], seen.add(label.field));
      const taken = own.slice(0, extentOf(line, label, own, sequel));
      const value = withoutEmphasis([label.value, textOf(taken)].join("\n"));
      if (!value) {
        loose.push(line);
        continue;
      }
      at += taken.length;
      const [cell, source] = [rawCell(label.field, label.name, value), textOf([line, ...taken])];
      if (open && record && !record.cells.has(label.field)) {
        record.cells.set(label.field, cell);
        open.source += `\n${source}`;
      } else blocks.push({ form: "lines", records: [recordOf(label.field, cell)], source, ...takeLoose() });
      if (label.also) blocks.at(-1)?.records[0]?.cells.set(label.also, cell);
    } else if (open && record && role.allowsRows && isExtra(line, lines[at + 1])) {
      record.extras.push(withoutEmphasis(line.text));
      open.source += `\n${line.text}`;
    } else loose.push(line);
  }
  takeLoose();
  return { blocks, remarks };
}

export function recordOf(field: PlanField, cell: RawCell): RawRecord {
  return { cells: new Map([[field, cell]]), extras: [] };
}

/** A line such as `Status: paid` inside a record is about that record. */
function isExtra(line: Line, next: Line | undefined): boolean {
  const standsAlone = !next?.text.trim() || next.label !== undefined || hasOwnLabel(next.text);
  return !line.isBlock && !line.flaw && hasOwnLabel(line.text) && standsAlone;
}

function remarksIn(lines: Line[]): Remark[] {
  const text = textOf(lines.map((line) => (RULE.test(line.text) ? { text: "" } : line)));
  return paragraphsOf(text).map((paragraph) => ({
    text: paragraph.replace(/^\n+/, "").trimEnd(),
    isStructured:
      /^\s*\|.*\n|\t.*\n/.test(paragraph) || paragraph.split("\n").some((each) => isStructured({ text: each })),
  }));
}

function nextMarked(lines: Line[], from: number): number {
  let at = from;
  while (at < lines.length && !lines[at]?.label && !lines[at]?.data && !lines[at]?.flaw) at++;
  return at;
}

function sequelOf(next: Line | undefined, seen: Set<PlanField>): Sequel {
  if (!next) return "none";
  return next.label && !seen.has(next.label.field) ? "field" : "record";
}
