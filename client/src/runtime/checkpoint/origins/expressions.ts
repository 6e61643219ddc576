import { FIGURES, keyAt, WORDS } from "#language";
import { endsSentence } from "../parts.ts";
import type { Scan } from "../values/read.ts";
import { quantityOf, type Value } from "../values/value.ts";
import { termOf } from "./arithmetic.ts";

/** A calculation that a text writes out: "2 adults × $14.50 + $9". */
export interface Expression {
  operands: Value[];
  result: number;
  /** The value after its equals sign. */
  stated?: Value;
  /** It is all there is to the calculation, in signs and in one unit, so another result is surely wrong. */
  isPlain: boolean;
}

interface Operand {
  size: number;
  isShare: boolean;
}

type Item = Operand | string;

const SIGNS: Record<string, string> = { "×": "*", "·": "*", "⋅": "*", "@": "*", "÷": "/", "≈": "=" };
const LONGEST_GAP = 8;
const MOST_ITEMS = 200;

export function expressionsIn(source: Scan): Expression[] {
  const { tokens, values } = source;
  const expressions: Expression[] = [];
  let operands: Value[] = [];
  let items: Item[] = [];
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as Value;
    const quantity = quantityOf(value);
    if (!quantity) continue;
    if (operands.length === 0)
      for (let at = value.from - 1; keyAt(tokens, at) === "(" && items.length < 5; at--) items.push("(");
    const { size, sort } = termOf(quantity);
    operands.push(value);
    items.push({ size: sort === "percent" ? size / 100 : size, isShare: sort === "percent" });

    const next = values[index + 1];
    const gap =
      next && quantityOf(next) && items.length < MOST_ITEMS
        ? gapBetween(source, value, next, sort === "percent")
        : undefined;
    if (gap && !gap.includes("=")) {
      items.push(...gap);
      continue;
    }
    if (operands.length > 1) {
      const stated = gap && next;
      const result = Math.abs(evaluate(items));
      expressions.push({
        operands,
        result,
        stated,
        isPlain: Number.isFinite(result) && isPlain(source, operands, stated),
      });
    }
    operands = [];
    items = [];
  }
  return expressions;
}

function isPlain({ tokens }: Scan, operands: Value[], stated?: Value): boolean {
  const all = stated ? [...operands, stated] : operands;
  const isSign = (at: number): boolean => /^[+*/^×·⋅@÷x-]$/.test(keyAt(tokens, at)) || tokens[at]?.kind === "number";
  let before = (all[0] as Value).from - 1;
  while (keyAt(tokens, before) === "(") before--;
  const isItemMark = keyAt(tokens, before) === "-" && /^\n?$/.test(keyAt(tokens, before - 1));
  const units = new Set(all.flatMap((value) => quantityOf(value)?.unit ?? []));
  const hasOneUnit = new Set([...units].map(({ dimension }) => dimension)).size === units.size;
  const isScaled = all.some((value) => (quantityOf(value)?.step ?? 1) > 1 || quantityOf(value)?.isSpelled);
  const isWordy =
    all.some((value, index) => index > 0 && value.from - (all[index - 1] as Value).to > 3) ||
    tokens
      .slice(Math.max(before - 2, 0), before + 1)
      .some(({ kind }, at, near) => kind === "number" && near.slice(at + 1).every((token) => token.kind === "word"));
  return hasOneUnit && !isScaled && !isWordy && (isItemMark || !isSign(before)) && !isSign((all.at(-1) as Value).to);
}

/** The brackets and the one operator between two numbers. Words between them only name what is counted. */
function gapBetween(source: Scan, value: Value, next: Value, isShare: boolean): string[] | undefined {
  const { tokens } = source;
  if (next.from - value.to > LONGEST_GAP) return undefined;
  const gap: string[] = [];
  for (let at = value.to; at < next.from; at++) {
    const key = keyAt(tokens, at);
    if (endsSentence(source, at) || key === "," || key === ":") return undefined;
    const isPer =
      (key === "/" || key === "-") && tokens[at + 1]?.kind === "word" && tokens[at + 1]?.start === tokens[at]?.end;
    const sign = /^[-+*/^=×·⋅@÷≈]$/.test(key) ? (SIGNS[key] ?? key) : undefined;
    const operator = sign ?? (isShare && WORDS.shareLinks.has(key) ? "*" : FIGURES.operator(tokens, at)?.meaning);
    if (key === "(" || key === ")") gap.push(key);
    else if (operator && !isPer && !(operator === "=" && gap.includes("="))) gap.push(operator);
  }
  const operators = gap.filter((item) => item !== "(" && item !== ")");
  return operators.length === 1
    ? gap.filter((item, at) => item + gap[at + 1] !== "()" && gap[at - 1] + item !== "()")
    : undefined;
}

function evaluate(items: Item[]): number {
  let at = 0;
  const atom = (): Operand => {
    const item = items[at++];
    if (typeof item === "object") return item;
    if (item !== "(") return { size: Number.NaN, isShare: false };
    const inner = sum();
    if (items[at] === ")") at++;
    return inner;
  };
  const power = (): Operand => {
    const base = atom();
    if (items[at] !== "^") return base;
    at++;
    return { size: base.size ** atom().size, isShare: false };
  };
  const product = (): Operand => {
    let left = power();
    while (items[at] === "*" || items[at] === "/") {
      const isProduct = items[at++] === "*";
      const { size } = power();
      left = { size: isProduct ? left.size * size : left.size / size, isShare: false };
    }
    return left;
  };
  const sum = (): Operand => {
    let left = product();
    while (items[at] === "+" || items[at] === "-") {
      const sign = items[at++] === "+" ? 1 : -1;
      const right = product();
      // "200 − 10%" takes a tenth of the 200.
      left = { ...left, size: left.size + sign * right.size * (right.isShare && !left.isShare ? left.size : 1) };
    }
    return left;
  };
  return sum().size;
}
