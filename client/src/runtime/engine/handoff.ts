import type { Cell, Output } from "../checkpoint/types.ts";

export interface HandoffCell extends Cell {
  /** What a number counts: `₽`, `%`, `days`. */
  unit?: string;
}

/** What a role passes on. A role with no fields has only `text`. The final answer has `text`, and its labelled parts as records. */
export interface Handoff extends Output {
  records: Record<string, HandoffCell>[];
}

/** The value as a person reads it, or `undefined` when it is not stated. Cells in old run files have no `text`. */
export function cellText(cell: HandoffCell | undefined): string | undefined {
  if (cell?.value === undefined || cell.value === null) return undefined;
  return (typeof cell.value === "number" && cell.text) || withUnit(String(cell.value), cell.unit);
}

export function withUnit(number: string, unit: string | undefined): string {
  if (!unit) return number;
  if (unit === "$" || unit === "£") return number.replace(/^-?/, (sign) => sign + unit);
  return unit === "%" ? `${number}%` : `${number} ${unit}`;
}
