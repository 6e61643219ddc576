// The cases of a suite, ready to run: a table gives one for each row, and a file gives its text.
import { basename, dirname, resolve } from "node:path";
import { t } from "@vscode/l10n";
import type { Check, Expectation, Plan, TestCase, TestInput, TestSuite } from "#compiler";
import { isWithin, projectRoot, shownPath, UnreadableFile } from "#host";
import { COLUMN_SLOT, FINDING_KINDS, NO_FINDINGS, nearestName, patternOf, RUN_ENDS } from "#language";
import { readDocument } from "../documents/read.ts";
import { messageOf, RunError } from "../engine/problem.ts";
import { checkedInputs } from "../engine/start.ts";
import { matchColumns } from "../tables/match.ts";
import { columnsNamed } from "../tables/read/header.ts";
import { readTable } from "../tables/read/index.ts";
import { EMPTY_CELL, type Table, type TableRow } from "../tables/table.ts";
import { numberOf } from "./match.ts";

export interface Case extends Pick<TestCase, "line" | "expect" | "answers" | "accept" | "passRate"> {
  /** Unique in its suite. */
  name: string;
  /** Only those that the case gives, so that each version of a chain keeps its own defaults. */
  inputs: Record<string, string>;
  /** Why it cannot run. */
  fault?: string;
}

/** Throws a `RunError` when a table cannot be used. A row or a file that cannot is the fault of its own case. */
export async function casesOf(suite: TestSuite, plan: Plan): Promise<Case[]> {
  const cases: Case[] = [];
  const taken = new Set<string>();
  for (const [index, written] of suite.cases.entries()) {
    const rows = written.table ? await rowsOf(written, written.table, suite, plan) : [written];
    for (const row of rows) {
      const stem = (row.name ?? `case ${index + 1}`).replace(/\s+/g, " ");
      let name = stem;
      for (let turn = 2; taken.has(name); turn++) name = `${stem} (${turn})`;
      taken.add(name);
      cases.push({ ...row, name, ...(await inputsOf(row, suite, plan)) });
    }
  }
  return cases;
}

type Row = TestCase & Pick<Case, "fault">;

async function inputsOf(row: Row, suite: TestSuite, plan: Plan): Promise<Pick<Case, "inputs" | "fault">> {
  if (row.fault) return { inputs: {}, fault: row.fault };
  try {
    const given: [string, string][] = [];
    for (const input of row.inputs) given.push([input.name, await textOf(input, suite)]);
    const inputs = Object.fromEntries(given);
    checkedInputs(plan, inputs);
    return { inputs };
  } catch (error) {
    return { inputs: {}, fault: refusalOf(error).message };
  }
}

async function textOf(input: TestInput, suite: TestSuite): Promise<string> {
  if ("text" in input) return input.text;
  const path = resolve(dirname(suite.file), input.file.replaceAll("\\", "/"));
  const { text } = await readDocument(withinProject(path, suite));
  if (text.trim()) return text.replace(/\r?\n$/, "");
  throw new RunError(
    "usage",
    t('The file {0} is empty, so it gives the input "{1}" no value.', input.file, input.name),
  );
}

async function rowsOf(
  written: TestCase,
  { path, sheet }: NonNullable<TestCase["table"]>,
  suite: TestSuite,
  plan: Plan,
): Promise<Row[]> {
  try {
    const slots = slotsOf(written);
    const open = plan.inputs.filter(({ name }) => !written.inputs.some((input) => input.name === name));
    const expected = [...slots, ...open.map(({ name }) => name)];
    const table = await readTable(withinProject(path, suite), { expected, sheet });
    const columns = new Map(slots.map((slot) => [slot, columnOf(table, slot)]));
    // Where the case's own inputs come from the table, the others may well all take their defaults.
    const isFed = slotsOf({ ...written, name: "", expect: [] }).length > 0;
    const wanted = open.filter(
      (it) => !isFed || it.default === undefined || columnsNamed(table.headers, it.name).length > 0,
    );
    const sources = wanted.length > 0 || !isFed ? matchColumns({ ...plan, inputs: wanted }, table, {}) : [];
    const direct = sources.flatMap(({ input, column }) => (column === undefined ? [] : { input, column }));
    return table.rows.map((row) =>
      filledIn({ ...written, name: written.name ?? basename(path) }, row, columns, direct),
    );
  } catch (error) {
    throw refusalOf(error, path);
  }
}

