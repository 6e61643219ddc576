import { inAnyLanguage } from "../language/lexicon/index.ts";
import { KEYWORDS } from "../language/lexicon/spelling.ts";
import { anyOf, hasPhrase } from "../language/phrases.ts";
import { type Token, tokenize } from "../language/tokens.ts";
import { countWords } from "../prose/labels.ts";
import type { PlanField } from "../protocol.ts";
import type { Field } from "./chain.ts";

const reasonHints = inAnyLanguage(({ results }) => results.reasonHints);
const numberHints = inAnyLanguage(({ results }) => results.numberHints);
const dateHints = inAnyLanguage(({ results }) => results.dateHints);
const choiceJoiners = inAnyLanguage(({ results }) => results.choiceJoiners);
const linkWords = inAnyLanguage(({ grammar }) => anyOf(grammar.prepositions, grammar.articles));

const MOST_CHOICES = 8;

/** A hint becomes a type only when it is plain. A wrong type would forbid a right answer; text forbids none. */
export function readHint({ written }: Field): Omit<PlanField, "name" | "line"> {
  const hint = written
    .replace(/[\r\n]\s*/g, " ")
    .trim()
    .replace(/[,;]$|^(?:\.{3}|…|_+)$/, "")
    .slice(0, 400);
  if (hint === "") return { type: "text", withReason: false };

  const [, value = hint, remark = ""] =
    /^(.*[\]>})])\s*[-–—+,]?\s*([[<({][^[\]<>(){}]*[\]>})])$/.exec(hint) ?? /^(.*?)\s[-–—+]\s(.*)$/.exec(hint) ?? [];
  const isAlternative = choiceJoiners.has(tokenize(value).at(-1)?.key);
  // "[amount] — [the calculation]" explains a value, where "[date] — [date]" is a range.
  const explains =
    /^[[<]/.test(remark) &&
    /[\]>]\s[-–—]/.test(hint) &&
    typeOf(bare(value)).type !== "text" &&
    typeOf(bare(remark)).type === "text";
  const withReason = !isAlternative && (explains || hasPhrase(tokenize(remark, undefined, false), reasonHints));
  return { ...typeOf(bare(withReason ? value : hint)), hint, withReason };
}

/** The options of a choice, else the type's name. */
export function typeLabelOf(field: Field): string {
  const { type, choices } = readHint(field);
  return choices?.join(" / ") ?? type;
}

function bare(hint: string): string {
  return hint.trim().replace(/^[[<({"«](.*)[\]>})"»]\.?$/, "$1");
}

function typeOf(hint: string): Pick<PlanField, "type" | "choices"> {
  if (/[[\]<>{}()]/.test(hint)) return { type: "text" };
  const words = tokenize(hint.replace(/(\p{L})%/gu, "$1 %")).filter(
    ({ key }) => !linkWords.has(key) && key !== "," && key !== ".",
  );
  if (words.length > 0 && dateHints.endAt(words, 0) === words.length) return { type: "date" };
  if (words.length > 0 && words.length <= 3 && words.every(({ key }) => numberHints.has(key)))
    return { type: "number" };
  const choices = hint.split(/\s*[/|]\s*/).map((choice) => choice.trim());
  const isChoice =
    choices.length > 1 &&
    choices.length <= MOST_CHOICES &&
    choices.every(isOption) &&
    new Set(choices).size === choices.length;
  return isChoice && !choices.some((choice) => isUnit(tokenize(choice)))
    ? { type: "choice", choices }
    : { type: "text" };
}

function isOption(choice: string): boolean {
  return (
    /^[\p{L}\p{M}\p{N}\s'’_-]+$/u.test(choice) &&
    countWords(choice) <= 2 &&
    !new RegExp(`^${KEYWORDS.notChoices}$`, "i").test(choice)
  );
}

/** "km/h" and «руб/мес» are no choice, and neither is "amount / none". "Y/N" is one. */
function isUnit(tokens: Token[]): boolean {
  return tokens.some(({ key }) => key.length > 1 && (numberHints.has(key) || dateHints.has(key)));
}
