import { FORMS, hasPhrase, keyAt, type Phrases, type Stretch, WORDS } from "#language";
import { endsSentence, type Part, sentenceAround } from "../parts.ts";
import type { Scan } from "../values/read.ts";
import { type FigureToken, isCapitalised } from "../values/tokens.ts";
import { type Kind, kindOf, type Value } from "../values/value.ts";
import { isContentWord, WordSet } from "../values/words.ts";

/** Something that a role is told to choose: "decide on the refund", «назначь дату встречи». */
export interface Choice {
  /** The order's words, without its verb. */
  subject: WordSet;
  /** Empty when the order does not say what sort of value it wants. */
  kinds: Set<Kind>;
  /** It asks for several: "three prices", a schedule. */
  isPlural: boolean;
  /** How many things it lists: two in "schedule the draft and the launch". */
  objects: number;
}

const NOUNS: [Kind, Phrases][] = [
  ["amount", WORDS.amountNouns],
  ["date", WORDS.dateNouns],
  ["time", WORDS.timeNouns],
  ["duration", WORDS.durationNouns],
  ["code", WORDS.codeNouns],
];
const LONGEST_ORDER = 80;
const MOST_CHOICES = 50;

export function choicesIn(task: Scan): Choice[] {
  const { tokens } = task;
  const choices: Choice[] = [];
  for (let index = 0; index < tokens.length && choices.length < MOST_CHOICES; index++) {
    if (WORDS.freeHand.endAt(tokens, index) > 0) choices.push(freeChoice(task, index));
    const choosing = WORDS.choosing.endAt(tokens, index);
    const from = choosing || WORDS.naming.endAt(tokens, index);
    if (!from || !isOrder(task, index)) continue;
    const to = endOfOrder(task, from);
    if (!choosing && !hasPhrase(tokens, WORDS.discretionary, from, to) && !asksForAny(task, from, to)) continue;

    // The verb can say what it wants by itself: "price the job", "schedule the visit".
    const kinds = kindsIn(task, { from: index, to });
    const subject = tokens.slice(from - index > 2 ? index + 1 : from, to);
    if (subject.some((token) => token.key === "%")) kinds.add("amount");
    if (kinds.size === 0 && WORDS.sizing.endAt(tokens, index) > 0) kinds.add("amount").add("duration");
    choices.push({
      subject: new WordSet(subject.filter(isContentWord).map((token) => token.key)),
      kinds,
      isPlural: hasPhrase(tokens, WORDS.several, index, to),
      objects: 1 + subject.filter(({ key }) => WORDS.listJoiners.has(key)).length,
    });
  }
  return choices;
}

function kindsIn({ tokens }: Scan, { from, to }: Stretch): Set<Kind> {
  return new Set(NOUNS.filter(([, nouns]) => hasPhrase(tokens, nouns, from, to)).map(([kind]) => kind));
}

/** "You decide" speaks of its own sentence, or else of the one before. */
function freeChoice(task: Scan, index: number): Choice {
  const own = sentenceAround(task, { from: index, to: index + 1 });
  const before = sentenceAround(task, { from: Math.max(own.from - 1, 0), to: Math.max(own.from - 1, 0) });
  const order = kindsIn(task, own).size > 0 ? own : { from: before.from, to: own.to };
  const kinds = kindsIn(task, order);
  return {
    subject: new WordSet(
      task.tokens
        .slice(order.from, order.to)
        .filter(isContentWord)
        .map(({ key }) => key),
    ),
    kinds: kinds.size > 0 ? kinds : new Set(["amount"]),
    isPlural: false,
    objects: 1,
  };
}

/** "Name a price" leaves it open, where "name the price" and "give a total price" do not. */
function asksForAny(task: Scan, from: number, to: number): boolean {
  const { tokens } = task;
  const article = tokens.slice(from, Math.min(from + 3, to)).findIndex(({ key }) => WORDS.indefinite.has(key));
  if (article < 0 || hasPhrase(tokens, WORDS.computing, from - 2, to)) return false;
  let end = from + article + 1;
  while (
    end < to &&
    (isContentWord(tokens[end] as FigureToken) || keyAt(tokens, end) === "-" || WORDS.particles.hasAt(tokens, end))
  )
    end++;
  return kindsIn(task, { from: end - 1, to: end }).size > 0;
}

/** "Offer" is an order in "and offer a price", and none in "the offer" or "do not offer". */
function isOrder({ tokens }: Scan, index: number): boolean {
  if (hasPhrase(tokens, WORDS.negationsBefore, index - 2, index)) return false;
  const before = tokens[index - 1];
  if (!FORMS.verbOrNoun.test(keyAt(tokens, index))) return true;
  const isLabel = keyAt(tokens, index + 1) === ":" && !WORDS.plainOrders.hasAt(tokens, index);
  return !isLabel && (before?.kind !== "word" || WORDS.orderLeads.has(before.key));
}

/** An order runs to the end of its sentence or to the next order, and on through a list that it opens. */
function endOfOrder(task: Scan, from: number): number {
  const { tokens } = task;
  let isInList = false;
  for (let at = from; at < tokens.length && at < from + LONGEST_ORDER; at++) {
    const key = keyAt(tokens, at);
    if (key === "\n") {
      const isItem = /^[-•\d]/.test(keyAt(tokens, at + 1));
      isInList = isItem && (isInList || keyAt(tokens, at - 1) === ":");
      const isWrapped = tokens[at + 1]?.kind === "word" && !isCapitalised(tokens[at + 1]);
      if (!isInList && !isWrapped) return at;
    } else if (!isInList) {
      const startsClause = key === "," || WORDS.conjunctions.has(key);
      const startsOrder = WORDS.delivering.hasAt(tokens, at + 1) || WORDS.calculating.hasAt(tokens, at + 1);
      if (endsSentence(task, at) || (startsClause && startsOrder)) return at;
    }
  }
  return Math.min(tokens.length, from + LONGEST_ORDER);
}

const LONGEST_PLAIN_FIELD = 8;

/** The field holds little besides the value. */
export function isPlainField(part: Part, value: Value): boolean {
  return part.label !== undefined && part.tokens.length - (value.to - value.from) <= LONGEST_PLAIN_FIELD;
}

/** The value fills a field that an order names, or one that is a proposal by its name. */
export function fillsChosenField(part: Part, value: Value, choices: Choice[]): boolean {
  const { label } = part;
  if (!label) return false;
  const kind = kindOf(value);
  const isPlain = isPlainField(part, value);
  if (kind !== "code" && isPlain && label.words.some((word) => WORDS.proposals.has(word))) return true;
  return choices.some(({ subject, kinds }) => {
    const isNamed = label.words.some((word) => subject.has(word) && !WORDS.wholeParts.has(word));
    // "Profit after the discount" is worked out, though the discount is chosen.
    const isResult = label.words.some((word) => WORDS.computing.has(word) && !subject.has(word));
    return (
      isNamed &&
      !isResult &&
      (kinds.has(kind) || (kinds.size === 0 && kind !== "code" && isPlain && part.values.length === 1))
    );
  });
}

const WORDS_BEFORE = 8;
const WORDS_AFTER = 4;

/** The value stands in a sentence about something that an order leaves to the role. */
export function isSaidOfChoice(part: Part, value: Stretch, choice: Choice): boolean {
  const { from, to } = sentenceAround(part, value, WORDS_BEFORE);
  return part.tokens
    .slice(from, Math.min(to, value.to + WORDS_AFTER))
    .some((token) => isContentWord(token) && choice.subject.has(token.key));
}
