// Text that nothing encloses as pasted, and that its shape or its place gives away: a chat, a log, a letter.
import { inAnyLanguage } from "../lexicon/index.ts";
import { countWords, labelOf } from "./labels.ts";
import { type Line, textOf } from "./lines.ts";
import { nameKey } from "./names.ts";
import { ordersIn } from "./orders.ts";
import { isAuthorsLabel } from "./pasted.ts";
import { hasPhrase } from "./phrases.ts";
import type { Prose, Sentence } from "./prose.ts";
import { keyAt, type Token, tokenize } from "./tokens.ts";

/** Around the roles an author mostly sets out material, so there less evidence will do. */
export type Place = "before" | "role" | "after";

const speakers = inAnyLanguage(({ layout }) => layout.speakers);
const greetings = inAnyLanguage(({ layout }) => layout.greetings);
const materials = inAnyLanguage(({ layout }) => layout.pastedMaterial.or(layout.reportingVerbs));
const annexes = inAnyLanguage(({ layout }) => layout.annexes);
const pointers = inAnyLanguage(({ layout }) => layout.pointers);

/** A time of day, a log level, a ticket's number or a review's stars. */
const RECORD =
  /^\W{0,2}(?:\d{4}-\d\d-\d\d[ T]|\d\d\.\d\d(?:\.\d{2,4})?,? )\d\d?:\d\d|^\W{0,2}\d\d?:\d\d(?::\d\d|\]| [^\s:]+(?: [^\s:]+)?:)|^\[?(?:WARN|ERROR|INFO|DEBUG)\b|^#\d|^[★☆⭐]/;

/** Sets `mayBePasted` on the lines of a chain's prose. */
export function markPresumedMaterial({ passage: { text }, lines, sentences }: Prose, place: Place): void {
  const opening = new Map(sentences.toReversed().map((sentence) => [sentence.line, sentence]));
  const ending = new Map(sentences.map((sentence) => [sentence.end, sentence]));
  // `shown` lasts for one paragraph, `letter` until the author speaks again, and `section` until the next title.
  let state: "own" | "announced" | "shown" | "letter" | "section" = "own";
  for (const [index, line] of lines.entries()) {
    if (line.kind === "blank") continue;
    const sentence = opening.get(line);
    const isNewParagraph = lines[index - 1]?.kind === "blank";
    if (isTitle(text, line)) {
      state = place !== "role" && namesMaterial(tokenize(text, line.content, false)) ? "section" : "own";
      continue;
    }
    if (line.kind !== "text" && line.kind !== "item") {
      if (state !== "section") state = "own";
      continue;
    }

    if (state === "announced") state = place === "role" ? "shown" : "letter";
    else if (state === "shown" && (isNewParagraph || isAuthors(sentence, lines[index - 1]))) state = "own";
    else if (state === "letter" && isNewParagraph && isAuthors(sentence)) state = "own";
    if (state !== "section" && index > 0 && opensLetter(line, sentence, isNewParagraph && place === "before"))
      state = "letter";
    line.mayBePasted ||= state !== "own" || RECORD.test(text.slice(line.content.start, line.content.start + 50));
    if (isNewParagraph || lines[index - 1]?.mayBePasted === false) markDialogue(text, lines, index, place);

    const last = ending.get(line.content.end);
    if (state === "own" && last && shows(last, lines[index + 1], lines[index + 2], place)) state = "announced";
  }
}

function isTitle(text: string, line: Line): boolean {
  const { start, end } = line.content;
  return (
    line.kind === "heading" ||
    (line.kind === "text" &&
      end - start < 80 &&
      /^(?:\*\*[^*]+\*\*|={2,}.+={2,}|-{2,}.+-{2,})$/.test(text.slice(start, end)))
  );
}

function namesMaterial(title: Token[]): boolean {
  return hasPhrase(title, annexes) || (hasPhrase(title, materials) && !isAuthorsLabel(title));
}

/** A sentence that opens with an order or with a label such as "Output". An item goes on with the list above it. */
function isAuthors(sentence: Sentence | undefined, above?: Line): boolean {
  if (!sentence || (sentence.line.kind === "item" && above?.kind === "item")) return false;
  const { tokens, lexicon } = sentence;
  const colon = tokens.slice(0, 5).findIndex(({ key }) => key === ":");
  if (colon > 0) return isAuthorsLabel(tokens.slice(0, colon));
  const order = ordersIn(sentence).find(({ form }) => form === "imperative");
  return order !== undefined && order.at < 6 && !hasPhrase(tokens, lexicon.grammar.firstPerson);
}

function opensLetter(line: Line, sentence: Sentence | undefined, mayBeIndented: boolean): boolean {
  if (mayBeIndented && line.kind === "text" && line.indent >= 4) return true;
  return sentence !== undefined && greetings.endAt(sentence.tokens, 0) > 0;
}

/** «Вот одно из писем:» and "The tickets are below." show what follows. "Rules:" goes on in the author's voice. */
function shows(sentence: Sentence, next: Line | undefined, afterNext: Line | undefined, place: Place): boolean {
  const { tokens } = sentence;
  const isNamed = hasPhrase(tokens, materials);
  if (keyAt(tokens, tokens.length - 1) !== ":") {
    return isNamed && next?.kind === "blank" && hasPhrase(tokens, pointers) && ordersIn(sentence).length === 0;
  }
  const isList = (next?.kind === "blank" ? afterNext : next)?.kind === "item";
  const isEnough = isNamed || hasPhrase(tokens, pointers) || (!isList && (place !== "role" || tokens.length > 4));
  return isEnough && !isAuthorsLabel(tokens);
}

/** Speakers take turns, where labels such as "Tone" and "Length" each stand once. */
function markDialogue(text: string, lines: readonly Line[], from: number, place: Place): void {
  const turns: string[] = [];
  for (const line of lines.slice(from, from + 6)) {
    const label = line.kind === "text" ? labelOf(text, line) : undefined;
    const name = label && textOf(text, label.name);
    if (!name || countWords(name) > 4 || !/^[\p{L}\p{N}"«]/u.test(text[label.value.start] ?? "")) break;
    const words = tokenize(name);
    if (isAuthorsLabel(words) && !hasPhrase(words, speakers)) break;
    turns.push(nameKey(name));
  }
  const voices = new Set(turns);
  const isKnown = place !== "role" && turns.some((name) => speakers.has(name));
  if (voices.size < 2 || (voices.size === turns.length && !isKnown)) return;
  for (
    let at = from;
    lines[at]?.kind === "text" && (at < from + turns.length || labelOf(text, lines[at] as Line));
    at++
  ) {
    const line = lines[at] as Line;
    if (at >= from + turns.length && (line.mayBePasted || isAuthorsLabel(tokenize(text, labelOf(text, line)?.name))))
      return;
    line.mayBePasted = true;
  }
}
