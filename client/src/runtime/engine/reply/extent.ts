// How many of the lines after a label belong to its field. The others become notes, so a mistake here loses nothing.
import type { PlanField } from "#compiler";
import { REPLY_WORDS, remember } from "#language";
import { depthOf, type Label } from "./lines.ts";
import { HEADING, LIST_ITEM, RULE, withoutMarkup } from "./markup.ts";
import { type Line, textOf } from "./scan.ts";
import { mentions, opensWith, wordCount } from "./words.ts";

/** A value of fewer words is a name or a phrase, and a paragraph after it is something else. */
const FEWEST_WORDS_OF_PROSE = 12;
const MOST_WORDS_OF_CAPTION = 5;

/** What comes after the lines: another field of the record, a field that has been given before, or nothing. */
export type Sequel = "field" | "record" | "none";

export function extentOf(head: Line, label: Label, lines: Line[], sequel: Sequel): number {
  if (label.isClosed) return 0;
  const { field } = label;
  const start = label.value ? 0 : Math.max(0, lines.findIndex(isFilled));
  const stop = lines.findIndex((line, at) => endsValue(line, head, label, at === start && !label.value));
  const open = lines.slice(0, stop < 0 ? lines.length : stop);
  const firstEnd = paragraphEnd(open, start);
  if (field.type !== "text") return firstEnd;

  const first = [label.value, textOf(open.slice(start, firstEnd))].join("\n").trim();
  const lastStructured = open.findLastIndex(isStructured);
  const isList = open.slice(start, firstEnd).some(isStructured);
  const runsOn =
    isLong(field) ||
    /[:,]$/.test(first) ||
    (!isList && wordCount(first) >= FEWEST_WORDS_OF_PROSE) ||
    (!isList && sequel === "field" && (/[.!?…]$/.test(first) || !label.value));
  if (!runsOn) {
    const goesOnAsList = isList || !label.value || isStructured(open.slice(firstEnd).find(isFilled));
    return goesOnAsList && lastStructured >= 0 ? paragraphEnd(open, lastStructured) : firstEnd;
  }
  const end = open.findLastIndex(isFilled) + 1;
  const lastStart = open.slice(0, end).findLastIndex((line) => !isFilled(line)) + 1;
  const last = textOf(open.slice(lastStart, end));
  const leadsOn = sequel === "record" && lastStart > start && (isCaption(last) || last.endsWith(":"));
  return leadsOn ? lastStart : end;
}

/** A heading, or a few words that name what follows. */
export function isCaption(text: string): boolean {
  if (text.includes("\n")) return false;
  return HEADING.test(text) || (wordCount(text) <= MOST_WORDS_OF_CAPTION && !/[.!?]\W*$/.test(text));
}

/** `Status: paid`, where the role has no such field. */
export function hasOwnLabel(text: string): boolean {
  return /^\p{L}[^:.,!?]{0,40}:\s+\S/u.test(withoutMarkup(text.slice(0, 80)));
}

export function isLeadIn(text: string): boolean {
  const isSetOff = /:\W*$/.test(text) || /^\s*(?:#|\*\*)/.test(text);
  return text.length < 120 && isSetOff && opensWith(text, REPLY_WORDS.handoffLeadIns.or(REPLY_WORDS.answerHeadings));
}

export function isStructured(line: Line | undefined): boolean {
  return line !== undefined && (line.isBlock === true || LIST_ITEM.test(line.text) || /^\s{2,}\S/.test(line.text));
}

function endsValue(line: Line, head: Line, { field, value }: Label, isFirst: boolean): boolean {
  const { text } = line;
  if (line.isBlock || !isFilled(line)) return false;
  if (RULE.test(text)) return true;
  if (HEADING.test(text))
    return HEADING.test(head.text) ? levelOf(text) <= levelOf(head.text) : !isFirst && !isLong(field);
  if (isFirst || depthOf(text) > depthOf(head.text)) return false;
  if (isLeadIn(text) || isRemark(text, isLong(field))) return true;
  // The next item of the list that the label itself is in.
  if (LIST_ITEM.test(head.text) && LIST_ITEM.test(text)) return true;
  return (
    value !== "" &&
    field.type === "text" &&
    !isLong(field) &&
    (hasOwnLabel(text) || (isSentence(text) && !value.endsWith(","))) &&
    wordCount(value) < FEWEST_WORDS_OF_PROSE &&
    !/[.!?:]$/.test(value)
  );
}

function isSentence(text: string): boolean {
  return /^[(*_]*\p{Lu}.*[.!?][)*_]*$/u.test(text.trimEnd()) && wordCount(text) > MOST_WORDS_OF_CAPTION;
}

/** A letter may say "Please note that…" itself, so in a long text only a remark with a label of its own is one. */
function isRemark(text: string, isInLongText: boolean): boolean {
  if (/^\s*(?:>\s*)?(?:⚠|❗|‼|🚨|\[!)/u.test(text)) return true;
  const cues = REPLY_WORDS.warnings.or(REPLY_WORDS.corrections).or(REPLY_WORDS.admissions);
  if (isInLongText) return opensWith(text, cues) && /^[^:]{0,30}:/.test(text);
  return (
    opensWith(text, cues) || (opensWith(text, REPLY_WORDS.revisions) && (/:\W*$/.test(text) || mentions(text, cues)))
  );
}

const isLong = remember(({ name, hint = "" }: PlanField) => mentions(`${name} ${hint}`, REPLY_WORDS.longTexts));

function paragraphEnd(lines: Line[], from: number): number {
  const blank = lines.findIndex((line, at) => at >= from && !isFilled(line));
  return blank < 0 ? lines.length : blank;
}

function isFilled({ text }: Line): boolean {
  return text.trim() !== "";
}

function levelOf(heading: string): number {
  return heading.trimStart().indexOf(" ");
}
