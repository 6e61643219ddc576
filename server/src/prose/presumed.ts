// Text that nothing encloses as pasted, and that its shape or its place gives away: a chat, a log, a letter.

import { hasLetterOrDigit } from "../language/letters.ts";
import { inAnyLanguage } from "../language/lexicon/index.ts";
import { nameKey } from "../language/names.ts";
import { hasPhrase } from "../language/phrases.ts";
import { keyAt, type Token, tokenize } from "../language/tokens.ts";
import { countWords, labelOf } from "./labels.ts";
import { type Line, openTokensOf, textOf } from "./lines.ts";
import { ordersIn } from "./orders.ts";
import { isAuthorsLabel } from "./pasted.ts";
import type { Prose, Sentence } from "./prose.ts";

/** Pasted material mostly stands before or after the roles, so it takes less evidence there. */
export type PlaceInChain = "before" | "role" | "after";

const speakers = inAnyLanguage(({ layout }) => layout.speakers);
const greetings = inAnyLanguage(({ layout }) => layout.greetings);
const materials = inAnyLanguage(({ layout }) => layout.pastedMaterial.or(layout.reportingVerbs));
const sections = inAnyLanguage(({ layout }) => layout.sections);
const results = inAnyLanguage(({ results }) => results.leadIns.or(results.partNouns));
const annexes = inAnyLanguage(({ layout }) => layout.annexes);
const pointers = inAnyLanguage(({ layout }) => layout.pointers);

/** A log level, a ticket's number, a review's stars or a user name, or a date or a time that opens the line. */
const LOOKS_LIKE_RECORD =
  /^\W{0,2}(?:\d{4}-\d\d-\d\d|\d\d[./]\d\d(?:[./]\d{2,4})?[, ]|\d\d?:\d\d)|^\[?(?:WARN|ERROR|INFO|DEBUG)\b|^#\d|^[★☆⭐]|^@?\p{L}+(?:_\p{L}+|\d{2,4}): /u;

/** `shown` lasts for one paragraph, `letter` until the author speaks again, and `section` until the next title. */
type State = "own" | "announced" | "suspected" | "shown" | "letter" | "section";

export function presumedMaterial({ passage: { text }, lines, sentences }: Prose, place: PlaceInChain): Set<Line> {
  const material = new Set<Line>();
  const names = new Array<string>(lines.length);
  let state: State = "own";
  // The indices of the first sentence that starts on or below the line, and of the first that ends on or below it.
  let starting = 0;
  let ending = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.kind === "blank" || line.kind === "rule") continue;
    if (isTitle(text, line)) {
      state =
        place === "role" || (index === 0 && place === "before") ? "own" : stateUnderTitle(openTokensOf(text, line));
      continue;
    }
    if (line.kind !== "text" && line.kind !== "item") {
      if (state !== "section") state = "own";
      continue;
    }
    while (starting < sentences.length && (sentences[starting] as Sentence).lineIndex < index) starting++;
    while (ending < sentences.length && (sentences[ending] as Sentence).end < line.content.end) ending++;
    const above = index > 0 ? lines[index - 1] : undefined;
    const sentence = sentences[starting]?.line === line ? sentences[starting] : undefined;
    state = stateAtLine(state, sentence, above, place);
    if (state !== "section" && above && opensLetter(line, sentence, above.kind === "blank" && place === "before"))
      state = "letter";
    const isRecord =
      line.kind === "text" && LOOKS_LIKE_RECORD.test(text.slice(line.content.start, line.content.start + 50));
    if (state !== "own" || isRecord) material.add(line);
    const mayOpenDialogue = line.kind === "text" && lines[index + 1]?.kind === "text";
    if (mayOpenDialogue && !(above && material.has(above))) addDialogue(text, lines, index, place, names, material);

    const last = sentences[ending];
    if (state === "own" && last?.end === line.content.end)
      state = stateAfter(last, lines[index + 1], lines[index + 2], place);
  }
  return material;
}

