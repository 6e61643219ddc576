// A second block of records may add rows, repeat the first, correct it or only illustrate it. Where nothing says which, we ask.
import type { PlanField, PlanRole } from "#compiler";
import { nameKey, REPLY_WORDS, stemOf } from "#language";
import type { Block, Remark } from "./blocks.ts";
import { writtenText } from "./cells.ts";
import { isCaption, isLeadIn } from "./extent.ts";
import type { RawRecord } from "./labels.ts";
import { withoutMarkup } from "./markup.ts";
import { mentions, opensWith, sentencesOf, wordCount } from "./words.ts";

const MOST_WORDS_OF_INTERJECTION = 4;

/** What the words before a block make of it. A `revision` may replace what came before, and may not. */
export type Cue = "correction" | "example" | "handoff" | "revision";

export interface Settled {
  records: RawRecord[];
  /** What was repeated, corrected or only shown. */
  superseded: string[];
  /** Two sets of records, of which the reply may mean either or both. */
  rivals?: [RawRecord[], RawRecord[]];
}

export function cueOf(lead: Remark[]): Cue | undefined {
  const last = lead.at(-1)?.text ?? "";
  const sentence = sentencesOf(last).at(-1) ?? "";
  const pointsAhead = /:\W*$/.test(last) || isCaption(last);
  const isAddition = mentions(last, REPLY_WORDS.omissions);
  if (mentions(last, REPLY_WORDS.corrections.or(REPLY_WORDS.admissions)) && !isAddition) return "correction";
  if (pointsAhead && mentions(sentence, REPLY_WORDS.examples)) return "example";
  if (isLeadIn(last.split("\n").at(-1) ?? "")) return "handoff";
  const doubts = REPLY_WORDS.revisions.or(REPLY_WORDS.corrections).or(REPLY_WORDS.examples);
  return lead.some(({ text }) => mentions(text, doubts)) ? "revision" : undefined;
}

/** "Actually, make that $60" takes something back, and "Update the client if it rises above $200" does not. */
export function isRetraction(remark: string, { handoff }: PlanRole): boolean {
  if (mentions(remark, REPLY_WORDS.admissions)) return true;
  const opensAsOne =
    opensWith(remark, REPLY_WORDS.corrections) ||
    (opensWith(remark, REPLY_WORDS.retractions) && (/\d/.test(remark) || mentions(remark, REPLY_WORDS.corrections)));
  const opening = remark.split(/[,:!…—–]|\.\s|\d/, 1)[0] ?? "";
  const namesField = handoff.some(({ name }) => nameKey(remark).includes(stemOf(nameKey(name))));
  return opensAsOne && (namesField || wordCount(opening) <= MOST_WORDS_OF_INTERJECTION);
}

/** Marks the remarks that it accounts for as set aside. */
export function settle(all: Block[], role: PlanRole): Settled {
  const settled: Settled = { records: [], superseded: [] };
  const setAside = (source: string, lead: Remark | undefined): void => {
    if (lead) lead.aside = "superseded";
    settled.superseded.push(source);
  };
  const isExample = ({ lead }: Block): boolean => cueOf(lead) === "example";
  const hasOwn = !all.every(isExample);
  let kept: Block[] = [];
  for (const block of all.map((each) => withoutRepeats(each, role, settled))) {
    const cue = cueOf(block.lead);
    const { records } = settled;
    if (hasOwn && cue === "example") {
      setAside(block.source, block.lead.at(-1));
      continue;
    }
    if (records.length > 0 && records.length === block.records.length && holdsAll(block.records, records, role)) {
      setAside(block.source, undefined);
      continue;
    }
    const isHandedOn = cue === "handoff" && kept.every(({ lead }) => cueOf(lead) !== "handoff");
    const isExtended = records.length > 1 && holdsAll(block.records, records, role);
    const isCorrected = cue === "correction" || isHandedOn || isExtended;
    const corrected = isCorrected ? correctedBy(records, block.records, role) : undefined;
    if (corrected) {
      setAside(kept.map(({ source }) => source).join("\n\n"), block.lead.at(-1));
      [settled.records, kept] = [corrected, [block]];
      continue;
    }
    if (records.length > 0 && isRival(records, block, all, role)) settled.rivals ??= [records, block.records];
    settled.records = [...records, ...block.records];
    kept.push(block);
  }
  if (kept.length > 1) for (const block of kept) nameRows(block, role);
  return settled;
}

/** What identifies a record to a reader: its first field. */
export function keyOf(record: RawRecord, role: PlanRole): string {
  const field = role.handoff.find((each) => record.cells.has(each));
  return field ? (writtenText(field, record.cells.get(field)).split("\n", 1)[0] ?? "") : "";
}

function isSame(a: RawRecord[], b: RawRecord[], role: PlanRole): boolean {
  return a.length === b.length && a.every((record, at) => differing(record, b[at] as RawRecord, role).length === 0);
}

