// The `expect` of a case.
import { t } from "@vscode/l10n";
import schema from "../../../schemas/tests.schema.json" with { type: "json" };
import { nameKey } from "../../language/names.ts";
import { COLUMN_SLOT, FINDING_KINDS, NO_FINDINGS, patternOf, RUN_ENDS } from "../../language/test-syntax.ts";
import type { Plan, PlanField } from "../../protocol.ts";
import type { Check, Expectation, Subject } from "../../test-suite.ts";
import { type Entry, filled, nameOf, type Scalar } from "../data/tree.ts";
import { type TestReader, textOrNull } from "./reader.ts";
import { type NamedSubject, subjectNamed } from "./subjects.ts";

const CHECKS = Object.keys(schema.definitions.expected.properties);
const FINDING_CHECKS = Object.keys(schema.definitions.findings.properties);

export interface CaseContext {
  reader: TestReader;
  plan: Plan;
  subjects: NamedSubject[];
  hasTable: boolean;
}

export function readExpectations(context: CaseContext, expect: Entry): Expectation[] {
  const { reader, subjects } = context;
  return reader.entries(expect, "{ Refund: 60 }").flatMap((entry) => {
    const label = nameOf(entry.key).text;
    const subject = subjectNamed(subjects, label);
    if (subject) {
      const line = reader.lineOf(entry.key);
      return checksOf(context, subject, entry).map((check) => ({ label, line, subject, check }));
    }
    const names = subjects.map(({ name }) => name);
    const short = subjects.flatMap(({ name, subject }) => (subject.kind !== "role" && "role" in subject ? [] : name));
    return reader.unknown(entry.key, names, t('The chain has no field or role "{0}".', label), short) ?? [];
  });
}

/** The values that a field of fixed choices can take. */
export function choicesOf({ roles }: Plan, subject: Subject): string[] | undefined {
  if (subject.kind !== "field") return undefined;
  const isMeant = ({ name }: PlanField): boolean => nameKey(name) === nameKey(subject.field);
  const owners = roles.filter(({ name }) => name === (subject.role ?? name));
  return owners.flatMap(({ handoff, answerFields = [] }) => [...handoff, ...answerFields]).findLast(isMeant)?.choices;
}

function checksOf(context: CaseContext, subject: Subject, entry: Entry): Check[] {
  const { reader } = context;
  if (subject.kind === "findings") return findingChecks(context, entry);
  if (subject.kind === "status") {
    const scalar = reader.scalar(entry);
    const value = scalar && oneOf(context, scalar, RUN_ENDS);
    return value ? [{ kind: "equals", value }] : [];
  }
  const items = entry.value.kind === "list" ? entry.value.items : [];
  // Other tools list their checks, a check an item.
  if (items.length > 0 && items.every(({ kind }) => kind === "dictionary"))
    return items.flatMap((value) => checksOf(context, subject, { ...entry, value }));
  if (entry.value.kind !== "dictionary") return valueChecks(context, subject, "equals", entry);
  if (entry.value.entries.length === 0) reader.scalars(entry);
  const keys = reader.keys(entry.value, CHECKS);
  const [min, max] = ["min", "max"].map((key) => filled(keys.get(key)?.value));
  if (min && max && Number(min.text) > Number(max.text))
    reader.report(max.span, t('"max" is less than "min", so no value can pass. Swap them.'));
  return [...keys].flatMap(([kind, inner]) => valueChecks(context, subject, kind as Check["kind"], inner));
}

function valueChecks(context: CaseContext, subject: Subject, kind: Check["kind"], entry: Entry): Check[] {
  const { reader, plan } = context;
  if (kind === "equals") {
    const lone = filled(entry.value);
    if (lone && !context.hasTable && lone.text.match(COLUMN_SLOT)?.[0] === lone.text)
      reader.report(lone.span, t('This stands for a cell, so the case needs a "table".'));
    const choices = choicesOf(plan, subject);
    const values = reader
      .scalars(entry, true)
      .map((scalar) => (choices && filled(scalar) && oneOf(context, scalar, choices)) || textOrNull(scalar));
    return [{ kind, value: entry.value.kind === "list" ? values : (values[0] ?? null) }];
  }
  const isFigure = kind === "min" || kind === "max" || kind === "rows";
  const scalars = isFigure ? [reader.scalar(entry) ?? []].flat() : reader.scalars(entry);
  for (const scalar of scalars.filter((each) => !hasSlot(context, each))) {
    if (isFigure && !Number.isFinite(Number(scalar.text)))
      reader.report(scalar.span, t('"{0}" must be a plain number, such as 60 or 0.5.', kind));
    if (kind === "pattern") checkPattern(reader, scalar);
  }
  return scalars.map(({ text }) => ({ kind, value: text }));
}

function findingChecks(context: CaseContext, entry: Entry): Check[] {
  const { reader } = context;
  const { value } = entry;
  if (value.kind === "list" && value.items.length === 0) return [{ kind: "contains", value: NO_FINDINGS }];
  const keys = value.kind === "dictionary" ? reader.keys(value, FINDING_CHECKS) : new Map([["contains", entry]]);
  return [...keys].flatMap(([key, inner]) =>
    reader.scalars(inner).flatMap((scalar): Check[] => {
      const value = oneOf(context, scalar, [NO_FINDINGS, ...FINDING_KINDS]);
      return value ? [{ kind: key === "excludes" ? key : "contains", value }] : [];
    }),
  );
}

function oneOf(context: CaseContext, scalar: Scalar, values: string[]): string | undefined {
  if (hasSlot(context, scalar)) return scalar.text;
  return context.reader.name(scalar, values, t('"{0}" is not a value that this can take.', scalar.text));
}

function hasSlot({ hasTable }: CaseContext, { text }: Scalar): boolean {
  return hasTable && text.search(COLUMN_SLOT) >= 0;
}

function checkPattern(reader: TestReader, { text, span }: Scalar): void {
  try {
    patternOf(text);
  } catch (error) {
    reader.report(span, t("This pattern cannot be read. {0}.", (error as SyntaxError).message));
  }
}
