// The two places of a finding: where the role received a value, and where it stands in the role's result.
import { cellText, type RoleState, type RunFinding, type RunState, type Source } from "#runtime";

/** How much of a long text is shown on each side of the value. */
const CONTEXT = 80;

export interface Passage {
  place: Source;
  /** Empty when the place holds nothing. */
  text: string;
  /** Where the value stands in `text`. */
  mark?: { start: number; end: number };
}

export interface Passages {
  /** Absent for a value that has no source. */
  received?: Passage;
  passed: Passage;
}

export function passagesOf(run: RunState, role: RoleState, finding: RunFinding): Passages {
  if ("text" in finding) {
    const words = finding.kind === "missing-part" ? undefined : finding.text;
    return { passed: passageAt(run, { role: role.name }, words) };
  }
  const { source, field, record, aside, expected, found, range } = finding;
  const place = { role: role.name, field, record, aside };
  // The start of a long text says nothing about a value that is missing from it.
  const isNowhere = found === undefined && field === undefined;
  return {
    received: source && passageAt(run, source, expected),
    passed: isNowhere ? { place, text: "" } : passageAt(run, place, found, range?.start),
  };
}

function passageAt(run: RunState, place: Source, value: string | undefined, from = 0): Passage {
  const whole = textAt(run, place, value);
  const at = value ? whole.indexOf(value, from) : -1;
  if (!value || at < 0) return { place, text: head(whole, 2 * CONTEXT) };
  const before = tail(whole.slice(0, at), CONTEXT);
  const text = before + value + head(whole.slice(at + value.length), CONTEXT);
  return { place, text, mark: { start: before.length, end: before.length + value.length } };
}

function textAt(run: RunState, place: Source, value = ""): string {
  if ("input" in place) return run.inputs[place.input] ?? "";
  const { handoff, notes = "" } = run.roles.find(({ name }) => name === place.role) ?? {};
  if (place.aside === "notes") return notes;
  const rows = (handoff?.records ?? []).map((row) => Object.values(row).flatMap((cell) => cellText(cell) ?? []));
  const row = place.record ?? 0;
  if (place.field === undefined) {
    const lines = rows.map((cells) => cells.join(" · "));
    return (
      handoff?.text ?? (place.record === undefined ? lines.find((line) => line.includes(value)) : lines[row]) ?? ""
    );
  }
  const cell = handoff?.records[row]?.[place.field];
  return (place.aside === "reason" ? cell?.reason : cellText(cell)) ?? "";
}

/** Cut between words. */
function head(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\s+\S*$/, "")}…` : text;
}

function tail(text: string, length: number): string {
  return text.length > length ? `…${text.slice(-length).replace(/^\S*\s+/, "")}` : text;
}
