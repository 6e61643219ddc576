// An adjective with its number built in: «двухнедельный», «сорокапятиминутный», «трёхкомнатная».
import { FIGURES, FORMS, WORDS } from "#language";
import { type FigureToken, partOf } from "./tokens.ts";
import type { Read } from "./value.ts";

const SHORTEST = 9;
const LONGEST = 40;

export function readCompound(token: FigureToken, index: number): Read | undefined {
  const { key } = token;
  if (key.length < SHORTEST || key.length > LONGEST || !FORMS.numberCompound.test(key)) return undefined;
  const piece = (from: number, to?: number): FigureToken[] => partOf(token, key.slice(from, to));
  const numberAt = (from: number): { amount: number; to: number } | undefined => {
    for (let to = Math.min(key.length - 4, from + 13); to >= from + 3; to--) {
      const amount = FIGURES.cardinal(piece(from, to), 0)?.meaning;
      if (amount) return { amount, to };
    }
    return undefined;
  };
  const first = numberAt(0);
  if (!first) return undefined;
  const second = first.amount >= 20 ? numberAt(first.to) : undefined;
  const adjective = piece((second ?? first).to);
  const unit = FIGURES.measured(adjective, 0)?.meaning;
  if (!unit && !WORDS.counted.has(adjective[0]?.key)) return undefined;
  const amount = first.amount + (second?.amount ?? 0);
  return { readings: [{ kind: "quantity", amount, step: 1, unit, isCount: !unit, isSpelled: true }], end: index + 1 };
}
