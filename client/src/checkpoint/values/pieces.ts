// The figures inside a name that a writer makes up: "FY27", "app-4.2.0", "backup-20260305".
import { idCode } from "./codes.ts";
import { numericDates } from "./dates.ts";
import type { Reading, Value } from "./value.ts";

const LONGEST_NAME = 80;
const PIECE = /(?<date>20\d\d[-_.]?[01]\d[-_.]?[0-3]\d(?!\d))|(?<version>\d+(?:\.\d+)+)|\d+/g;

export interface Piece extends Value {
  /** A date, a year or a version, which says something apart from the name that holds it. */
  isTelling: boolean;
}

/** Each piece takes up the place of the whole value. */
export function piecesOf(value: Value): Piece[] {
  const { text, readings } = value;
  const isName = readings[0].kind === "code" ? readings[0].form === "id" : /^\d{8}$/.test(text);
  if (!isName || text.length > LONGEST_NAME) return [];
  return [...text.matchAll(PIECE)].map(({ 0: digits, index, groups = {} }) => {
    const isClippedYear = digits.length === 2 && /^[FC]Y-?$/.test(text.slice(0, index));
    const amount = Number(digits) + (isClippedYear ? 2000 : 0);
    const meanings: Reading[] = groups.date
      ? numericDates(digits.replace(/^(\d{4})\D?(\d\d)\D?/, "$1-$2-"))
      : Number.isNaN(amount)
        ? []
        : [{ kind: "quantity", amount, step: 1 }];
    const isTelling = !!groups.date || !!groups.version || /^20\d\d$/.test(String(amount));
    return { ...value, readings: [idCode(digits), ...meanings], isTelling };
  });
}