function slotsOf({ name = "", inputs, expect, answers }: TestCase): string[] {
  const texts = [
    name,
    ...inputs.map((input) => ("text" in input ? input.text : input.file)),
    ...expect.flatMap(({ check }) => check.value),
    ...answers.flatMap(({ texts }) => texts),
  ];
  return [...new Set(texts.flatMap((text) => Array.from(text?.matchAll(COLUMN_SLOT) ?? [], ([, slot = ""]) => slot)))];
}

function columnOf({ headers }: Table, slot: string): number {
  const [column, another] = columnsNamed(headers, slot);
  if (another !== undefined)
    throw new RunError("usage", t('The table has two columns named "{0}". Rename one of them.', slot));
  if (column !== undefined) return column;
  const nearest = nearestName(slot, headers);
  const hint = nearest ? t('Did you mean "{0}"?', nearest) : t("Use one of: {0}.", headers.join(", "));
  throw new RunError("usage", `${t('The table has no column "{0}".', slot)} ${hint}`);
}

/** An empty cell gives no input and expects nothing. */
function filledIn(
  written: TestCase & { name: string },
  { number, cells }: TableRow,
  columns: Map<string, number>,
  direct: { input: string; column: number }[],
): Row {
  const textAt = (column = -1): string => (cells[column] ?? EMPTY_CELL).text;
  const fill = (text: string): string => text.replace(COLUMN_SLOT, (_, slot: string) => textAt(columns.get(slot)));
  const hasGap = (text: string | null): boolean =>
    Array.from(text?.matchAll(COLUMN_SLOT) ?? []).some(([, slot = ""]) => !textAt(columns.get(slot)).trim());
  const fillCheck = (check: Check): Check => {
    if (check.kind !== "equals") return { ...check, value: fill(check.value).trim() };
    const one = (value: string | null): string | null => value && fill(value).trim();
    return { ...check, value: Array.isArray(check.value) ? check.value.map(one) : one(check.value) };
  };

  const inputs = [
    ...direct.map(({ input, column }) => ({ name: input, text: textAt(column) })),
    ...written.inputs.map((it) => ("text" in it ? { ...it, text: fill(it.text) } : { ...it, file: fill(it.file) })),
  ];
  const expect = written.expect
    .filter(({ check }) => ![check.value].flat().some(hasGap))
    .map((expectation) => ({ ...expectation, check: fillCheck(expectation.check) }));
  const used = [...columns.values(), ...direct.map(({ column }) => column)];
  const isNamed = written.name.search(COLUMN_SLOT) >= 0 && !hasGap(written.name);
  return {
    ...written,
    name: isNamed ? fill(written.name).trim() : `${fill(written.name).trim()} #${number}`.trim(),
    inputs: inputs.filter((input) => ("text" in input ? input.text : input.file).trim()),
    expect,
    answers: written.answers.map(({ role, texts }) => ({
      role,
      texts: texts.map((it) => (it && fill(it).trim()) || null),
    })),
    fault: [...used.map((column) => cells[column]?.fault), ...expect.map(cellFault)].find(Boolean),
  };
}

/** No linter has seen what a cell puts into an expectation. */
function cellFault({ subject, check }: Expectation): string | undefined {
  const isFigure = check.kind === "min" || check.kind === "max" || check.kind === "rows";
  if (isFigure && Number.isNaN(numberOf({ value: check.value })))
    return t('"{0}" must be a plain number, such as 60 or 0.5.', check.kind);
  try {
    if (check.kind === "pattern") patternOf(check.value);
  } catch (error) {
    return t("This pattern cannot be read. {0}.", messageOf(error));
  }
  if (subject.kind !== "status" && subject.kind !== "findings") return undefined;
  const words = subject.kind === "status" ? RUN_ENDS : [NO_FINDINGS, ...FINDING_KINDS];
  if (words.includes(String(check.value).toLowerCase())) return undefined;
  return `${t('"{0}" is not a value that this can take.', String(check.value))} ${t("Use one of: {0}.", words.join(", "))}`;
}

/** Tests may come with someone else's repository, and must not send a model the person's other files. */
function withinProject(path: string, { file }: TestSuite): string {
  const root = projectRoot(file);
  if (isWithin(root, path)) return path;
  throw new UnreadableFile(
    path,
    t("A test reads only the files of its project, which is {0}. Move this one inside.", root),
  );
}

function refusalOf(error: unknown, table?: string): RunError {
  if (error instanceof UnreadableFile) return new RunError("usage", `${shownPath(error.path)}: ${error.message}`);
  if (!(error instanceof RunError)) throw error;
  return table ? new RunError("usage", `${shownPath(table)}: ${error.message}`) : error;
}