export function differing(a: RawRecord, b: RawRecord, { handoff }: PlanRole): PlanField[] {
  return handoff.filter((field) => comparable(field, a) !== comparable(field, b));
}

function comparable(field: PlanField, { cells }: RawRecord): string {
  return nameKey(writtenText(field, cells.get(field), true));
}

/** Within one run of lines: the whole list said twice, or a field that the role's working used before the record. */
function withoutRepeats(block: Block, role: PlanRole, settled: Settled): Block {
  const { records } = block;
  const [first, second] = records;
  // The rows of a table or of a JSON list are rows, however alike they are.
  if (!first || !second || !block.isRun) return block;
  const [head, tail] = [records.slice(0, records.length / 2), records.slice(records.length / 2)];
  const isWorking = records.length === 2 && isStray(first, role) && second.cells.size === role.handoff.length;
  if (isWorking || isSame(head, tail, role)) {
    settled.superseded.push(head.map((record) => recordText(record, role)).join("\n"));
    return { ...block, records: tail };
  }
  const isSecondThought = isStray(second, role) || differing(first, second, role).every(({ type }) => type !== "text");
  const hasName = role.handoff.some(({ type }) => type === "text");
  if (records.length === 2 && hasName && isSecondThought) settled.rivals ??= [[first], [second]];
  return block;
}

/** A correction replaces a lone record, a list that it mostly repeats, or the rows that it names. */
function correctedBy(records: RawRecord[], fixes: RawRecord[], role: PlanRole): RawRecord[] | undefined {
  const patched = (record: RawRecord, fix: RawRecord): RawRecord => ({
    cells: new Map([...record.cells, ...fix.cells]),
    extras: fix.extras,
  });
  const [[record], [fix]] = [records, fixes];
  if (!record || !fix) return undefined;
  if (records.length === 1 && fixes.length === 1) return [patched(record, fix)];
  const keys = records.map((each) => nameKey(keyOf(each, role)));
  const places = fixes.map((each) => keys.indexOf(nameKey(keyOf(each, role))));
  const known = places.filter((place) => place >= 0).length;
  if (fixes.length >= records.length) return known * 2 >= records.length ? fixes : undefined;
  // Most of a list again may be the whole list less a row.
  if (known < fixes.length || known * 2 > records.length || new Set(keys).size < keys.length) return undefined;
  return records.map((each, at) =>
    places.includes(at) ? patched(each, fixes[places.indexOf(at)] as RawRecord) : each,
  );
}

function isRival(records: RawRecord[], block: Block, all: Block[], role: PlanRole): boolean {
  const cue = cueOf(block.lead);
  if (cue === "correction") return true;
  const titleOf = ({ lead }: Block): string => lead.findLast(({ aside }) => !aside)?.text ?? "";
  const [first = block] = all;
  const isPair = all.length === 2 && records.length + block.records.length === 2;
  const hasCue = cue !== undefined || (isPair && isCaption(titleOf(first)) && cueOf(first.lead) === "revision");
  const title = titleOf(block);
  // Two captions name two items, where a caption above the second alone may as well set it against the first.
  const isNamed = isCaption(title) && (!isPair || (titleOf(first) !== "" && isCaption(titleOf(first))));
  if (title && !hasCue && (isNamed || opensWith(title, REPLY_WORDS.additions))) return false;
  const keys = new Set(records.map((record) => keyOf(record, role)));
  const known = block.records.filter((record) => keys.has(keyOf(record, role))).length;
  return (isPair && (hasCue || block.form !== "table")) || known === block.records.length || (hasCue && known > 0);
}

/** Whether each of `some` is among `all`, in any order. */
function holdsAll(all: RawRecord[], some: RawRecord[], { handoff }: PlanRole): boolean {
  if (some.length > all.length) return false;
  const rowKey = (record: RawRecord): string => handoff.map((field) => comparable(field, record)).join("\n");
  const left = all.map(rowKey);
  return some.every((record) => {
    const at = left.indexOf(rowKey(record));
    return at >= 0 && left.splice(at, 1).length > 0;
  });
}

/** `Unpaid` above a second table says something of its rows, so the note names them. */
function nameRows({ lead, records }: Block, role: PlanRole): void {
  const caption = lead.at(-1);
  if (!caption || caption.aside || !(isCaption(caption.text) || caption.text.endsWith(":"))) return;
  const [title, keys] = [withoutMarkup(caption.text).replace(/:$/, ""), records.map((record) => keyOf(record, role))];
  if (!keys.includes(title)) caption.text = `${title}: ${keys.join("; ")}`;
}

function isStray({ cells }: RawRecord, { handoff }: PlanRole): boolean {
  return !cells.has(handoff[0] as PlanField) && cells.size * 2 <= handoff.length;
}

export function recordText({ cells, extras }: RawRecord, { handoff }: PlanRole): string {
  const given = handoff.filter((field) => cells.has(field));
  return [...given.map((field) => `${field.name}: ${writtenText(field, cells.get(field))}`), ...extras].join("; ");
}
