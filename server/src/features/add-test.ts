// Writes one more case into a file of tests, and leaves the rest of its text as it is.
import { t } from "@vscode/l10n";
import { stringify } from "yaml";
import { entryOf, isNull, type Value } from "../formats/data/tree.ts";
import { append, replaceValue } from "../formats/data/tree-edits.ts";
import type { Neighbours } from "../formats/format.ts";
import { fileNameOf } from "../formats/paths.ts";
import { chainPathsOf } from "../formats/tests/paths.ts";
import { readTests, testsTree } from "../formats/tests/read.ts";
import { nameOfSubject } from "../formats/tests/subjects.ts";
import { groupBy } from "../language/lists.ts";
import type { Edit, SourceFile } from "../language/span.ts";
import { applyEdits } from "../lint/fixes.ts";
import type { AddedTest, NewCase } from "../test-suite.ts";

/** `file` has no text when it is yet to be made. */
export function addTest(
  file: SourceFile,
  chain: string,
  added: NewCase,
  neighbours: Neighbours,
): AddedTest | { refusal: string } {
  const shown = fileNameOf(file.path);
  const { root, error } = testsTree(file);
  const edit = error ? undefined : editFor(file, root, chain, dataOf(added));
  const before = readTests(file, neighbours).suite.cases.length;
  const text = edit && applyEdits(file.text, [edit]);
  const suite = text === undefined ? undefined : readTests({ ...file, text }, neighbours).suite;
  const last = suite?.cases[before];
  if (suite && suite.chain !== chain) return { refusal: t("{0} holds the tests of another chain.", shown) };
  if (!edit || !last) return { refusal: t("The case cannot be added to {0}. Open it, and mend its errors.", shown) };
  if (suite.cases.some((other) => other !== last && other.name === last.name))
    return { refusal: t('An earlier case is also named "{0}". Rename one of them.', added.name) };
  return { start: edit.span.start, end: edit.span.end, text: edit.text, line: last.line };
}

function editFor(file: SourceFile, root: Value | undefined, chain: string, data: object): Edit | undefined {
  const cases = entryOf(root, "cases");
  const yaml = (value: object): string => stringify(value, { lineWidth: 0 }).trimEnd();
  const indented = (lines: string): string => lines.replace(/\n(?!\n)/g, "\n  ");
  if (cases?.value.kind === "list" && cases.value.items.length > 0)
    return append(file, cases.value, cases.value.isFlow ? JSON.stringify(data) : indented(yaml(data)));
  if (cases && (cases.value.kind === "list" || isNull(cases.value)))
    return replaceValue(file, cases, indented(`\n${yaml([data])}`));
  if (root?.kind === "dictionary") return cases ? undefined : append(file, root, yaml({ cases: [data] }));
  if (root && !isNull(root)) return undefined;
  const named = chain === chainPathsOf(file.path)[0] ? undefined : fileNameOf(chain);
  const { length } = file.text;
  const lead = /[^\n]$/.test(file.text) ? "\n" : "";
  return {
    span: { file: file.path, start: length, end: length },
    text: `${lead}${yaml({ chain: named, cases: [data] })}\n`,
  };
}

function dataOf({ name, inputs, answers, accept, expect }: NewCase): object {
  const mapOf = (entries: [string, unknown][]): object | undefined =>
    entries.length > 0 ? Object.fromEntries(entries) : undefined;
  const bySubject = groupBy(expect, ({ subject }) => nameOfSubject(subject));
  return {
    name,
    inputs: mapOf(inputs.map((input) => [input.name, "text" in input ? unquoted(input.text) : { file: input.file }])),
    answers: mapOf(answers.map(({ role, texts }) => [role, unquoted(texts.length === 1 ? texts[0] : texts)])),
    accept: accept.length > 0 ? accept : undefined,
    expect: mapOf([...bySubject].map(([label, own]) => [label, checksData(own.map(({ check }) => check))])),
  };
}

function checksData(checks: NewCase["expect"][number]["check"][]): unknown {
  const [only] = checks;
  if (checks.length === 1 && only?.kind === "equals") return unquoted(only.value);
  const byKind = [...groupBy(checks, ({ kind }) => kind)];
  return Object.fromEntries(
    byKind.map(([kind, same]) => [kind, unquoted(same.length === 1 ? same[0]?.value : same.map(({ value }) => value))]),
  );
}

/** A number goes without quotes, unless that would change how it is written. */
function unquoted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unquoted);
  return Number.isFinite(Number(value)) && String(Number(value)) === value ? Number(value) : value;
}
