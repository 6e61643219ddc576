// Makes whole records of the runs of fields in a reply, and one block of the records that stand together.
import type { PlanField, PlanRole } from "#compiler";
import type { Block } from "./blocks.ts";
import { isCaption } from "./extent.ts";
import type { RawCell, RawRecord } from "./labels.ts";
import { withoutMarkup } from "./markup.ts";
import { cueOf } from "./versions.ts";

export function assembled(blocks: Block[], role: PlanRole): Block[] {
  return inRuns(completed(withSharedFields(asOneList(blocks, role) ?? blocks)));
}

/** Each record may stand under its name, with no label for that: `### Ann`, and then her other fields. */
export function withCaptionsAsNames(blocks: Block[], { handoff: [name, ...others] }: PlanRole): Block[] {
  const captions = blocks.map(({ lead }) => lead.at(-1)?.text.split("\n").at(-1) ?? "");
  const isNamed = (block: Block, at: number): boolean => {
    const caption = captions[at] ?? "";
    const hasOthers = block.records.length === 1 && others.every((field) => cellsOf(block).has(field));
    // `Booking 2` only counts.
    return hasOthers && isCaption(caption) && /\p{L}/u.test(caption) && !withoutMarkup(caption).includes(` ${at + 1}`);
  };
  if (
    name?.type !== "text" ||
    blocks.length < 2 ||
    blocks.some((block) => cellsOf(block).has(name) || cueOf(block.lead))
  )
    return blocks;
  if (!blocks.every(isNamed)) return blocks;
  return blocks.map((block, at) => {
    const value = withoutMarkup(captions[at] ?? "").replace(/:$/, "");
    const records = block.records.map((record) => ({
      ...record,
      cells: new Map([[name, { value }], ...record.cells]),
    }));
    return { ...block, records };
  });
}

/** A field that is a list may come as one line for each item, beside other fields that come once. */
function asOneList(blocks: Block[], role: PlanRole): Block[] | undefined {
  const [first] = blocks;
  if (!first || blocks.some(({ form }) => form !== "lines")) return undefined;
  const cells: RawRecord["cells"] = new Map();
  let last: PlanField | undefined;
  for (const block of blocks) {
    for (const [field, cell] of cellsOf(block)) {
      const earlier = cells.get(field);
      // After a blank line, the first field of a record begins a new one.
      const goesOn = field === last && block.lead.length === 0 && (block.isAdjacent || field !== role.handoff[0]);
      const whole = earlier ? joined(field, earlier, cell, goesOn, role) : cell;
      if (!whole) return undefined;
      cells.set(field, whole);
      last = field;
    }
  }
  const extras = blocks.flatMap(({ records }) => records[0]?.extras ?? []);
  return [{ ...first, records: [{ cells, extras }], source: blocks.map(({ source }) => source).join("\n") }];
}

function joined(
  field: PlanField,
  earlier: RawCell,
  cell: RawCell,
  goesOn: boolean,
  role: PlanRole,
): RawCell | undefined {
  if (!goesOn || (role.handoff.length === 1 && role.allowsRows)) return undefined;
  const named = ({ label, value }: RawCell): string => (label ? `${label}: ${value}` : String(value));
  if (field.type === "text") return { value: `${named(earlier)}\n${named(cell)}` };
  // `Profit at 15%` is not overruled by `Profit at 20%`, so it is kept beside it.
  const isVariant = cell.label && earlier.label && cell.label !== earlier.label;
  return isVariant ? { ...cell, label: `${cell.label}; ${named(earlier)}` } : undefined;
}

/** A field that is given once, above or below a list of rows, holds for each of them. */
function withSharedFields(blocks: Block[]): Block[] {
  const counts = new Map<PlanField, number>();
  for (const { cells } of blocks.flatMap(({ records }) => records))
    for (const field of cells.keys()) counts.set(field, (counts.get(field) ?? 0) + 1);
  const isOnce = (field: PlanField): boolean => counts.get(field) === 1;
  const isRow = (block: Block): boolean => [...cellsOf(block).keys()].some((field) => !isOnce(field));
  const [from, to] = [blocks.findIndex(isRow), blocks.findLastIndex(isRow) + 1];
  const rows = blocks.slice(from, to);
  const [top] = rows;
  if (!top || rows.some((block) => cellsOf(block).size < 2)) return blocks;

  const around = [...blocks.slice(0, from), ...blocks.slice(to)].flatMap(({ records }) => records);
  // With no gap after it, such a field could as well be missing from the second of two rows.
  const heading =
    rows.length > 2
      ? [...cellsOf(top)].slice(
          0,
          [...cellsOf(top).keys()].findIndex((field) => !isOnce(field)),
        )
      : [];
  const shared = [...heading, ...around.flatMap(({ cells }) => [...cells])];
  const extras = around.flatMap((record) => record.extras);
  return rows.map((block) => ({
    ...block,
    records: block.records.map((record, at) => ({
      cells: new Map([...shared, ...record.cells]),
      extras: block === top && at === 0 ? [...extras, ...record.extras] : record.extras,
    })),
  }));
}

/** The fields of one record may stand in several paragraphs, or partly in a table. */
function completed(blocks: Block[]): Block[] {
  const result: Block[] = [];
  for (const [at, block] of blocks.entries()) {
    const last = result.at(-1);
    const [earlier, record] = [last?.records[0], block.records[0]];
    const has = (other: Block): boolean => [...cellsOf(other).keys()].some((field) => earlier?.cells.has(field));
    const startsAnew = (): boolean => cueOf(block.lead) !== undefined && blocks.slice(at).some(has);
    if (last && earlier && record && last.records.length + block.records.length === 2 && !has(block) && !startsAnew()) {
      const whole = {
        cells: new Map([...earlier.cells, ...record.cells]),
        extras: [...earlier.extras, ...record.extras],
      };
      result[result.length - 1] = { ...last, records: [whole], source: `${last.source}\n${block.source}` };
    } else result.push(block);
  }
  return result;
}

/** Records with no remark between them are one list. Two JSON objects are that only as lines of one block. */
function inRuns(blocks: Block[]): Block[] {
  const runs: Block[] = [];
  for (const block of blocks) {
    const last = runs.at(-1);
    const goesOn = block.form === "lines" || (block.form === "json" && block.isAdjacent);
    if (last?.form === block.form && goesOn && block.lead.length === 0) {
      last.records.push(...block.records);
      last.isRun = true;
      last.source += `\n\n${block.source}`;
    } else runs.push({ ...block, records: [...block.records] });
  }
  return runs;
}

function cellsOf({ records }: Block): RawRecord["cells"] {
  return records[0]?.cells ?? new Map();
}
