// Parts a value from the reason that follows it on the same line.
import { findPhrases, REPLY_WORDS } from "#language";
import { type Amount, readAmounts } from "../../checkpoint/index.ts";
import { opensWith, tokensOf } from "./words.ts";

const REACH = 600;
const MARK = /[ \u00a0](?:[—–|-]|--)[ \u00a0]|(?<=[\d%])—|\n|[ \u00a0][*_]?\(|(?<=[\d%]) ?(?=[[【])/g;
/** The dot of an abbreviation is followed by a small letter. */
const PAUSE = /[,;:][ \u00a0]|\.[ \u00a0](?=\p{Lu}\p{Ll})/gu;

export interface Split {
  value: string;
  reason?: string;
  /** Only a comma or a word parts them, so the two may as well be steps of one sentence. */
  isSoft: boolean;
}

export function splitReason(text: string, isNumber: boolean): Split {
  const mark = [...text.slice(0, REACH).matchAll(MARK)].find(
    ({ 0: sign, index }) =>
      index > 0 && !isInsideValue(text.slice(0, index), sign.trim(), text.slice(index + sign.length, REACH)),
  );
  const pause = isNumber ? pauseIn(text.slice(0, mark?.index ?? REACH)) : undefined;
  if (pause !== undefined) {
    const reason = text.slice(pause).replace(/^[,;:.]?\s*/, "");
    return { value: text.slice(0, pause).trim(), reason, isSoft: !opensWith(reason, REPLY_WORDS.causes) };
  }
  if (!mark) return { value: text, isSoft: false };
  const rest = text.slice(mark.index + mark[0].length).trim();
  const reason = mark[0].endsWith("(") ? withoutCloser(rest) : rest;
  return { value: text.slice(0, mark.index).trim(), reason, isSoft: false };
}

/** The text after an opening bracket, without the bracket that closes it. */
function withoutCloser(text: string): string {
  return text.replace(/^((?:[^()]|\([^()]*\))*)\)(?:[*_]$)?/, "$1");
}

/** The first comma after an amount, or a word such as "for" straight after one. */
function pauseIn(text: string): number | undefined {
  const amounts = readAmounts(text);
  const [first] = amounts;
  if (!first) return undefined;
  const comma = [...text.matchAll(PAUSE)].find(({ index }) => index >= first.end)?.index;
  const tokens = tokensOf(text);
  const starts = findPhrases(tokens, REPLY_WORDS.reasonLeads).map(({ from }) => tokens[from]?.start ?? 0);
  // In "10% of $180 = $18" the word is part of the working.
  const word = starts.find(
    (start) =>
      start >= first.end &&
      !text.slice(start, comma).includes("=") &&
      !amounts.some((amount) => amount.start < start && start < amount.end),
  );
  const pauses = [comma, word].filter((index) => index !== undefined);
  return pauses.length > 0 ? Math.min(...pauses) : undefined;
}

/** In `70 000 - 24 000 = 46 000`, `10 - 15%` and `2 × (3 + 4)` the mark is part of the value. */
function isInsideValue(before: string, mark: string, after: string): boolean {
  if (mark.endsWith("(")) return /\d.*[×*+/=−–-]$/.test(before.slice(-40)) || /^[^)]*\)\s*[×*+/=−]./.test(after);
  if (mark === "" || !/\d/.test(before.slice(-24))) return false;
  const clause = after.split(/[,;] |\n/, 1)[0] ?? "";
  const [working = "", result] = clause.split("=");
  const terms = readAmounts(working);
  const [first] = terms;
  if (!first || /\p{L}/u.test(working.slice(0, first.start))) return false;
  if (result === undefined) return isOtherEnd(before.slice(-40), first, clause);
  if (terms.length === 1) return true;
  // `$60 – $180 / 6 = $30 a plate`: the equation holds without the value, so it only explains it.
  const outcome = outcomeOf(working, terms);
  if (outcome === undefined) return mark !== "—" && working.includes("(");
  return mark !== "—" && Math.abs(outcome - (readAmounts(result)[0]?.value ?? 0)) > 0.5;
}

/** `$60 - $90` is a range, where `$60 - 2 plates` and `$60 - $30 each` go on to explain. */
function isOtherEnd(before: string, end: Amount, clause: string): boolean {
  const start = readAmounts(before).at(-1);
  const rest = clause.slice(end.end);
  if (!start || /\p{L}/u.test(before.slice(start.end)) || /^\s*[×*x+/]/.test(rest)) return false;
  const isAlike = !start.unit || start.unit === end.unit;
  return !/[\p{L}\d]/u.test(rest) ? isAlike || !end.unit : isAlike && end.value > start.value;
}

/** The value of a plain sum of products, or undefined when its terms are not all joined by signs. */
function outcomeOf(working: string, terms: Amount[]): number | undefined {
  if (working.includes("(")) return undefined;
  const addends: number[] = [];
  for (const [at, { value, unit, start }] of terms.entries()) {
    const sign =
      at === 0 ? "+" : /[-−–+×*/÷]|(?<!\p{L})x(?!\p{L})/u.exec(working.slice(terms[at - 1]?.end, start))?.[0];
    const term = unit === "%" ? value / 100 : value;
    if (!sign) return undefined;
    if (/[-−–+]/.test(sign)) addends.push(sign === "+" ? term : -term);
    else addends.push((addends.pop() ?? 0) * (/[/÷]/.test(sign) ? 1 / term : term));
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}
