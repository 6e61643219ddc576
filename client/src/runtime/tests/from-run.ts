// A run that a person has made, as a case that expects the same of the next one.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { NewCase, PlanField, PlanRole } from "#compiler";
import { TESTS_ENDING } from "#host";
import { fileStemOf } from "../authoring/new-file.ts";
import { cellText, type HandoffCell } from "../engine/handoff.ts";
import { answerOf, type Exchange, type RoleState, type RunState } from "../engine/state.ts";
import { withoutSecrets } from "../secrets.ts";
import { hasWords, meets } from "./match.ts";
import { cellsOf, ownersOf } from "./observe.ts";
import { playCase, type Script } from "./play.ts";
import { Replay } from "./replay.ts";
import { type Take, takeOf } from "./take.ts";

const LONGEST_COPIED = 40;
const LONGEST_INLINE = 2000;
const HOLDS = ["checkpoint", "verify", "correction"];

/** A run that did not complete gives a case that fails until the chain is mended. */
export function caseOfRun(run: RunState, name: string): NewCase {
  const { inputs, answers, accept } = scriptOf(run);
  const answer = answerOf(run) ?? "";
  const figures = new Set<string>();
  const expect = run.plan.roles.flatMap((spec, index) =>
    [...spec.handoff, ...(spec.answerFields ?? [])].flatMap((field): NewCase["expect"] => {
      const { status, handoff } = run.roles[index] as RoleState;
      const cells = status === "done" && handoff ? cellsOf(handoff, field.name) : [];
      if (cells.length === 0 || !cells.every((cell) => isSettled(field, cell, inputs))) return [];
      const values = cells.map((cell) =>
        typeof cell.value === "number" ? String(cell.value) : (cellText(cell) ?? null),
      );
      const check = { kind: "equals", value: values.length === 1 ? (values[0] ?? null) : values } as const;
      if (!meets(check, cells)) return [];
      for (const value of values) if (value && /\d/.test(value) && hasWords(answer, value)) figures.add(value);
      return [{ subject: subjectOf(run, spec, field.name), check }];
    }),
  );
  for (const value of figures) expect.push({ subject: { kind: "answer" }, check: { kind: "contains", value } });
  return {
    name,
    inputs: Object.entries(inputs).map(([input, text]) => ({ name: input, text })),
    answers,
    accept,
    expect,
  };
}

/** A long input gets a file of its own, which keeps the tests readable and within their limit. Paths count from `tests`. */
export function withLongInputsFiled(
  added: NewCase,
  tests: string,
  runId: string,
): { added: NewCase; files: Map<string, string> } {
  const folder = basename(tests).replace(TESTS_ENDING, ".inputs");
  const files = new Map<string, string>();
  const inputs = added.inputs.map((input, index) => {
    if (!("text" in input) || input.text.length <= LONGEST_INLINE) return input;
    const file = `${folder}/${fileStemOf(input.name)}-${runId}-${index + 1}.txt`;
    files.set(file, input.text);
    return { name: input.name, file };
  });
  return { added: { ...added, inputs }, files };
}

/** Absent when its replies alone do not bring the run back, as after a person's edit or a rerun from a later role. */
export async function takeOfRun(run: RunState, secrets: string[]): Promise<Take | undefined> {
  if (run.status !== "completed") return undefined;
  const isKept = ({ discarded }: Exchange): boolean => !discarded;
  const replies = withoutSecrets(takeOf(run, new Map(), isKept), secrets);
  const again = await playCase(run.plan, scriptOf(run), new Replay(run.plan, replies, true));
  const resultsOf = ({ roles }: RunState): unknown =>
    roles.map(({ status, handoff }) => [status, handoff && cellsOf(handoff)]);
  return isDeepStrictEqual(resultsOf(again.run), resultsOf(run)) ? again.take : undefined;
}

function scriptOf({ inputs, roles }: RunState): Script {
  const answers = roles.flatMap(({ name, gates }) => {
    const texts = gates.flatMap(({ gate, decision }) => {
      if (gate.kind !== "question" || !decision || decision.kind === "reject") return [];
      return [decision.kind === "answer" ? decision.text : null];
    });
    return texts.length > 0 ? { role: name, texts } : [];
  });
  const isAccepted = ({ gates }: RoleState): boolean =>
    gates.some(({ gate, decision }) => HOLDS.includes(gate.kind) && decision?.kind === "approve");
  return {
    inputs: Object.fromEntries(Object.entries(inputs).filter(([, text]) => text.trim())),
    answers,
    accept: roles.filter(isAccepted).map(({ name }) => name),
  };
}

/** Free text comes out otherwise each time, unless it is a few words copied from an input. */
function isSettled({ type }: PlanField, cell: HandoffCell, inputs: Script["inputs"]): boolean {
  const text = cellText(cell);
  if (type !== "text" || text === undefined) return true;
  return text.length <= LONGEST_COPIED && Object.values(inputs).some((input) => hasWords(input, text));
}

/** A field's name alone means the last role that has it. */
function subjectOf({ plan }: RunState, spec: PlanRole, field: string): NewCase["expect"][number]["subject"] {
  const isLast = ownersOf(plan, { kind: "field", field }).at(-1) === spec;
  const isTaken = ["answer", "status", "findings"].includes(field);
  return { kind: "field", field, role: isLast && !isTaken ? undefined : spec.name };
}
