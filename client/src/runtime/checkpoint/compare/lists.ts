// The rows of a text or of a handoff: records, the lines of a table or a list, or like items that follow one another.
import { groupBy, keyAt, remember, rememberByKey, WORDS } from "#language";
import { valuesIn } from "../excerpt.ts";
import {
  cellsOf,
  isTableHeader,
  labelOf,
  linesOf,
  type Part,
  type Region,
  says,
  sentencesOf,
  split,
  textIn,
  underLabel,
  wholeOf,
  wordsIn,
} from "../parts.ts";
import { keyOf, sortOf } from "../values/likeness.ts";
import { readWeekday } from "../values/terms.ts";
import { type FigureToken, isJoined } from "../values/tokens.ts";
import { kindOf, type Value } from "../values/value.ts";
import { isContentWord, stemsOf } from "../values/words.ts";

export interface Row {
  regions: Region[];
  values: Value[];
}

export interface List {
  rows: Row[];
  /** `table`: records or a table. `lines`: a line each. `inline`: items of one shape in running text. `prose`: any clauses. */
  layout: "table" | "lines" | "inline" | "prose";
}

/** Something by which a row may be told from the others. */
export interface Mark {
  /** Any one of them is the same mark. */
  keys: string[];
  weight: number;
  region: Region;
  value?: Value;
}

const FEWEST_ROWS = 3;
const FEWEST_BARE_FIGURES = 5;

function rowOf(...regions: Region[]): Row {
  return { regions, values: regions.flatMap(valuesIn) };
}

export function partOf({ regions }: Row, value?: Value): Part {
  return (regions.find((region) => value && valuesIn(region).includes(value)) ?? (regions[0] as Region)).part;
}

/** The words of its first cell that has any, outside its figures. */
export function titleWords({ regions }: Row): FigureToken[] {
  const cell = regions.find((region) => wordsIn(region).length > 0);
  const [words, values] = cell ? [wordsIn(cell), valuesIn(cell)] : [[], []];
  return words.filter(({ start }) => !values.some((value) => value.start <= start && start < value.end));
}

/** The first words of a row, up to the figure that follows them. */
export function nameOf(row: Row): FigureToken[] {
  const words = titleWords(row).slice(0, 3);
  const cell = row.regions.find((region) => wordsIn(region).length > 0);
  const figure = cell && valuesIn(cell).find(({ start }) => start > (words[0]?.start ?? 0));
  return words.filter(({ start }) => !figure || start < figure.start);
}

export function textOfRow({ regions }: Row): string {
  return regions
    .map(textIn)
    .join(", ")
    .replace(/^\d{1,3}[.)] |^[^\p{L}\d$€£]+|[\s|]+$/gu, "")
    .replaceAll("**", "");
}

/** The first few words of a row, by which a person knows it. */
export function titleOf(row: Row): string {
  const pieces = textOfRow(row).split(/\s*(?:[|:;]|, | [—–-] )\s*/);
  return (
    pieces.find(
      (piece) =>
        /\p{L}{3}|\p{L}-?\d/u.test(piece) &&
        !row.values.some((value) => kindOf(value) !== "code" && value.text === piece),
    ) ??
    pieces[0] ??
    ""
  );
}

export function rowSays(row: Row, list: Parameters<typeof says>[1]): boolean {
  return row.regions.some((region) => says(region, list));
}

/** The sorts of value that a row has. */
export function shapeOf({ values }: Row): string {
  return [...new Set(values.map(sortOf))].sort().join();
}

/** Every list in one input or one output. Each stretch of text is in one at most. */
export function listsIn(parts: Part[]): List[] {
  const cells = parts.filter(({ label, place, tokens }) => label && place.field && tokens.length > 0);
  const isOneLine = (part: Part): boolean => linesOf(part).length === 1;
  const columns = groupBy(cells.filter(isOneLine), ({ place }) => place.field ?? "");
  const inRecords = [...columns.values()].filter((column) => column.length > 1).flat();
  const records = [...groupBy(inRecords, ({ place }) => String(place.record)).values()].map((record) =>
    rowOf(...record.map(wholeOf)),
  );
  const taken = new Set(inRecords);
  const others = parts.filter((part) => !taken.has(part)).flatMap(listsInText);
  const clauses = others.filter(({ layout }) => layout === "prose").flatMap(({ rows }) => rows);
  const lists: List[] = [
    { rows: records, layout: "table" },
    ...others.filter(({ layout }) => layout !== "prose"),
    { rows: clauses, layout: "prose" },
  ];
  return lists.filter(({ rows }) => rows.length > 0);
}

/** The paragraphs of a text that has several with figures. They are too loose to be owed as rows. */
export function paragraphsIn(part: Part): List[] {
  const rows = linesOf(part)
    .map((line) => rowOf(line))
    .filter(({ values }) => values.length > 1);
  return rows.length >= FEWEST_ROWS ? [{ rows, layout: "prose" }] : [];
}

