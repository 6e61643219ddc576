// Completion and hover in a file of tests. Keys come from its schema, and names from its chain.
import { t } from "@vscode/l10n";
import schema from "../../schemas/tests.schema.json" with { type: "json" };
import { spellScalar } from "../formats/data/scalar-passage.ts";
import { entriesOf, valueAt } from "../formats/data/tree.ts";
import { lineEndAt, lineStartAt } from "../formats/data/tree-edits.ts";
import { choicesOf } from "../formats/tests/expectations.ts";
import { testsFile } from "../formats/tests/index.ts";
import { readTests, testsTree } from "../formats/tests/read.ts";
import { type NamedSubject, subjectNamed, subjectsOf } from "../formats/tests/subjects.ts";
import { nameKey } from "../language/names.ts";
import type { Range, SourceFile } from "../language/span.ts";
import { FINDING_KINDS, NO_FINDINGS, RUN_ENDS } from "../language/test-syntax.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Plan } from "../protocol.ts";
import { yamlPlaceAt } from "./setting-place.ts";

interface Choice {
  label: string;
  kind: "role" | "field" | "input" | "key" | "value";
  /** Plain text, as it may come from the prompt. */
  detail?: string;
  /** In Markdown. */
  documentation?: string;
}

interface Place {
  path: string[];
  isKey: boolean;
  /** The word opens an item of a list. */
  isItem: boolean;
  word: Range;
  choices: Choice[];
}

const { definitions } = schema;

/** Undefined for any other file. */
export function completeTest(
  analysis: Analysis,
  offset: number,
): (Choice & { range: Range; text: string })[] | undefined {
  if (analysis.format !== testsFile) return undefined;
  const place = placeAt(analysis, offset);
  if (!place) return [];
  const { text } = analysis.file;
  const { isKey, isItem, word: range } = place;
  const taken = isKey && !isItem ? siblingsOf(analysis.file, place) : new Set();
  const prefix = text.charAt(range.start - 1) === ":" ? " " : "";
  const suffix = isKey && text.charAt(range.end) !== ":" ? ": " : "";
  return place.choices
    .filter(({ label }) => !taken.has(nameKey(label)))
    .map((choice) => ({ ...choice, range, text: prefix + spellScalar(choice.label) + suffix }));
}

export function explainTest(analysis: Analysis, offset: number): (Choice & { range: Range }) | undefined {
  const place = analysis.format === testsFile ? placeAt(analysis, offset) : undefined;
  const word = place && analysis.file.text.slice(place.word.start, place.word.end).replace(/^["']|["']$/g, "");
  const choice = place?.choices.find(({ label }) => label === word);
  return place && choice && (choice.detail || choice.documentation) ? { ...choice, range: place.word } : undefined;
}

function placeAt({ file, neighbours }: Analysis, offset: number): Place | undefined {
  // Without their dashes, the keys of a case stand in one column, as those of any map do.
  const undashed = file.text.replace(/^( *)- /gm, "$1  ");
  const found = yamlPlaceAt(undashed, { start: 0, end: undashed.length }, offset);
  if (!found) return undefined;
  const { path, word } = found;
  const lead = file.text.slice(lineStartAt(file.text, word.start), word.start);
  const isItem = /^ *- +$/.test(lead);
  const isKey = found.isKey && !(isItem && path.length > 1);
  const { plan } = readTests(blanked(file, word), neighbours);
  // The lines of a long input are prose, so only braces ask for a key there.
  if (path[1] === "inputs" && path.length > 2 && !lead.includes("{")) return undefined;
  const choices = isKey ? keyChoices(path, plan) : plan ? valueChoices(path, plan) : [];
  return { path, isKey, isItem, word, choices };
}

function keyChoices(path: string[], plan: Plan | undefined): Choice[] {
  const [top, section, name, deeper] = path;
  if (top === undefined) return keysOf(schema);
  if (top !== "cases" || deeper !== undefined) return [];
  if (section === undefined) return keysOf(definitions.case);
  if (!plan) return [];
  if (section === "answers") return name === undefined ? roleChoices(plan) : [];
  if (section === "inputs") {
    if (name !== undefined) return keysOf(definitions.input);
    return plan.inputs.map((input) => ({ label: input.name, kind: "input", detail: input.description ?? t("Input") }));
  }
  if (section !== "expect") return [];
  const subjects = subjectsOf(plan);
  if (name === undefined) return subjects.map((subject) => subjectChoice(subject, plan));
  const kind = subjectNamed(subjects, name)?.kind;
  return !kind || kind === "status" ? [] : keysOf(kind === "findings" ? definitions.findings : definitions.expected);
}

function valueChoices([, section, name = "", check = "equals"]: string[], plan: Plan): Choice[] {
  if (section === "accept") return roleChoices(plan);
  const subject = section === "expect" ? subjectNamed(subjectsOf(plan), name) : undefined;
  const choices = subject && check === "equals" ? choicesOf(plan, subject) : undefined;
  const words =
    subject?.kind === "status" ? RUN_ENDS : subject?.kind === "findings" ? [NO_FINDINGS, ...FINDING_KINDS] : choices;
  return (words ?? []).map((label) => ({ label, kind: "value" }));
}

function subjectChoice({ name: label, subject }: NamedSubject, { roles }: Plan): Choice {
  if (subject.kind === "role") return { label, kind: "role", detail: t("All that this role passes on") };
  if (subject.kind !== "field") {
    const { description } = definitions.case.properties.expect.properties[subject.kind];
    return { label, kind: "key", documentation: t(description) };
  }
  const owner = roles.findLast(({ handoff }) => handoff.some(({ name }) => name === subject.field)) ?? roles.at(-1);
  return { label, kind: "field", detail: t("Passed on by {0}", subject.role ?? owner?.name ?? "") };
}

function keysOf({ properties }: { properties: Record<string, { description: string }> }): Choice[] {
  return Object.entries(properties).map(([label, { description }]) => ({
    label,
    kind: "key",
    documentation: t(description),
  }));
}

function roleChoices({ roles }: Plan): Choice[] {
  return roles.map(({ name }) => ({ label: name, kind: "role", detail: t("Role") }));
}

function siblingsOf(file: SourceFile, { path, word }: Place): Set<string> {
  const { root } = testsTree(blanked(file, word));
  const cases = valueAt(root, "cases");
  const lineEnd = lineEndAt(file.text, word.end);
  const own = cases?.kind === "list" ? cases.items.findLast(({ span }) => span.start <= lineEnd) : undefined;
  const around = path.length === 0 ? root : path.slice(1).reduce(valueAt, own);
  return new Set(entriesOf(around).map(({ key }) => nameKey(key.text)));
}

/** A half-typed key would swallow the next line. */
function blanked({ path, text }: SourceFile, { start, end }: Range): SourceFile {
  return { path, text: text.slice(0, start) + " ".repeat(end - start) + text.slice(end) };
}
