// Things that are said in words, in many ways: a weekday, a currency, "plus VAT", «раз в месяц».
import { FIGURES, remember, type Stretch, UNITS, WORDS } from "#language";
import type { Scan } from "./read.ts";
import type { Tokens } from "./tokens.ts";
import { baseOf, kindOf, quantityOf, type Value } from "./value.ts";

export interface Term extends Stretch {
  /** Senses of one family rule each other out. It is what stands before the dot of "weekday.5". */
  sense: string;
}

export const termsIn = remember(({ tokens, values }: Scan): Term[] => {
  const rhythms = new Map(values.flatMap((value) => rhythmOf(tokens, value)).map((term) => [term.from, term]));
  const terms: Term[] = [];
  for (let from = 0; from < tokens.length; ) {
    const term = rhythms.get(from) ?? termAt(tokens, from);
    if (term) terms.push(term, ...(term.sense.startsWith("days.") ? weekdaysIn(tokens, term) : []));
    from = term?.to ?? from + 1;
  }
  return terms;
});

export function areOpposed(a: Term, b: Term): boolean {
  return a.sense !== b.sense && a.sense.split(".")[0] === b.sense.split(".")[0];
}

function termAt(tokens: Tokens, from: number): Term | undefined {
  const term = (sense: string, to: number): Term => ({ sense, from, to });
  // "For a week" and «на неделю» are lengths. These words make a rate only after an amount.
  const isLength =
    WORDS.lengthLeads.hasAt(tokens, from) &&
    !tokens.slice(Math.max(from - 3, 0), from).some(({ kind }) => kind === "number");
  const link = isLength ? 0 : WORDS.per.endAt(tokens, from);
  const basis = link > 0 ? FIGURES.unit(tokens, link) : FIGURES.rate(tokens, from);
  if (basis?.meaning.dimension === "time") return term(rhythm(basis.meaning.size), basis.end);
  if (basis && !basis.meaning.isMoney)
    return term(`measure.${basis.meaning.dimension} ${basis.meaning.size}`, basis.end);

  const listed = FIGURES.term(tokens, from);
  // The "up" of "up to" is no rise.
  if (listed)
    return (FIGURES.bound(tokens, from)?.end ?? 0) > listed.end ? undefined : term(listed.meaning, listed.end);
  const weekday = readWeekday(tokens, from);
  if (weekday !== undefined) return term(`weekday.${weekday}`, from + 1);
  const unit = FIGURES.unit(tokens, from);
  const isLetter = /^\p{L}$/u.test(tokens[from]?.key ?? "");
  return unit?.meaning.isMoney && !isLetter ? term(`currency.${unit.meaning.dimension}`, unit.end) : undefined;
}

/** "Sat–Sun" is the weekend, and still names each of its days. */
function weekdaysIn(tokens: Tokens, { from, to }: Stretch): Term[] {
  return [from, to - 1].flatMap((at) => {
    const weekday = readWeekday(tokens, at);
    return weekday === undefined ? [] : [{ sense: `weekday.${weekday}`, from: at, to: at + 1 }];
  });
}

/** "Sat" is a day, where "sat" is a verb. */
export function readWeekday(tokens: Tokens, index: number): number | undefined {
  return /^[a-z]{3}$/.test(tokens[index]?.text ?? "") ? undefined : FIGURES.weekday(tokens, index)?.meaning;
}

/** "Twice a day" and "every 12 hours". A "12-month contract" is an annual one. */
function rhythmOf(tokens: Tokens, value: Value): Term[] {
  const quantity = quantityOf(value);
  const { from, to } = value;
  if (quantity?.unit === UNITS.times && quantity.per)
    return [{ sense: rhythm(quantity.per.size / quantity.amount), from, to }];
  if (!quantity || kindOf(value) !== "duration") return [];
  if (WORDS.lasting.hasAt(tokens, to)) return [{ sense: rhythm(baseOf(quantity)), from, to }];
  const start = [from - 2, from - 1].find((at) => WORDS.every.endAt(tokens, at) === from);
  return start === undefined ? [] : [{ sense: rhythm(baseOf(quantity)), from: start, to }];
}

export function rhythm(minutes: number): string {
  return `rhythm.${Math.round(minutes)}`;
}
