import type { Cell, Output } from "../checkpoint/types.ts";

export interface HandoffCell extends Cell {
  /** What a number counts: `₽`, `%`, `days`. */
  unit?: string;
}

/** What a role passes on. A role with no fields, and the final answer, have no records and only `text`. */
export interface Handoff extends Output {
  records: Record<string, HandoffCell>[];
}

/** The value with its unit, or `undefined` when it is not stated. */
export function cellText(cell: HandoffCell | undefined): string | undefined {
  if (cell?.value === undefined || cell.value === null) return undefined;
  if (!cell.unit) return String(cell.value);
  if (cell.unit === "$" || cell.unit === "£") return String(cell.value).replace(/^-?/, (sign) => sign + cell.unit);
  return cell.unit === "%" ? `${cell.value}%` : `${cell.value} ${cell.unit}`;
}
