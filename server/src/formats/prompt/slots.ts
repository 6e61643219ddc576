// Finds what stands in brackets for a value. JSON, links, checkboxes, tags and a handoff's hints do not.

import { hasLetterOrDigit } from "../../language/letters.ts";
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { lastAtOrBefore } from "../../language/positions.ts";
import { remember } from "../../language/remember.ts";
import type { Range } from "../../language/span.ts";
import { type Token, tokenize } from "../../language/tokens.ts";
import { countWords, isEmpty, labelOf } from "../../prose/labels.ts";
import { type Line, linesMatching, textOf } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import type { Prose } from "../../prose/prose.ts";
import { isActionsExpression, readEngineSlot } from "./engine-syntax.ts";
import { escapesIn } from "./escapes.ts";

export interface Slot {
  /** Brackets included. */
  range: Range;
  name: Range;
  /** `double` is `{{name}}`. `named` is `{name}`, `${name}` or `<name>`. `request` is `[paste the email]`. */
  style: "double" | "named" | "request";
  /** The words between the brackets. */
  words: string;
  /** It asks the user for a value, as `[paste the email]` does, so it is never read as a field's hint. */
  isAsked: boolean;
  line: Line;
}

const requests = inAnyLanguage(({ layout }) => layout.requests);
const examples = inAnyLanguage(({ layout }) => layout.examples);
const here = inAnyLanguage(({ layout }) => layout.here);
const marking = inAnyLanguage(({ layout }) => layout.marking);
const markNouns = inAnyLanguage(({ layout }) => layout.markNouns);

const SLOT =
  /\{\{\s*([^{}\r\n]{1,120}?)\s*\}\}|\$?\{(?:input:)?\s?([^{}\r\n]{1,120}?)\s?\}|<([^<>\r\n]{1,80})>|\[([^[\]\r\n]{1,200})\](?![([])|\$(ARGUMENTS)\b|\[\[([^[\]\r\n]{1,80})\]\]|<<([^<>\r\n]{1,80})>>/g;
const IS_NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_\s'’.,%/()#№&+‐‑–—-]*$/u;
const MAY_ASK = /[\s_]|^\p{L}{5}/u;
const IS_IN_CAPITALS = /^[\p{Lu}_\s-]+$/u;
const HTML_TAG =
  /(?:br|hr|p|b|i|u|a|em|li|ul|ol|td|tr|th|h\d|div|img|span|strong|table|sub|sup|details|summary|head|body|html|script|style|button|input|form|meta|T)/;
const HTML_TAGS = new RegExp(`^${HTML_TAG.source}$`, "i");
const SLOT_OPENER = new RegExp(String.raw`[{[]|<(?!/|${HTML_TAG.source}>)|\$A`, "g");

export function* findSlots(prose: Prose, closedTags: ReadonlySet<string>): Iterable<Slot> {
  const { lines, passage } = prose;
  const { text } = passage;
  for (const index of linesMatching(text, lines, SLOT_OPENER)) {
    const line = lines[index] as Line;
    const source = textOf(text, line);
    for (let match = slotFrom(source, 0); match; match = slotFrom(source, match.index + match[0].length)) {
      let group = 1;
      while (match[group] === undefined) group++;
      const inner = match[group] as string;
      const from = match.index + match[0].lastIndexOf(inner);
      const range = { start: line.start + match.index, end: line.start + match.index + match[0].length };
      const words = match[0].startsWith("${input:") ? (inner.split(":")[0] ?? "") : inner;
      const style = group === 1 ? "double" : group === 4 ? "request" : "named";
      const isAsked = style !== "double" && MAY_ASK.test(words) && asksForValue(words);
      const slot: Slot = {
        range,
        name: { start: line.start + from, end: line.start + from + words.length },
        style,
        words,
        isAsked,
        line,
      };
      if (!isSlot(prose, slot, closedTags)) continue;
      yield style === "request" || (isAsked && /\s/.test(words))
        ? { ...slot, style: "request", name: nameOfRequest(text, slot, lines[index - 1]) }
        : slot;
    }
  }
}

const countsOf = remember(({ text }: Passage): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const [, words = ""] of text.matchAll(/\[([^[\]\r\n]{3,60})\]/g))
    counts.set(words, (counts.get(words) ?? 0) + 1);
  return counts;
});

function slotFrom(source: string, from: number): RegExpExecArray | null {
  SLOT.lastIndex = from;
  return SLOT.exec(source);
}

export function closedTagsOf(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(/<\/([^\s<>]{1,80})>/g), ([, name]) => name ?? ""));
}

