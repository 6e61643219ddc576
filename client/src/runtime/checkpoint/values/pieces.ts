// The figures inside a name that a writer makes up: "FY27", "app-4.2.0", "backup-20260305".
import { idCode } from "./codes.ts";
import { numericDates } from "./dates.ts";
import type { Value } from "./value.ts";

const LONGEST_NAME = 80;
const PIECE = /(20\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?!\d))|(\d+(?:\.\d+)+)|\d+/g;

export interface Piece {
  value: Value;
  /** A date, a year or a version, which says something apart from the name that holds it. */
  isTelling: boolean;
}

/** Each piece takes up the place of the whole value. */
export function piecesOf(value: Value): Piece[] {
  const { text, readings } = value;
  const isName = readings[0].kind === "code" ? readings[0].form === "id" : /^\d{8}$/.test(text);
  if (!isName || text.length > LONGEST_NAME) return [];
  const pieces: Piece[] = [];
  for (let match = PIECE.exec(text); match; match = PIECE.exec(text)) {
    const { 0: digits, 1: date, 2: version, index } = match;
    const isClippedYear = digits.length === 2 && /^[FC]Y-?$/.test(text.slice(0, index));
    const amount = Number(digits) + (isClippedYear ? 2000 : 0);
    const meanings: Value["readings"] = [idCode(digits)];
    if (date) meanings.push(...numericDates(date.replace(/^(\d{4})\D?(\d\d)\D?/, "$1-$2-")));
    else if (!Number.isNaN(amount)) meanings.push({ kind: "quantity", amount, step: 1 });
    const isYear = amount >= 2000 && amount < 2100;
    pieces.push({ value: { ...value, readings: meanings }, isTelling: !!date || !!version || isYear });
  }
  return pieces;
}
