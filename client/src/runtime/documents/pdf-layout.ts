// A PDF holds only pieces of text and their places. Lines and tables are rebuilt here, in the order that it draws them.
import { tableText } from "./text.ts";

interface Span {
  left: number;
  right: number;
}

export interface Fragment extends Span {
  text: string;
  /** From the top of the page. */
  baseline: number;
  size: number;
}

/** What is drawn left to right from one baseline: a line of prose, or a table's row with cells of several lines. */
interface Band {
  cells: Fragment[];
  top: number;
  bottom: number;
  size: number;
}

// Distances are in font sizes.
const SAME_LINE = 0.5;
const WORD_GAP = 0.15;
const COLUMN_GAP = 0.9;
const PARAGRAPH_GAP = 1.7;
/** A page with more is a map or a chart, and looking for its tables would take seconds. */
const MOST_PIECES = 3000;
/** A bullet, which may be a symbol font's own character, or the number of a clause. */
const LIST_MARK = /^(?:[•·◦▪–\-\p{Co}]|\(?(?:\d+|\p{L}|[ivx]+)[.)]|\d+(?:\.\d+)+\.?)$/iu;

export function pageText(fragments: Fragment[]): string {
  const pieces = piecesOf(fragments);
  if (pieces.length > MOST_PIECES) return pieces.map(({ text }) => text).join("\n");
  const groups: Band[][] = [];
  for (const band of bandsOf(pieces).map(withMarkJoined)) {
    const group = groups.at(-1);
    if (group && belongsTo(group, band)) group.push(band);
    else groups.push([band]);
  }
  return groups
    .map(groupText)
    .join("\n\n")
    .replace(/^\p{Co} /gmu, "- ");
}

/** Joins the fragments of a line that no wide gap parts. */
function piecesOf(fragments: Fragment[]): Fragment[] {
  const pieces: Fragment[] = [];
  for (const fragment of fragments) {
    const last = pieces.at(-1);
    const size = Math.max(fragment.size, last?.size ?? 0);
    const gap = last ? (fragment.left - last.right) / size : Infinity;
    if (last && Math.abs(gap) < COLUMN_GAP && Math.abs(fragment.baseline - last.baseline) < size * SAME_LINE) {
      const isRaised = /^\d/.test(fragment.text) && last.baseline - fragment.baseline > size * WORD_GAP;
      last.text += (gap > WORD_GAP ? " " : isRaised ? "^" : "") + fragment.text;
      last.right = fragment.right;
    } else pieces.push({ ...fragment });
  }
  return pieces;
}

/** A piece that is drawn to the right of the lines before it, and no lower, makes those lines one cell of its row. */
function bandsOf(pieces: Fragment[]): Band[] {
  const bands: Band[] = [];
  for (const piece of pieces) {
    const { baseline, size } = piece;
    const band: Band = { cells: [piece], top: baseline, bottom: baseline, size };
    for (let last = bands.at(-1); last && last.bottom > band.top - size * SAME_LINE; last = bands.at(-1)) {
      if (last.cells.some(({ right }) => right > piece.left)) break;
      bands.pop();
      band.cells.unshift(...last.cells);
      [band.top, band.bottom] = [Math.min(band.top, last.top), Math.max(band.bottom, last.bottom)];
    }
    const last = bands.at(-1);
    if (last && band.cells.length === 1 && continuesCell(last, piece)) {
      last.cells.push(piece);
      last.bottom = Math.max(last.bottom, baseline);
    } else bands.push(band);
  }
  return bands;
}

function continuesCell({ cells }: Band, piece: Fragment): boolean {
  const above = cells.at(-1);
  const drop = above ? (piece.baseline - above.baseline) / piece.size : 0;
  const others = cells.filter((cell) => above && !overlap(cell, above));
  const isClear = others.length > 0 && others.every(({ right }) => right < piece.left);
  return isClear && above !== undefined && overlap(above, piece) && drop > SAME_LINE && drop < PARAGRAPH_GAP;
}

/** A list's mark stands as far from its text as a table's first column would. */
function withMarkJoined(band: Band): Band {
  const [mark, first, ...rest] = band.cells;
  if (!mark || !first || !LIST_MARK.test(mark.text) || columnsOf([band]).length !== 2) return band;
  return { ...band, cells: [{ ...first, text: `${mark.text} ${first.text}`, left: mark.left }, ...rest] };
}

function belongsTo(group: Band[], band: Band): boolean {
  const [first, last] = [group[0], group.at(-1)];
  if (!first || !last) return false;
  const drop = (band.top - last.bottom) / band.size;
  const columns = columnsOf(group);
  if (columns.length === 1) return columnsOf([band]).length === 1 && drop > 0 && drop < PARAGRAPH_GAP;
  // A line that would run two columns together is no row of this table.
  const isRow = band.cells.every((cell) => columns.filter((column) => overlap(column, cell)).length <= 1);
  return isRow && drop < PARAGRAPH_GAP * (columnsOf([band]).length > 1 ? 2 : 1);
}

function columnsOf(bands: Band[]): Span[] {
  const columns: Span[] = [];
  for (const { left, right } of bands.flatMap(({ cells }) => cells).sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && left < last.right) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  return withHeadersJoined(columns, bands);
}

/** A centred header may overlap none of its values. It joins the nearest neighbour that has values and no header. */
function withHeadersJoined(columns: Span[], [header, ...rows]: Band[]): Span[] {
  const kinds = columns.map((column) => {
    const isIn = (band?: Band): boolean => band?.cells.some((cell) => overlap(cell, column)) ?? false;
    return !isIn(header) ? "values" : rows.some(isIn) ? "whole" : "header";
  });
  const pairs = columns.flatMap((one, index) => {
    const other = columns[index + 1];
    const isPair = other && kinds[index] !== kinds[index + 1] && !kinds.slice(index, index + 2).includes("whole");
    return isPair ? [{ index, gap: other.left - one.right, joined: { left: one.left, right: other.right } }] : [];
  });
  const [nearest] = pairs.sort((a, b) => a.gap - b.gap);
  if (!nearest || !header) return columns;
  return withHeadersJoined(columns.toSpliced(nearest.index, 2, nearest.joined), [header, ...rows]);
}

function groupText(group: Band[]): string {
  const columns = columnsOf(group);
  const rows = group.map(({ cells }) =>
    columns.map((column) => cells.flatMap((cell) => (overlap(cell, column) ? cell.text : [])).join("\n")),
  );
  const isTable = rows.filter((row) => row.filter(Boolean).length > 1).length > 1;
  // Last lines that fill only the first column are the prose after the table.
  const end = isTable ? rows.findLastIndex((row) => row.slice(1).some(Boolean)) + 1 : 0;
  const prose = rows
    .slice(end)
    .map((row) => row.filter(Boolean).join(" "))
    .join("\n");
  return [end > 0 && tableText(rows.slice(0, end)), prose].filter(Boolean).join("\n\n");
}

function overlap(one: Span, other: Span): boolean {
  return one.left <= other.right && other.left <= one.right;
}