function asksForValue(words: string): boolean {
  // Members of a JSON object are ruled out first, because pasted data may have thousands of them.
  if (/^ ?"[^"]+":.*["\d] ?$/.test(words)) return false;
  const tokens = tokenize(words);
  return hasPhrase(tokens, requests, 0, 1) || hasPhrase(tokens, here, tokens.length - 1);
}

function isSlot(prose: Prose, slot: Slot, closedTags: ReadonlySet<string>): boolean {
  const { text } = prose.passage;
  const { words, line, range, style, isAsked } = slot;
  if (escapesIn(prose).plainBraces.has(range.start)) return false;
  if (style === "double") {
    const isForeign = isActionsExpression(text, range.start) || readEngineSlot(textOf(text, range)) !== undefined;
    // `else` and `this` are keywords of Handlebars, whatever the language of the prompt.
    return IS_NAME.test(words) && !/^(?:else|this)$/.test(words) && !isForeign;
  }
  const opener = text[range.start];
  if (opener === "<" && (closedTags.has(words.split(" ")[0] ?? "") || HTML_TAGS.test(words) || /[=/,]/.test(words)))
    return false;
  if (isAsked) return true;
  const previous = text.charAt(range.start - 1);
  if (!IS_NAME.test(words) || ((previous === "\\" || hasLetterOrDigit(previous)) && opener !== "{")) return false;

  const before = text.slice(line.content.start, range.start);
  const isAlone =
    range.end - line.start < 400 &&
    line.content.end - range.end < 8 &&
    !hasLetterOrDigit(before + text.slice(range.end, line.content.end));
  const isBraced = style === "named" && opener !== "<";
  // A prompt in a fence writes its variables in capitals, and uses or explains each more than once.
  const isVariable = (): boolean =>
    words.length > 2 && IS_IN_CAPITALS.test(words) && countsOf(prose.passage).get(words) !== 1;
  if (line.kind === "code" && opener === "[" && !isAlone) return isVariable() && /\p{Ll} $/u.test(before);
  if (line.kind === "code" || line.kind === "pasted") return isAlone || (line.kind === "pasted" && isBraced);

  const isValue = isAlone || /[:—–-][\s*_"«`]*$/.test(before.slice(-8));
  const { tokens = [] } = prose.sentences[lastAtOrBefore(prose.sentences, range.start, ({ start }) => start)] ?? {};
  // "Tokens such as {player} belong to the game" speaks of the brackets themselves.
  if (!isValue && hasPhrase(tokens, markNouns)) return false;
  const enclosure = enclosureAt(tokens, range);
  const isCode = enclosure !== undefined && text[enclosure.start] === "`";
  if (enclosure && hasLetterOrDigit(text.slice(enclosure.start, range.start) + text.slice(range.end, enclosure.end))) {
    return isBraced && !isCode;
  }
  if (style === "named")
    return countWords(words) <= 8 && !(isCode && enclosure.start === line.content.start && !isAlone);
  // `[high/low]` offers a choice, `[x]` is a checkbox, and `mark it [CHECK]` names a mark.
  if (/[/|]/.test(words) || words.length < 2 || enclosure) return enclosure !== undefined && isAlone;
  const isMark = IS_IN_CAPITALS.test(words) && !isValue && hasPhrase(tokenize(before.slice(-60)), marking);
  return !isMark && !hasPhrase(tokenize(before.slice(-30)), examples);
}

/** The quotation or code span that holds the range. */
function enclosureAt(tokens: readonly Token[], range: Range): Range | undefined {
  const token = tokens[lastAtOrBefore(tokens, range.start, ({ start }) => start)];
  return token && token.end >= range.end && (token.kind === "quote" || token.kind === "code") ? token : undefined;
}

/** The label before it, on its line or alone on the line above; else its own words. */
function nameOfRequest(text: string, { line, range, name }: Slot, above: Line | undefined): Range {
  const isFirst = (from: number): boolean =>
    range.start - from < 6 && range.start >= from && !hasLetterOrDigit(text.slice(from, range.start));
  // The label may follow a sentence on the same line.
  const sentenceStart =
    range.start -
    (/[^.!?]{0,80}$/.exec(text.slice(Math.max(line.content.start, range.start - 80), range.start))?.[0].trimStart()
      .length ?? 0);
  const own = labelOf(text, { content: { start: sentenceStart, end: line.content.end } }) ?? labelOf(text, line);
  const fromAbove = above?.kind === "text" && isFirst(line.content.start) ? labelOf(text, above) : undefined;
  const label = own && isFirst(own.value.start) ? own : fromAbove && isEmpty(fromAbove.value) ? fromAbove : undefined;
  return label && countWords(textOf(text, label.name)) <= 4 && !/[.,!?[{]/.test(textOf(text, label.name))
    ? label.name
    : name;
}
