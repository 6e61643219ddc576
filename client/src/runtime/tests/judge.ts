// Holds a run against what its case expects, and finds the role at which each miss began.
import { t } from "@vscode/l10n";
import type { Check, Expectation } from "#compiler";
import { NO_FINDINGS } from "#language";
import { cellText, type HandoffCell } from "../engine/handoff.ts";
import { openGates, type RoleState, type RunState } from "../engine/state.ts";
import { describeGate, describeRunFinding } from "../engine/wording.ts";
import type { Case } from "./cases.ts";
import { hasWords, meets } from "./match.ts";
import { cellsOf, handoffText, ownersOf, resultOf, roleIn } from "./observe.ts";

export interface Miss {
  /** The field, `answer`, `status` or `findings`, as the case writes it. */
  subject: string;
  /** In the file of tests. */
  line: number;
  role: string;
  expected: string;
  actual: string;
}

/** The misses in the order of their roles, so the first is where the run went wrong. */
export function judge(run: RunState, { expect, line }: Pick<Case, "expect" | "line">): Miss[] {
  const completes: Expectation = {
    label: "status",
    line,
    subject: { kind: "status" },
    check: { kind: "equals", value: "completed" },
  };
  const status = expect.find(({ subject }) => subject.kind === "status") ?? completes;
  const stop = statusMiss(run, status);
  const misses = expect.flatMap((expectation) => {
    if (expectation.subject.kind === "status") return [];
    if (expectation.subject.kind === "findings") return findingMiss(run, expectation) ?? [];
    return valueMiss(run, expectation, stop !== undefined) ?? [];
  });
  const placeOf = ({ role }: Miss): number => run.roles.findIndex(({ name }) => name === role);
  return [...misses, ...(stop ? [stop] : [])].sort((a, b) => placeOf(a) - placeOf(b));
}

function statusMiss(run: RunState, { label, line, check }: Expectation): Miss | undefined {
  const expected = String(check.value).toLowerCase();
  if (run.status === expected) return undefined;
  const [gate] = openGates(run);
  const failed = run.roles.find(({ problem }) => problem);
  const role = failed ?? (gate ? roleIn(run, gate.role) : (run.roles.at(-1) as RoleState));
  const held = role.findings.filter(({ holds }) => holds).map(describeRunFinding);
  const waits = gate ? [describeGate(gate), ...(gate.kind === "question" ? [gate.question] : held)] : [];
  const cause = failed?.problem?.message ?? waits.join(" ");
  return { subject: label, line, role: role.name, expected, actual: cause ? `${run.status}: ${cause}` : run.status };
}

function findingMiss(run: RunState, { label, line, subject, check }: Expectation): Miss | undefined {
  const roles = ownersOf(run.plan, subject).map(({ name }) => roleIn(run, name));
  const all = roles.flatMap(({ name, findings }) => findings.map((finding) => ({ role: name, finding })));
  const kind = String(check.value).toLowerCase();
  const found = all.filter(({ finding }) => kind === NO_FINDINGS || finding.kind === kind);
  const isWanted = (check.kind === "contains") !== (kind === NO_FINDINGS);
  if (isWanted === found.length > 0) return undefined;
  const shown = (isWanted ? all : found).map(({ finding }) => `${finding.kind}: ${describeRunFinding(finding)}`);
  return {
    subject: label,
    line,
    role: found[0]?.role ?? roles.at(-1)?.name ?? "",
    expected: check.kind === "contains" ? kind : describeCheck(check),
    actual: shown.join("\n") || NO_FINDINGS,
  };
}

/** With `isStopReported`, a role that was never reached is a mere consequence, and no miss of its own. */
function valueMiss(run: RunState, expectation: Expectation, isStopReported: boolean): Miss | undefined {
  const { label, line, subject, check } = expectation;
  const owners = ownersOf(run.plan, subject).map(({ name }) => name);
  const field = subject.kind === "field" ? subject.field : undefined;
  const cellsAt = (role: string): HandoffCell[] | undefined => {
    const result = resultOf(run, role);
    return result && cellsOf(result, field);
  };
  const last = owners.at(-1) ?? "";
  const cells = cellsAt(last);
  const miss = { subject: label, line, role: last, expected: describeCheck(check) };
  if (!cells)
    return isStopReported ? undefined : { ...miss, actual: t("nothing, as the run stopped before this role") };
  if (meets(check, cells)) return undefined;

  const actual =
    check.kind === "rows"
      ? t("rows: {0}", cells.length)
      : cells.map((cell) => cellText(cell) ?? t("not stated")).join("\n") || t("not stated");
  if (field === undefined) return { ...miss, actual, role: originOfWords(run, check, last) };
  // A wrong value that was only handed on is the fault of the role that first gave it.
  const lastRight = owners.findLastIndex((role) => meets(check, cellsAt(role) ?? []));
  return { ...miss, actual, role: owners[lastRight + 1] ?? last };
}

/** Forbidden words are traced to the role that brought them in, and missing ones to the role that dropped them. */
function originOfWords(run: RunState, check: Check, last: string): string {
  if (check.kind !== "contains" && check.kind !== "excludes") return last;
  const roles = run.roles.slice(0, run.roles.indexOf(roleIn(run, last)) + 1);
  const gave = ({ handoff }: RoleState): boolean =>
    handoff !== undefined && hasWords(handoffText(handoff), check.value);
  const got = ({ received = [] }: RoleState): boolean => received.some(({ text }) => hasWords(text, check.value));
  const origin = check.kind === "excludes" ? roles.find((role) => gave(role) && !got(role)) : roles.findLast(got);
  return origin && (check.kind === "excludes" || !gave(origin)) ? origin.name : last;
}

function describeCheck(check: Check): string {
  switch (check.kind) {
    case "equals":
      return [check.value]
        .flat()
        .map((value) => value ?? t("not stated"))
        .join("\n");
    case "contains":
      return t('contains "{0}"', check.value);
    case "excludes":
      return t('excludes "{0}"', check.value);
    case "pattern":
      return t("matches {0}", check.value);
    case "min":
      return t("at least {0}", check.value);
    case "max":
      return t("at most {0}", check.value);
    case "rows":
      return t("rows: {0}", check.value);
  }
}
