// What a role was told to do. Wording here only ever excuses a difference, or says that nothing may be left out.
import { FORMS, hasPhrase, keyAt, type Phrases, type Stretch, WORDS } from "#language";
import { endsSentence, type Part, sentenceAround, split } from "./parts.ts";
import { isForbidden, type RowOrders, rowOrdersIn } from "./row-orders.ts";
import type { Scan } from "./values/read.ts";
import { type FigureToken, isCapitalised } from "./values/tokens.ts";
import type { Kind } from "./values/value.ts";
import { isContentWord, WordSet } from "./values/words.ts";

export interface Task extends RowOrders {
  choices: Choice[];
  computes: boolean;
  /** What it is to work out, by name: the "pace" and "volume" of "determine the pace and the volume". */
  results: WordSet;
  worksOutDate: boolean;
  /** It is to say again what it was given, and to work nothing out. */
  retells: boolean;
  /** It is to bring in what it knows, such as a statute or a storage temperature. */
  knows: boolean;
  /** It is to correct or update what it was given. */
  revises: boolean;
  /** It is to make up words for people, or to put theirs into another language. */
  rewords: boolean;
}

/** Something that a role is told to choose: "decide on the refund", «назначь дату встречи». */
export interface Choice {
  /** The order's words, without its verb. */
  subject: WordSet;
  /** Those of them that only say what the choice must fit: "delivery" in "a start date that meets the delivery". */
  terms: WordSet;
  /** Empty when the order does not say what sort of value it wants. */
  kinds: Set<Kind>;
  /** It asks for more than one value: "three prices", a schedule, a menu. */
  isPlural: boolean;
}

export function readTask(task: Part): Task {
  // "Do not leave any out" and «ничего не исправляй» allow nothing.
  const tells = (list: Phrases): boolean =>
    task.tokens.some((_, at) => list.endAt(task.tokens, at) > 0 && !isForbidden(task, at) && !isFieldHint(task, at));
  const computes = tells(WORDS.computing) || tells(WORDS.billing);
  const calculations = task.tokens.flatMap((_, at): Stretch[] => {
    const from = WORDS.calculating.endAt(task.tokens, at);
    return from && !isForbidden(task, at) ? [{ from, to: endOfOrder(task, from) }] : [];
  });
  return {
    results: new WordSet(calculations.flatMap((order) => objectsOf(task, order))),
    worksOutDate: calculations.some(({ from, to }) => kindsIn(task, from, to).has("date")),
    choices: choicesIn(task),
    computes,
    retells: !computes && tells(WORDS.retelling),
    knows: tells(WORDS.knowing),
    revises: tells(WORDS.revising),
    ...rowOrdersIn(task),
    rewords: tells(WORDS.rewording),
  };
}