function listsInText(part: Part): List[] {
  const { tokens } = part;
  const lines = linesOf(part).filter((line) => tokens.slice(line.from, line.to).some(({ kind }) => kind !== "mark"));
  const styleOf = (line: Region): string => {
    const [first, second] = [tokens[line.from], keyAt(tokens, line.from + 1)];
    if (first?.key === "|") return "table";
    const isNumbered = first?.kind === "number" && /^[.)]$/.test(second);
    const isStarred = /\*\s$/.test(part.text.slice(Math.max((first?.start ?? 0) - 2, 0), first?.start));
    if (isNumbered || isStarred || (first?.kind === "mark" && !/^[#$€£("«“[>]$/.test(first.key))) return "item";
    return line.to - line.from <= 40 && valuesIn(line).length > 0 ? "plain" : "prose";
  };
  const labels = lines.map((line) => underLabel(line)?.name ?? "");
  const counts = groupBy(labels, (label) => label);
  const blocks: { style: string; rows: Region[][]; labels: Set<string>; header?: Region[] }[] = [];
  lines.forEach((line, index) => {
    const [style, label, block] = [styleOf(line), labels[index] as string, blocks.at(-1)];
    if (isTableHeader(line)) {
      blocks.push({ style, rows: [], labels: new Set(), header: cellsOf(line) });
      return;
    }
    // Lines such as "Time: 9:00" that every item has go with the line above them.
    if (
      block?.rows.length &&
      label &&
      style !== "table" &&
      (counts.get(label)?.length ?? 0) >= FEWEST_ROWS &&
      !block.labels.has(label) &&
      keyAt(tokens, line.from - 2) !== "\n"
    ) {
      block.labels.add(label);
      block.rows.at(-1)?.push(line);
    } else if (
      block &&
      (block.style === style || block.labels.size > 1) &&
      (style !== "plain" || keyAt(tokens, line.from - 2) !== "\n" || block.labels.size > 1)
    ) {
      block.rows.push([line]);
      block.labels = new Set([label]);
    } else blocks.push({ style, rows: [[line]], labels: new Set([label]) });
  });
  return blocks.flatMap(({ style, rows, header = [] }): List[] => {
    const isList =
      style === "table" ||
      (rows.length > 1 && (style === "item" || rows.every((row) => row.length > 1))) ||
      (style === "plain" && rows.length >= FEWEST_ROWS);
    if (!isList) return rows.flat().flatMap(listsInLine);
    if (style !== "table") return [{ layout: "lines", rows: rows.map((regions) => rowOf(...regions)) }];
    const names = header.map((cell) => labelOf(textIn(cell)));
    const cells = rows
      .flat()
      .map((line) =>
        cellsOf(line).map((cell, at, all) => ({ ...cell, label: all.length === names.length ? names[at] : undefined })),
      );
    // A first column that counts the rows says nothing of them.
    const isNumbered =
      cells.length > 1 &&
      cells.every(([first], at) => !first || textIn(first) === String(at + 1) || !/^\d/.test(textIn(first)));
    return [
      {
        layout: "table",
        rows: cells.map((row) =>
          rowOf(...row.filter((cell, at) => at > 0 || !isNumbered || !/^\d+$/.test(textIn(cell)))),
        ),
      },
    ];
  });
}

function listsInLine(line: Region): List[] {
  const { part } = line;
  const { tokens } = part;
  const sentences = sentencesOf(part).filter(({ from }) => line.from <= from && from < line.to);
  const items = sentences.flatMap((sentence) =>
    split(sentence, (at) => keyAt(tokens, at) === "/" && !isJoined(tokens, at)),
  );
  const clausesOf = (region: Region): Row[] =>
    split(region, (at) => keyAt(tokens, at) === "," || WORDS.listJoiners.hasAt(tokens, at)).map((clause) =>
      rowOf(clause),
    );
  const inline = likeRows(
    items.map((item) => rowOf(item)),
    FEWEST_ROWS,
  );
  const rest = items.filter((item) => !inline.has(item));
  const lists: List[] = [{ layout: "inline", rows: [...inline.values()] }];
  for (const item of rest) {
    const clauses = clausesOf(item);
    const isList = likeRows(clauses, FEWEST_BARE_FIGURES).size >= 0.8 * clauses.length;
    const hasSeveral = clauses.filter(({ values }) => values.length > 0).length > 1;
    lists.push({ layout: isList ? "inline" : "prose", rows: hasSeveral ? clauses : [rowOf(item)] });
  }
  return lists.filter(({ rows }) => rows.length > 0);
}

/** The rows with the sorts of value of the commonest shape, if most have them. */
function likeRows(rows: Row[], fewest: number): Map<Region, Row> {
  const shapes = groupBy(
    rows.filter(({ values }) => values.length > 0),
    shapeOf,
  );
  const [shape = "", commonest = []] = [...shapes].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  const like = rows.filter((row) => shape.split(",").every((sort) => shapeOf(row).includes(sort)));
  // Several sentences with the same sorts of value are records, whatever else stands around them.
  const isList =
    commonest.length >= fewest && (2 * like.length > rows.length || (like.length > fewest && shape.includes(",")));
  return new Map(isList ? like.map((row) => [row.regions[0] as Region, row]) : []);
}

const stems = rememberByKey(stemsOf);

export const marksOf = remember(({ regions }: Row): Mark[] =>
  regions.flatMap((region) => {
    const { part, from, to } = region;
    const values = valuesIn(region);
    const marks: Mark[] = values.map((value) => ({
      keys: [keyOf(value)],
      weight: kindOf(value) === "code" ? 3 : value.from <= from + 2 ? 0.75 : 0.5,
      region: { part, from: value.from, to: value.to },
      value,
    }));
    for (let at = from, next = 0; at < to; at++) {
      const token = part.tokens[at];
      if (values[next]?.from === at) at = (values[next++] as Value).to - 1;
      else if (token && isContentWord(token) && (token.key.length > 1 || token.key !== token.text)) {
        const weekday = readWeekday(part.tokens, at);
        marks.push({
          keys: weekday === undefined ? stems(token.key) : [`day ${weekday}`],
          weight: 1,
          region: { part, from: at, to: at + 1 },
        });
      }
    }
    // A field's name says what its value is.
    const named =
      regions.length === 1 && part.values.length === 1 && values.length === 1 ? (part.label?.words ?? []) : [];
    return [...marks, ...named.map((word) => ({ keys: stems(word), weight: 1, region }))];
  }),
);
