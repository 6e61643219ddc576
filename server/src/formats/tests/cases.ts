// One entry of `cases`, checked against the chain that it tests.
import { t } from "@vscode/l10n";
import schema from "../../../schemas/tests.schema.json" with { type: "json" };
import type { TestCase, TestInput } from "../../test-suite.ts";
import { type Dictionary, type Entry, entriesOf, type Scalar } from "../data/tree.ts";
import { type CaseContext, readExpectations } from "./expectations.ts";
import { textOrNull } from "./reader.ts";
import { subjectNamed } from "./subjects.ts";

const KEYS = Object.keys(schema.definitions.case.properties);

/** `locate` gives the path that a scalar names, and reports it if nothing is there. */
export function readCase(
  around: Omit<CaseContext, "hasTable">,
  item: Dictionary,
  locate: (path: Scalar) => string,
): TestCase {
  const { reader, plan } = around;
  const parentOf = (name: string): string | undefined =>
    plan.inputs.some((input) => input.name === name) ? "inputs" : subjectNamed(around.subjects, name) && "expect";
  const placed = item.entries.filter(({ key }) => {
    const parent = !KEYS.includes(key.text) && parentOf(key.text);
    return !parent || reader.report(key.span, t('"{0}" belongs under "{1}". Indent it further.', key.text, parent));
  });
  const keys = reader.keys({ ...item, entries: placed }, KEYS);
  const [name, table, sheet, rate] = ["name", "table", "sheet", "pass_rate"].map((key) => reader.scalar(keys.get(key)));
  const [inputs, expect, answers, accept] = ["inputs", "expect", "answers", "accept"].map((key) => keys.get(key));
  const context = { ...around, hasTable: keys.has("table") };
  const roles = plan.roles.map((role) => role.name);
  const roleOf = (scalar: Scalar): string =>
    reader.name(scalar, roles, t('The chain has no role "{0}".', scalar.text)) ?? scalar.text;

  const faultsBefore = reader.reports.length;
  const given = inputs ? readInputs(context, inputs, locate) : [];
  const missing = plan.inputs.filter(
    (input) => input.default === undefined && !given.some((it) => it.name === input.name),
  );
  // A misspelt input or key is the cause of a missing one, and has its own report.
  const isWhole = reader.reports.length === faultsBefore && keys.size === item.entries.length;
  if (missing.length > 0 && isWhole && !context.hasTable) {
    const names = missing.map((input) => input.name).join(", ");
    const place = inputs?.key ?? item.entries[0]?.key ?? item;
    reader.report(place.span, t('These inputs have no default, so give each a value under "inputs": {0}.', names));
  }
  if (sheet && !context.hasTable) reader.report(sheet.span, t('"sheet" needs a "table" beside it.'));
  const passRate = Number(rate?.text ?? 1);
  if (rate && !(passRate > 0 && passRate <= 1))
    reader.report(rate.span, t('"pass_rate" must be a number above 0 and at most 1, such as 0.8.'));

  return {
    name: name?.text.trim(),
    line: reader.lineOf(item),
    inputs: given,
    expect: expect ? readExpectations(context, expect) : [],
    answers: (answers ? reader.entries(answers, "{ Planner: 14 May }") : []).map((entry) => ({
      role: roleOf(entry.key),
      texts: reader.scalars(entry, true).map(textOrNull),
    })),
    accept: accept ? reader.scalars(accept).map(roleOf) : [],
    passRate,
    table: table && { path: locate(table), sheet: sheet?.text },
  };
}

function readInputs(
  { reader, plan, hasTable }: CaseContext,
  inputs: Entry,
  locate: (path: Scalar) => string,
): TestInput[] {
  const known = plan.inputs.map(({ name }) => name);
  const seen = new Set<string>();
  return reader.entries(inputs, "{ total: 180 }").flatMap((entry): TestInput[] => {
    const { key, value } = entry;
    const name = reader.name(key, known, t('The chain has no input "{0}".', key.text));
    if (name === undefined) return [];
    if (seen.has(name)) reader.report(key.span, t('The input "{0}" is given twice. Keep one of them.', name));
    seen.add(name);
    if (entriesOf(value).length === 0) {
      const text = reader.scalar(entry)?.text;
      return text === undefined ? [] : [{ name, text }];
    }
    const file = reader.scalar(reader.keys(value, ["file"]).get("file"));
    if (file && !(hasTable && file.text.includes("{{"))) locate(file);
    return file ? [{ name, file: file.text }] : [];
  });
}