/** Only objects of one word count, as "the remaining budget" and "the cost against the budget" leave the budget as it is. */
function objectsOf(task: Part, order: Stretch): string[] {
  const { tokens } = task;
  return split(
    { part: task, ...order },
    (at) => keyAt(tokens, at) === "," || WORDS.listJoiners.hasAt(tokens, at),
  ).flatMap(({ from, to }) => {
    const start = from + Number(WORDS.owners.hasAt(tokens, from));
    const isAlone = start + 1 >= to || WORDS.functionWords.hasAt(tokens, start + 1);
    // "The budget for each guest" is a share of the budget.
    const isShare = hasPhrase(tokens, WORDS.perItem, start + 1, Math.min(to, start + 4));
    return start < to && isAlone && !isShare ? keyAt(tokens, start) : [];
  });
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

function choicesIn(task: Scan): Choice[] {
  const { tokens } = task;
  const choices: Choice[] = [];
  for (let index = 0; index < tokens.length && choices.length < MOST_CHOICES; index++) {
    if (WORDS.freeHand.endAt(tokens, index) > 0) {
      // "You decide" speaks of its own sentence, or of the one before.
      const own = sentenceAround(task, { from: index, to: index + 1 });
      const before = Math.max(own.from - 1, 0);
      const choice = choiceOf(task, { from: sentenceAround(task, { from: before, to: before }).from, to: own.to }, 0);
      choices.push(choice.kinds.size > 0 ? choice : { ...choice, kinds: new Set(["amount"]) });
    }
    const choosing = WORDS.choosing.endAt(tokens, index) || (WORDS.planning.endAt(tokens, index) && index + 1);
    const from = choosing || WORDS.naming.endAt(tokens, index);
    if (!from || !isOrder(task, index) || WORDS.stating.endAt(tokens, index) > 0) continue;
    const to = endOfOrder(task, from);
    if (choosing || hasPhrase(tokens, WORDS.discretionary, from, to) || asksForAny(task, from, to))
      choices.push(choiceOf(task, { from: index, to }, 1));
  }
  return choices;
}

/** The verb can say what it wants by itself: "price the job", "schedule the visit". */
function choiceOf(task: Scan, { from, to }: Stretch, verbLength: number): Choice {
  const { tokens } = task;
  const kinds = kindsIn(task, from, to);
  const isDevised =
    WORDS.planning.endAt(tokens, from) > 0 ||
    (WORDS.devising.endAt(tokens, from) > 0 && (kinds.size === 0 || hasPhrase(tokens, WORDS.several, from, to)));
  if (isDevised) kinds.add("amount");
  if (kinds.size === 0 && WORDS.sizing.endAt(tokens, from) > 0) kinds.add("amount").add("duration");
  const subject = tokens.slice(from + verbLength, to).filter(isContentWord);
  const clause = tokens[verbLength > 0 ? WORDS.relatives.indexIn(tokens, from + verbLength + 2, to) : -1];
  const isTerm = ({ key }: FigureToken): boolean =>
    !!clause && !subject.some((word) => word.key === key && word.start < clause.start);
  const keysOf = (words: FigureToken[]): WordSet => new WordSet(words.map(({ key }) => key));
  const isPlural = isDevised || hasPhrase(tokens, WORDS.several.or(WORDS.listJoiners), from, to);
  return { subject: keysOf(subject), terms: keysOf(subject.filter(isTerm)), kinds, isPlural };
}

function kindsIn({ tokens }: Scan, from: number, to: number): Set<Kind> {
  return new Set(NOUNS.filter(([, nouns]) => hasPhrase(tokens, nouns, from, to)).map(([kind]) => kind));
}

/** "Name a price" leaves it open, where "name the price" and "give a total price" do not. */
function asksForAny(task: Scan, from: number, to: number): boolean {
  const { tokens } = task;
  const article = WORDS.indefinite.indexIn(tokens, from, Math.min(from + 3, to));
  if (article < 0 || hasPhrase(tokens, WORDS.computing, from - 2, to)) return false;
  const isLink = (at: number): boolean => WORDS.functionWords.hasAt(tokens, at) && !WORDS.particles.hasAt(tokens, at);
  let end = article + 1;
  while (end < to && !isLink(end) && keyAt(tokens, end) !== ",") end++;
  return kindsIn(task, end - 1, end).size > 0;
}

/** "[accept / negotiate]" and "[price]" say what a field holds, and order nothing. */
function isFieldHint({ tokens }: Scan, index: number): boolean {
  return /^[[/]$/.test(keyAt(tokens, index - 1)) && /^[\]/]$/.test(keyAt(tokens, index + 1));
}

/** "Offer" is an order in "and offer a price", and none in "the offer" or "do not offer". */
function isOrder(task: Scan, index: number): boolean {
  const { tokens } = task;
  if (isForbidden(task, index) || isFieldHint(task, index)) return false;
  if (!FORMS.verbOrNoun.test(keyAt(tokens, index))) return true;
  const before = tokens[index - 1];
  const isLabel = keyAt(tokens, index + 1) === ":" && !WORDS.plainOrders.hasAt(tokens, index);
  // A name in a list of fields has a capital: "Handoff: Grant, Plan".
  const isListed = isCapitalised(tokens[index]) && /^[,\n]?$/.test(keyAt(tokens, index + 1));
  return !isLabel && !isListed && (before?.kind !== "word" || WORDS.orderLeads.has(before.key));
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
