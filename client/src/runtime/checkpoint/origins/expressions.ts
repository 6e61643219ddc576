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
    if (operands.length > 1) expressions.push({ operands, result: Math.abs(evaluate(items)), stated: gap && next });
    operands = [];
    items = [];
  }
  return expressions;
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
