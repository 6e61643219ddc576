// Which column gives which input, and the inputs of one row.
import { t } from "@vscode/l10n";
import type { Plan, PlanInput } from "#compiler";
import { nearestName } from "#language";
import { RunError } from "../engine/problem.ts";
import { checkedInputs, inputFault } from "../engine/start.ts";
import { columnsNamed } from "./read/header.ts";
import { DOCUMENT_COLUMN, isFilled, type Table, type TableRow } from "./table.ts";

export interface MatchOptions {
  /** The header for each input whose column has another name. */
  columns?: Record<string, string>;
  /** Values that every row gets. */
  inputs?: Record<string, string>;
}

/** With neither a column nor a value, the input takes its default. */
export interface InputSource {
  input: string;
  column?: number;
  value?: string;
}

/** The headers that `matchColumns` will look for. */
export function expectedHeaders(plan: Plan, options: MatchOptions): string[] {
  return wantedBy(plan, options).flatMap(({ input, header, value }) =>
    value === undefined ? (header ?? input.name) : [],
  );
}

/** The source of each input, as far as one can be found. */
export function findSources(plan: Plan, table: Table, options: MatchOptions): InputSource[] {
  const wanted = wantedBy(plan, options);
  const sources = wanted.map(({ input, header, value }): InputSource => {
    if (value !== undefined) return { input: input.name, value };
    return { input: input.name, column: columnsNamed(table.headers, header ?? input.name)[0] };
  });
  const open = sources.filter((source, index) => isOpen(source) && wanted[index]?.header === undefined);
  const needed = open.filter((source) => isNeeded(plan, source));
  // A document goes to the one input that is left for it, whatever that input is called.
  const [reader, rival] = needed.length > 0 ? needed : open;
  if (table.format === "folder" && reader && !rival && !sources.some(({ column }) => column === DOCUMENT_COLUMN))
    reader.column = DOCUMENT_COLUMN;
  return sources;
}

/** Throws when an input has no source, or could have two. */
export function matchColumns(plan: Plan, table: Table, options: MatchOptions): InputSource[] {
  for (const { input, header, value } of wantedBy(plan, options)) {
    const { length } = value === undefined ? columnsNamed(table.headers, header ?? input.name) : [];
    if (length > 1)
      throw new RunError(
        "usage",
        t('The table has two columns named "{0}". Rename one of them.', header ?? input.name),
      );
    if (header !== undefined && length === 0) throw missingColumns([header], table);
  }
  const sources = findSources(plan, table, options);
  const open = sources.filter(isOpen);
  const needed = open.filter((source) => isNeeded(plan, source));
  const names = (list: InputSource[]): string[] => list.map(({ input }) => input);
  if (needed.length > 0) throw missingColumns(names(needed), table);
  if (sources.some(({ column }) => column !== undefined)) return sources;
  if (open.length > 0) throw missingColumns(names(open), table);
  throw new RunError("usage", t("No input is left for the table to fill, so every row would be the same run."));
}

/** The inputs as a run keeps them, defaults included, or why the row cannot run. */
export function inputsOfRow(
  plan: Plan,
  sources: InputSource[],
  { cells }: TableRow,
): { inputs: Record<string, string> } | { fault: string } {
  const given: [string, string][] = [];
  for (const { input, column = -1, value } of sources) {
    const cell = cells[column];
    if (cell?.fault) return { fault: `${input}: ${cell.fault}` };
    const text = cell && isFilled(cell) ? cell.text : value;
    if (text !== undefined) given.push([input, text]);
  }
  try {
    return { inputs: checkedInputs(plan, Object.fromEntries(given)) };
  } catch (error) {
    if (error instanceof RunError) return { fault: error.message };
    throw error;
  }
}

function isOpen({ column, value }: InputSource): boolean {
  return column === undefined && value === undefined;
}

function isNeeded({ inputs }: Plan, { input }: InputSource): boolean {
  return inputs.find(({ name }) => name === input)?.default === undefined;
}

function wantedBy(
  plan: Plan,
  { columns = {}, inputs = {} }: MatchOptions,
): { input: PlanInput; header?: string; value?: string }[] {
  const [headers, values] = [byInput(plan, columns), byInput(plan, inputs)];
  return plan.inputs.map((input) => {
    const [header, value] = [headers.get(input), values.get(input)];
    if (header !== undefined && value !== undefined)
      throw new RunError(
        "usage",
        t('The input "{0}" is given both a column and a value. Keep one of them.', input.name),
      );
    const fault = value !== undefined && inputFault(input, value);
    if (fault) throw new RunError("usage", fault);
    return { input, header, value };
  });
}

function byInput({ inputs }: Plan, given: Record<string, string>): Map<PlanInput, string> {
  const names = inputs.map(({ name }) => name);
  return new Map(
    Object.entries(given).map(([name, text]) => {
      const input = inputs[columnsNamed(names, name)[0] ?? -1];
      if (input) return [input, text];
      throw new RunError(
        "usage",
        t('The prompt has no input named "{0}". Its inputs: {1}.', name, names.join(", ") || "—"),
      );
    }),
  );
}

function missingColumns(names: string[], { headers }: Table): RunError {
  const quoted = (list: string[]): string => list.map((name) => `"${name}"`).join(", ");
  const near = names.flatMap((name) => nearestName(name, headers) ?? []);
  const message = t("The table has no column for {0}. Its columns: {1}.", quoted(names), quoted(headers));
  return new RunError(
    "missing-column",
    near.length > 0 ? `${message} ${t("The nearest: {0}.", quoted(near))}` : message,
  );
}
