import { firstPhrase, hasPhrase, keyAt, type Phrases, rangeOf, type Stretch, WORDS } from "#language";
import { isYear } from "./origins/chronology.ts";
import {
  endsSentence,
  linesOf,
  type Part,
  type Region,
  says,
  sentencesOf,
  textIn,
  underLabel,
  wholeOf,
  wordsIn,
} from "./parts.ts";
import type { ClosureFault } from "./types.ts";
import { scan } from "./values/read.ts";
import { type FigureToken, isCapitalised, tokenizeFigures } from "./values/tokens.ts";
import { type Kind, kindOf, quantityOf, type Value } from "./values/value.ts";
import { isContentWord, nameWords, WordSet } from "./values/words.ts";

/** Quotations, block quotes and code: words that the answer shows, and does not say. */
const SHOWN =
  /```[\s\S]{0,20000}?```|^[ \t]*>.*|"[^"\n]{0,2000}"|“[^“”]{0,2000}”|«[^«»]{0,2000}»|„[^„“]{0,2000}“|`[^`\n]{1,500}`/gm;

/** How a final answer falls short of a commitment. Asking again costs a request, so doubtful cases are not reported. */
export function checkClosure(answer: string, answerParts: string[], prompt = ""): ClosureFault[] {
  const whole = { ...scan(answer), place: {} };
  if (onlyAnnounces(whole, prompt))
    return [{ kind: "announcement", text: textIn(sentencesOf(whole)[0] ?? wholeOf(whole)) }];
  const said = answer.replace(SHOWN, (shown) => shown.replace(/[^\n]/g, " "));
  const words = new WordSet(whole.tokens.filter(isContentWord).map(({ key }) => key));
  const hedges = new Set(
    isPersonalNote(whole, prompt)
      ? []
      : hedgesIn({
          text: said,
          tokens: tokenizeFigures(said).filter(({ kind }) => kind === "word" || kind === "mark"),
          values: [],
          place: {},
        }),
  );
  return [
    ...[...hedges].map((text): ClosureFault => ({ kind: "hedge", text })),
    ...missingParts(answerParts, whole, words).map((text): ClosureFault => ({ kind: "missing-part", text })),
  ];
}

const LONGEST_ANNOUNCEMENT = 110;
const MOST_LINES = 3;

/** "The quote has been prepared": a few lines that speak of the work, to nobody, and give next to none of it. */
function onlyAnnounces(answer: Part, prompt: string): boolean {
  const { tokens, values, text } = answer;
  const whole = wholeOf(answer);
  if (tokens.length > LONGEST_ANNOUNCEMENT || linesOf(answer).length > MOST_LINES || says(whole, WORDS.greetings))
    return false;
  const opening = { ...whole, to: (sentencesOf(answer)[1] ?? whole).to };
  // A long clause in lower case with no figure only tells what the work is like.
  const isDescribed = says(whole, WORDS.describing) || /^[^:]*: \p{Ll}[^\d]{60,}$/u.test(text);
  // What follows a colon, stands in quotation marks or is said to be the total is the result itself.
  const givesResult =
    (/:\s*\S.{3}|(?<!\S)["«“][^"»”]{40}/s.test(text) && !isDescribed) ||
    says(whole, WORDS.commitments) ||
    (values.some(isAmount) && says(whole, WORDS.totals));
  const isPresented = says(opening, WORDS.presenting) && says(whole, WORDS.describing.or(WORDS.attachments));
  if (!(says(opening, WORDS.announcing) || isPresented) || givesResult) return false;
  const asked = new WordSet(tokenizeFigures(prompt).map(({ key }) => key));
  const ordered = new WordSet(
    objectOfWriting(prompt)
      .filter(isContentWord)
      .map(({ key }) => key),
  );
  // A work of any name is meant, once the answer goes on to describe it.
  const isWork = ({ key }: FigureToken): boolean => WORDS.works.has(key) || (ordered.has(key) && isDescribed);
  const figures = values.filter(
    (value) => /\d/.test(value.text) && kindOf(value) !== "code" && !quantityOf(value)?.isCount,
  );
  // "Your order is ready" may be the very message that was asked for.
  const isNews =
    !namesDeliverable(opening, prompt) &&
    says(opening, WORDS.addressee) &&
    !says(whole, WORDS.describing.or(WORDS.attachments));
  const isAskedFor = wordsIn(opening).some(({ key }) => WORDS.works.has(key) && asked.has(key));
  // Each sign that it only describes the work leaves room for two of the work's figures.
  const signs = Number(isAskedFor) + Number(says(whole, WORDS.describing));
  return wordsIn(whole).some(isWork) && !isNews && figures.length <= 2 * signs;
}

function isAmount(value: Value): boolean {
  const quantity = quantityOf(value);
  return !!quantity && /\d/.test(value.text) && kindOf(value) === "amount" && !isYear(quantity);
}

/** The words that name what the role was told to write: "the quote email". */
function objectOfWriting(prompt: string): FigureToken[] {
  const tokens = tokenizeFigures(prompt);
  const order = tokens.findLastIndex((_, at) => WORDS.writing.hasAt(tokens, at));
  const object = order < 0 ? [] : tokens.slice(order + 1, order + 8);
  const end = object.findIndex(({ key }, at) => at > 1 && (WORDS.functionWords.has(key) || key === ","));
  return object.slice(0, end < 0 ? undefined : end);
}

