// A sentence gives one field's name the figure of another: "Net profit came to $58,000", which is the operating profit.
import { FIGURES, keyAt, WORDS } from "#language";
import { excerptAt, valuesIn } from "../excerpt.ts";
import type { Entry } from "../origins/entries.ts";
import {
  isLabelled,
  labelOf,
  linesOf,
  type Part,
  type Region,
  sentenceAround,
  split,
  textIn,
  underLabel,
  wholeOf,
} from "../parts.ts";
import { sortOf } from "../values/likeness.ts";
import { restates } from "../values/same.ts";
import { quantityOf, type Value } from "../values/value.ts";
import { isContentWord, type WordSet } from "../values/words.ts";
import type { Comparison, Fault } from "./fault.ts";
import { keysIn } from "./items.ts";

interface NamedFigure {
  part: Part;
  label: WordSet;
  name?: string;
  figure: Value;
}

/** Among more figures than this, names repeat by chance. */
const MOST_FIGURES = 60;
const MOST_ENTRIES = 400;
/** In tokens. */
const LONGEST_LINK = 5;

export function findMisnamed({ received, entries, states, task }: Comparison): Fault[] {
  const named = received.parts.flatMap(namedFiguresIn);
  if (task.revises || named.length > MOST_FIGURES) return [];
  const senderOf = (part: Part): number => received.senders.findIndex((parts) => parts.includes(part));
  const gone = named.filter(({ label, figure }) => !states(figure) && hasOwnWord(label));
  return entries.slice(0, MOST_ENTRIES).flatMap((entry): Fault[] => {
    const { part, value, origin } = entry;
    const candidates = origin === "received" ? gone.filter(({ figure }) => sortOf(figure) === sortOf(value)) : [];
    if (candidates.length === 0) return [];
    const owners = named.filter(({ figure }) => restates(figure, value));
    const clause = clauseOf(entry);
    const words = keysIn([clause]);
    const meant = candidates.findLast(({ label }) => isCalled(label, entry, clause));
    if (!meant || owners.length === 0) return [];
    // "The refund comes to $120" may be the total, the approved or a later role's refund, or about the field that it names.
    const mayBeMeant = ({ label, part }: NamedFigure): boolean =>
      isLabelled({ label }, WORDS.totals.or(WORDS.stageNames)) ||
      senderOf(part) < senderOf(meant.part) ||
      label.words.every((word) => meant.label.has(word)) ||
      label.words.some((word) => words.has(word) && !meant.label.has(word));
    if (owners.some(mayBeMeant)) return [];
    const { part: from, name, figure } = meant;
    return [{ kind: "changed", holds: true, from, name, expected: figure.text, at: excerptAt(part, value) }];
  });
}

/** Fields and labelled lines that open with a figure, and clauses that are a name and a figure. */
function namedFiguresIn(part: Part): NamedFigure[] {
  if (!part.place.field || part.place.record || part.values.length > MOST_FIGURES) return [];
  const lines = linesOf(part);
  const regions: (Region & { name?: string })[] =
    lines.length > 1 ? lines.flatMap((line) => underLabel(line) ?? []) : [wholeOf(part)];
  const leading = regions.flatMap((region): NamedFigure[] => {
    const { label, name, from } = region;
    const [figure] = valuesIn(region);
    const isOpening = !!figure && figure.from <= from + (figure.bound ? 2 : 0) && !!quantityOf(figure)?.unit;
    const isOperand = !!figure && /^[*+/×÷x=−-]$/.test(keyAt(part.tokens, figure.to));
    return label && isOpening && !isOperand ? [{ part, label, name, figure }] : [];
  });
  return [...leading, ...split(wholeOf(part), (at) => /^[,;\n]$/.test(keyAt(part.tokens, at))).flatMap(namedInClause)];
}

/** "premium £384, excess £120" */
function namedInClause(clause: Region): NamedFigure[] {
  const [figure, another] = valuesIn(clause);
  const { part, from } = clause;
  const words = part.tokens.slice(from, figure?.from);
  if (
    !figure ||
    another ||
    !quantityOf(figure)?.unit ||
    words.length === 0 ||
    words.length > 3 ||
    !words.every(isContentWord)
  )
    return [];
  const name = textIn({ part, from, to: figure.from });
  return [{ part, label: labelOf(name), name, figure }];
}

function hasOwnWord({ words }: WordSet): boolean {
  return words.some((word) => !WORDS.commonNames.or(WORDS.qualifiers).or(WORDS.totals).has(word));
}

function clauseOf({ part, value }: Entry): Region {
  const { tokens } = part;
  const ends = (at: number): boolean => keyAt(tokens, at) === "," || WORDS.conjunctions.hasAt(tokens, at);
  const sentence = { part, ...sentenceAround(part, value, 12) };
  return split(sentence, ends).find(({ from, to }) => from <= value.from && value.from < to) ?? sentence;
}

/** The whole name stands before the value, and what is between them says that the one amounts to the other. */
function isCalled(label: WordSet, { part, value }: Entry, clause: Region): boolean {
  const { tokens } = part;
  const before = tokens.slice(clause.from, value.from);
  const end = clause.from + before.findLastIndex(({ key }) => label.has(key)) + 1;
  const start = end - label.words.length;
  const bound =
    [3, 2, 1].find((gap) => value.bound && FIGURES.bound(tokens, value.from - gap)?.end === value.from) ?? 0;
  const link = tokens.slice(end, value.from - bound).filter(({ key }) => key !== "-");
  const isWhole = start >= clause.from && tokens.slice(start, end).every(({ key }) => label.has(key));
  if (!isWhole || link.length > LONGEST_LINK || valuesIn({ part, from: end, to: value.from }).length > 0) return false;
  // In "the price with delivery is" the name is no subject, and "the remaining deposit" is another amount.
  const lead = keyAt(tokens, start - 1);
  if (WORDS.narrowing.has(lead) || (WORDS.functionWords.has(lead) && WORDS.baseLinks.has(lead))) return false;
  const isPlain = link.every(({ key }) => WORDS.nameLinks.has(key) && !WORDS.baseLinks.has(key));
  const isSubject = tokens
    .slice(clause.from, start)
    .every((token) => WORDS.owners.has(token.key) || isContentWord(token));
  const isValued = link.some((_, at) => WORDS.valuing.endAt(tokens, end + at) === value.from);
  return (isPlain && link.length <= 2) || (isSubject && start - clause.from <= 1 && isValued);
}
