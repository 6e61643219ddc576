// Tells a second amount that only explains a value from one that could as well be the value.
import type { PlanField } from "#compiler";
import { nameKey, REPLY_WORDS, stemOf } from "#language";
import type { Amount } from "../../checkpoint/index.ts";
import { amountsIn, holdsRate, isOnlyLeads, isWorking, textOf, totalAmong } from "./amount-cues.ts";
import { LIST_ITEM } from "./markup.ts";
import type { Split } from "./reason.ts";
import { isPhrase, mentions, opensWith, tokensOf } from "./words.ts";

const BARE_LIST = /^[\d\p{Sc}\s,;.]+$/u;

/** What else the value could be, as it is written there. */
export function rivalIn(whole: string, amount: Amount, split: Split, field: PlanField): string | undefined {
  return (
    rivalOf(amount, split) ??
    otherCase(amount, whole) ??
    priceOfAll(amount, whole, field) ??
    contentOfPacks(amount, split, field)
  );
}

/** An amount in what follows the value that could as well be the value. */
function rivalOf(amount: Amount, { value: head, reason = "", isSoft }: Split): string | undefined {
  const others = amountsIn(reason);
  const isRetracted = opensWith(reason, REPLY_WORDS.secondThoughts);
  const isAlike = (other: Amount): boolean =>
    amount.isMoney
      ? other.isMoney && signOf(other) === signOf(amount)
      : other.unit === amount.unit || (isRetracted && !amount.unit);
  const rivals = others.filter((other) => other.value !== amount.value && isAlike(other));
  const [first] = rivals;
  if (!first) return undefined;
  const [before, after] = [reason.slice(0, first.start), reason.slice(first.end)];
  const isOffered =
    (LIST_ITEM.test(head) && LIST_ITEM.test(reason)) ||
    (first.unit === amount.unit && (!/[\p{L}\d]/u.test(before + after) || (isSoft && BARE_LIST.test(reason)))) ||
    (!before && opensWith(after, REPLY_WORDS.conditions)) ||
    (isSoft && first.isMoney && !isWorking(reason, first) && mentions(reason, REPLY_WORDS.conditions)) ||
    isRetracted;
  // In "deposit of $200, we keep $84" the first amount is only a step.
  const isStep = !head.includes("=") && !isOnlyLeads(head.slice(0, amount.start));
  if (isOffered || isStep) return textOf(reason, first);
  // The working arrives at the value itself.
  if (others.some((other) => other.value === amount.value) || totalAmong(head, [amount])) return undefined;

  const isQualified = /\p{L}/u.test(head.slice(amount.end));
  if (isSoft && isQualified && (amount.unit || !before)) return textOf(reason, first);
  const isResult = (other: Amount): boolean => /=\s*$/.test(reason.slice(0, other.start)) && !isWorking(reason, other);
  const total = isSoft || isQualified ? totalAmong(reason, rivals) : undefined;
  const rival = total ?? (isSoft ? rivals.find(isResult) : undefined);
  return rival && textOf(reason, rival);
}

/** `$400 for pine, $500 for oak`: a second sum that stands level with the first, and is no part of it. */
function otherCase(amount: Amount, whole: string): string | undefined {
  const line = whole.split(/\n| [—–-] /, 1)[0] ?? "";
  const level = line.replace(/\([^()]*\)/g, (gloss) => " ".repeat(gloss.length));
  const later = amountsIn(level).filter(
    (other) => other.start >= amount.end && other.unit === amount.unit && other.value !== amount.value,
  );
  const [next] = later;
  if (!next || level.includes("=") || isWorking(level, next)) return undefined;
  const sum = later.reduce((total, { value }) => total + value, 0);
  if (Math.abs(sum - amount.value) < 0.01 || totalAmong(level, [amount])) return undefined;
  const gap = level.slice(amount.end, next.start);
  const wordAfter = ({ end }: Amount): string | undefined => /^\.? (\p{L}+)/u.exec(level.slice(end))?.[1];
  const isJoined = /[,;/] ?$/.test(gap) || REPLY_WORDS.additions.has(tokensOf(gap).at(-1)?.key);
  if (isJoined && wordAfter(amount) && wordAfter(amount) === wordAfter(next)) return textOf(level, next);
  // With no unit, only such a likeness shows that two figures count the same thing.
  if (!amount.unit) return undefined;
  const [, ownWords = "", lead] = /^(.*)[,;/](.*)$/.exec(line.slice(amount.end, next.start)) ?? [];
  const isListed = lead !== undefined && /[,;/]/.test(gap) && isOnlyLeads(lead) && /\p{L}/u.test(ownWords + lead);
  return isListed || isPhrase(gap, REPLY_WORDS.secondThoughts) ? textOf(level, next) : undefined;
}

/** `$150 each for 3 panels`, where the field may well ask what all three cost. */
function priceOfAll(amount: Amount, whole: string, field: PlanField): string | undefined {
  if (!amount.isMoney || holdsRate(field) || !isWorking(whole, amount)) return undefined;
  const [, count, ...others] = amountsIn(whole);
  if (!count || count.isMoney || count.unit === "%") return undefined;
  const product = others.find(({ value }) => Math.abs(value - amount.value * count.value) < 0.01);
  if (product) return product.value === amount.value ? undefined : textOf(whole, product);
  return mentions(whole, REPLY_WORDS.perItemLeads) ? `${count.numeral} × ${textOf(whole, amount)}` : undefined;
}

/** `3 boxes of 4` may mean the boxes or what is in them, unless the field is named for boxes. `half of 8` is no 0.5 either. */
function contentOfPacks(
  amount: Amount,
  { value: head, reason = "", isSoft }: Split,
  field: PlanField,
): string | undefined {
  const [size] = amountsIn(reason);
  if (amount.unit || !isSoft || !size || !isPhrase(reason.slice(0, size.start), REPLY_WORDS.packLeads))
    return undefined;
  const stemsIn = (text: string): string[] => nameKey(text).split(" ").filter(Boolean).map(stemOf);
  const [pack, named] = [stemsIn(head.slice(amount.end)).at(-1), stemsIn(`${field.name} ${field.hint ?? ""}`)];
  const isUnclear = pack ? !named.includes(pack) : !/\d/.test(amount.numeral) && !Number.isInteger(amount.value);
  return isUnclear ? `${amount.numeral} × ${textOf(reason, size)}` : undefined;
}

function signOf({ unit = "" }: Amount): string {
  return unit.replace(/^₽/, "").match(/\p{Sc}/u)?.[0] ?? "";
}