function stateAtLine(
  state: State,
  sentence: Sentence | undefined,
  above: Line | undefined,
  place: PlaceInChain,
): State {
  const isNewParagraph = above?.kind === "blank";
  const material = place === "role" ? "shown" : "letter";
  if (state === "announced") return material;
  if (state === "suspected")
    return isAuthorsSentence(sentence) || (place === "after" && opensWithOrder(sentence)) ? "own" : material;
  if (state === "shown") return isNewParagraph || isAuthorsSentence(sentence, above) ? "own" : state;
  return state === "letter" && isNewParagraph && isAuthorsSentence(sentence) ? "own" : state;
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

function stateUnderTitle(title: Token[]): State {
  if (hasPhrase(title, annexes) || (hasPhrase(title, materials) && !isAuthorsLabel(title))) return "section";
  return isAuthorsLabel(title) || hasPhrase(title, sections) ? "own" : "suspected";
}

/** A sentence that opens with an order or with a label such as "Output". An item goes on with the list above it. */
function isAuthorsSentence(sentence: Sentence | undefined, above?: Line): boolean {
  if (!sentence || (sentence.line.kind === "item" && above?.kind === "item")) return false;
  const { tokens, lexicon } = sentence;
  const colon = tokens.slice(0, 5).findIndex(({ key }) => key === ":");
  if (colon > 0) return isAuthorsLabel(tokens.slice(0, colon));
  const order = ordersIn(sentence).find(({ form }) => form === "imperative");
  // A hedged order, or one in the first person, more likely belongs to the pasted text than to the author.
  const isPlain =
    order !== undefined &&
    order.at < 6 &&
    !hasPhrase(tokens, lexicon.hedges.softeners.or(lexicon.hedges.likelihoods).or(lexicon.hedges.openers), 0, order.at);
  return isPlain && !hasPhrase(tokens, lexicon.grammar.firstPerson, 0, order.at + 1);
}

/** Under a title of the author's own making, a hedged order is the author's too. */
function opensWithOrder(sentence: Sentence | undefined): boolean {
  return sentence !== undefined && ordersIn(sentence).length > 0 && !labelOf(sentence.passage.text, sentence.line);
}

function opensLetter(line: Line, sentence: Sentence | undefined, mayBeIndented: boolean): boolean {
  if (mayBeIndented && line.kind === "text" && line.indent >= 4) return true;
  return sentence !== undefined && greetings.endAt(sentence.tokens, 0) > 0;
}

/** «Вот одно из писем:» and "The tickets are below." show what follows. "Rules:" goes on in the author's voice. */
function stateAfter(
  sentence: Sentence,
  next: Line | undefined,
  afterNext: Line | undefined,
  place: PlaceInChain,
): State {
  const { tokens } = sentence;
  const isLeadIn = keyAt(tokens, tokens.length - 1) === ":";
  if (!isLeadIn && next?.kind !== "blank") return "own";
  const isPointed = hasPhrase(tokens, pointers);
  const namesMaterial = hasPhrase(tokens, materials);
  if (!isLeadIn && !(isPointed && namesMaterial)) return "own";
  // "The yard's notes:" are somebody else's, where "Notes:" are the author's.
  const isOwned = tokens.length <= 6 && tokens.some(({ key }) => /[^t]'s$/.test(key)) && !hasPhrase(tokens, results);
  const opensList = (next?.kind === "blank" ? afterNext : next)?.kind === "item";
  if (opensList && !isPointed && !namesMaterial && !isOwned) return "own";
  if (ordersIn(sentence).some(({ form }) => form !== "present") && isAuthorsLabel(tokens)) return "own";
  if (!isLeadIn) return "announced";
  // The last word is the head: "Handover notes:" holds notes.
  if (
    tokens.length > 2 &&
    hasPhrase(tokens, materials, tokens.length - 3) &&
    !hasPhrase(tokens, results, tokens.length - 2)
  )
    return "announced";
  if (isOwned || (isPointed && namesMaterial)) return "announced";
  if (isAuthorsLabel(tokens)) return tokens.length > 3 && isPointed ? "suspected" : "own";
  if (namesMaterial) return "announced";
  if (opensList) return "own";
  return place === "before" ? "announced" : "suspected";
}

/** Who speaks on a line such as "Anna: Hello", as a key. */
function speakerOf(text: string, line: Line): string | undefined {
  const label = line.kind === "text" ? labelOf(text, line) : undefined;
  const name = label && textOf(text, label.name);
  if (!name || countWords(name) > 4) return undefined;
  const opening = text.charAt(label.value.start);
  if (!hasLetterOrDigit(opening) && opening !== '"' && opening !== "«") return undefined;
  const words = tokenize(name);
  return isAuthorsLabel(words) && !hasPhrase(words, speakers) ? undefined : nameKey(name);
}

/** Speakers take turns, where labels such as "Tone" and "Length" each stand once. `ahead` keeps the names seen so far. */
function addDialogue(
  text: string,
  lines: readonly Line[],
  from: number,
  place: PlaceInChain,
  ahead: string[],
  material: Set<Line>,
): void {
  const turns: string[] = [];
  for (let at = from; at < Math.min(from + 6, lines.length); at++) {
    ahead[at] ??= speakerOf(text, lines[at] as Line) ?? "";
    if (ahead[at] === "") break;
    turns.push(ahead[at] as string);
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
    if (at >= from + turns.length && (material.has(line) || isAuthorsLabel(tokenize(text, labelOf(text, line)?.name))))
      return;
    material.add(line);
  }
}