/** The answer speaks of the very thing that the role was told to write, which is its object's last noun. */
function namesDeliverable(opening: Region, prompt: string): boolean {
  const work = objectOfWriting(prompt).findLast(({ key }) => WORDS.works.has(key));
  return !!work && wordsIn(opening).some(({ key }) => new WordSet([work.key]).has(key));
}

/** "Sam, I think…" and what follows "Tell my husband" are letters, though they have no greeting. */
function isPersonalNote({ tokens: [name, comma] }: Part, prompt: string): boolean {
  const tokens = tokenizeFigures(prompt);
  if (hasPhrase(tokens, WORDS.tellingSomeone)) return true;
  if (comma?.key !== "," || !isCapitalised(name)) return false;
  const forms = new WordSet([name?.key ?? ""]);
  return tokens.some((token, at) => tokens[at - 1]?.kind === "word" && isCapitalised(token) && forms.has(token.key));
}

function hedgesIn(answer: Part): string[] {
  const { tokens, text } = answer;
  const has = (list: Phrases, { from, to }: Stretch): boolean => hasPhrase(tokens, list, from, to);
  const sentences = sentencesOutsideLetters(answer);
  const hedgeIn = (sentence: Stretch): Stretch | undefined => {
    const evasion = firstPhrase(tokens, WORDS.evasions, sentence.from, sentence.to);
    // "If you are not sure, ask" is advice.
    if (evasion) return hasPhrase(tokens, WORDS.conditions, sentence.from, evasion.from) ? undefined : evasion;
    const doubt = firstPhrase(tokens, WORDS.doubts, sentence.from, sentence.to);
    if (!doubt || has(WORDS.addressee, sentence)) return undefined;
    // In "she may be shy, so give her a buddy" the doubt is the reason for a firm order.
    const comma = tokens
      .slice(doubt.to + 1, sentence.to)
      .findIndex(({ key }, at) => key === "," && WORDS.resultCues.hasAt(tokens, doubt.to + at + 2));
    if (!has(WORDS.deciding, { ...sentence, to: comma < 0 ? sentence.to : doubt.to + 1 + comma })) return undefined;
    // «Это возможно» and "not possibly" state a fact.
    const isFact = WORDS.factLeads.hasAt(tokens, doubt.from - 1);
    const isMonth = WORDS.verbMonths.hasAt(tokens, doubt.from) && /^\p{Lu}\p{Ll}/u.test(tokens[doubt.from]?.text ?? "");
    return isFact || isMonth ? undefined : doubt;
  };
  const hedges = sentences.map(hedgeIn);
  // If a decision is stated firmly, doubt about its reasons or consequences is no fault.
  const isCommitted = sentences.some(
    (sentence, index) => !hedges[index] && has(WORDS.commitments, sentence) && keyAt(tokens, sentence.to - 1) !== ":",
  );
  if (isCommitted) return [];
  return hedges
    .flatMap((hedge) => (hedge ? rangeOf(tokens, hedge) : []))
    .map(({ start, end }) => text.slice(start, end));
}

/** Inside a letter, soft wording is politeness and not a hedge. */
function sentencesOutsideLetters(answer: Part): Stretch[] {
  const { tokens } = answer;
  const sentences: Stretch[] = [];
  let isInLetter = false;
  for (const line of linesOf(answer)) {
    for (let from = line.from, to = from; to <= line.to; to++) {
      if (to < line.to && !endsSentence(answer, to)) continue;
      const opening = tokens.slice(from, Math.min(to, from + 8)).findIndex(({ key }) => key === ":");
      isInLetter ||= hasPhrase(tokens, WORDS.greetings, from, Math.min(to, from + opening + 4));
      if (!isInLetter && to > from && keyAt(tokens, to) !== "?") sentences.push({ from, to });
      isInLetter &&= WORDS.farewells.endAt(tokens, from) === 0;
      from = to + 1;
    }
  }
  return sentences;
}

const SHOWN_BY: [Phrases, Kind[]][] = [
  [WORDS.amountNouns, ["amount"]],
  [WORDS.dateNouns, ["date", "duration"]],
  [WORDS.timeNouns, ["time", "duration"]],
  [WORDS.durationNouns, ["duration", "date"]],
  [WORDS.codeNouns, ["code"]],
];

/** In words. An answer that has room for a part may give it and never say its name: "what to do", «все адреса». */
const ROOM_FOR_PART = 4;

/** A part that is not named is missing if the sort of value that it asks for is, or if the answer's form shows the gap. */
function missingParts(parts: string[], answer: Part, words: WordSet): string[] {
  const namesOf = (part: string): string[] =>
    nameWords(part.replace(/\([^()]*\)/g, "")).words.filter((word) => /^\p{L}{3}/u.test(word));
  const labels = linesOf(answer).flatMap((line) => underLabel(line)?.label ?? []);
  const isLabelled = parts.some((part) => labels.some((label) => namesOf(part).some((word) => label.has(word))));
  const hasRoom = wordsIn(wholeOf(answer)).length >= ROOM_FOR_PART * parts.length;
  return parts.filter((part) => {
    if (answer.tokens.length === 0) return true;
    const names = namesOf(part);
    if (names.length === 0 || names.some((word) => words.has(word) || WORDS.wholeParts.has(word))) return false;
    const kinds = SHOWN_BY.flatMap(([nouns, kinds]) => (names.some((word) => nouns.has(word)) ? kinds : []));
    return kinds.length > 0 ? !answer.values.some((value) => kinds.includes(kindOf(value))) : isLabelled || !hasRoom;
  });
}
