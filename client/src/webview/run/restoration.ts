import { cellText, type Handoff, type RoleState } from "#runtime";

/** Longer than this, a value does not fit on a button. */
const LONGEST_VALUE = 60;

/**
 * The handoff with its kept values put back. There is none unless each value at fault is a whole cell:
 * inside a sentence or an answer, the words around it would have to change too.
 */
export function restorationOf({ handoff, findings }: RoleState): { handoff: Handoff; values: string[] } | undefined {
  const holding = findings.filter(({ holds }) => holds);
  if (!handoff || holding.length === 0) return undefined;
  const records = handoff.records.map((record) => ({ ...record }));
  const values = new Set<string>();
  for (const finding of holding) {
    if ((finding.kind !== "changed" && finding.kind !== "lost") || finding.quotation) return undefined;
    const { field, record = 0, expected, found } = finding;
    const row = records[record];
    if (!row || !field || !expected || expected.length > LONGEST_VALUE || cellText(row[field]) !== found)
      return undefined;
    // A bare number, such as an input of that type, keeps the unit that the role gave it.
    const unit = Number.isFinite(Number(expected)) ? row[field]?.unit : undefined;
    row[field] = unit ? { value: Number(expected), unit } : { value: expected };
    values.add(cellText(row[field]) ?? expected);
  }
  return { handoff: { ...handoff, records }, values: [...values] };
}
