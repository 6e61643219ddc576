import { type ParseError, parse as parseJsonc } from "jsonc-parser";
import { expect } from "vitest";
import { parseDocument } from "yaml";
import { findFrontMatter } from "../../server/src/formats/role-file/front-matter.ts";
import type { Range, SourceFile } from "../../server/src/language/span.ts";
import { type Analysis, analyse, type Fault, ruleById } from "../../server/src/lint/analyse.ts";
import { applyEdits, fixFile, type SpelledFix, selectionAfter, spellFix } from "../../server/src/lint/fixes.ts";
import type { CustomWords } from "../../server/src/lint/rule.ts";
import { DEFAULT_CONFIG, type RuleLevels, type Surroundings } from "../../server/src/lint/surroundings.ts";
import { fixesOf } from "../../server/src/model/chain.ts";
import type { Severity } from "../../server/src/protocol.ts";

export interface Scene {
  /** Below an imaginary project folder. A role file when absent. */
  path?: string;
  /** Other files of that project, by path. */
  neighbours?: Record<string, string>;
  config?: { rules?: RuleLevels; words?: Partial<CustomWords>; isIncluded?: boolean };
}

export interface Expectation extends Scene {
  /** The text after this rule's unattended fixes. Required when a finding has one. */
  fixed?: string;
  /**
   * The text after each of the other fixes, one at a time and in order, with a selection marked by `[|` and `|]`.
   * Required when there are any. An entry may be a matcher such as `expect.stringContaining`.
   */
  offers?: unknown[];
  /** The titles of all fixes, in order. */
  titles?: unknown[];
  /** Holds for every finding. */
  message?: string | RegExp;
  /** Holds for every finding. */
  severity?: Severity;
}

const ROOT = "/project/";

/** `body` as the instructions of a lone, well-named role. */
export function inRole(body: string): string {
  return `${/[а-я]/i.test(body) ? "## Роль 1: Налоговый аудитор" : "## Role 1: Tax auditor"}\n${body}\n`;
}

/** A file and its surroundings, held in memory. */
export function stage(text: string, scene: Scene = {}): [SourceFile, Surroundings] {
  const file = { path: ROOT + (scene.path ?? "chain.roles.md"), text };
  const others = Object.entries(scene.neighbours ?? {}).map(([path, text]) => ({ path: ROOT + path, text }));
  const files = new Map([...others, file].map((each) => [each.path, each]));
  const neighbours = {
    read: (path: string) => files.get(path),
    readAll: (folder: string, extension: string) =>
      [...files.values()].filter(({ path }) => path.replace(/\/[^/]*$/, "") === folder && path.endsWith(extension)),
    foldersIn: (folder: string) => {
      const below = [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
      const steps = below.map((path) => path.slice(folder.length + 1).split("/")).filter((each) => each.length > 1);
      return [...new Set(steps.map(([name]) => `${folder}/${name}`))];
    },
    filesIn: (folder: string) => [...files.keys()].filter((path) => path.replace(/\/[^/]*$/, "") === folder),
    exists: (path: string) =>
      path === `${ROOT}.git` || [...files.keys()].some((each) => each === path || each.startsWith(`${path}/`)),
    shared: (_key, derive) => derive(neighbours),
  };
  const words = { ...DEFAULT_CONFIG.words, ...scene.config?.words };
  return [file, { neighbours, config: { ...DEFAULT_CONFIG, ...scene.config, words } }];
}

function unmark(marked: string): string {
  return marked.replace(/\[\||\|\]/g, "");
}

function mark(text: string, ranges: Range[]): string {
  const insertion = (at: number, text: string) => ({ span: { file: "", start: at, end: at }, text });
  return applyEdits(
    text,
    ranges.flatMap(({ start, end }) => [insertion(start, "[|"), insertion(end, "|]")]),
  );
}

/** Checks one rule on a text in which `[|` and `|]` mark exactly the spans that it must report. */
export function ruleTester(id: string): (marked: string, expected?: Expectation) => void {
  return (marked, expected = {}) => {
    expect(ruleById(id), `the rule ${id} is registered`).toBeDefined();
    const outcome = examine(id, unmark(marked), expected);

    expect(outcome.marked, "the spans reported").toBe(marked);
    for (const { report, severity } of outcome.faults) {
      if (expected.message) expect(report.message).toMatch(expected.message);
      if (expected.severity) expect(severity).toBe(expected.severity);
    }
    expect(outcome.fixed, "`fixed`").toEqual(expected.fixed ?? unmark(marked));
    expect(outcome.offers, "`offers`").toEqual(expected.offers ?? []);
    if (expected.titles) expect(outcome.titles, "`titles`").toEqual(expected.titles);

    if (marked.includes("\r") || !marked.includes("\n")) return;
    const crlf = (text: string) => text.replace(/\r?\n/g, "\r\n");
    const neighbours = Object.entries(expected.neighbours ?? {}).map(([path, text]) => [path, crlf(text)]);
    const twin = examine(id, crlf(unmark(marked)), { ...expected, neighbours: Object.fromEntries(neighbours) });
    expect([twin.marked, twin.fixed, ...twin.offers], "the same with CRLF").toEqual(
      [outcome.marked, outcome.fixed, ...outcome.offers].map(crlf),
    );
  };
}

function examine(id: string, text: string, scene: Scene) {
  const [file, surroundings] = stage(text, scene);
  const analysis = analyse(file, surroundings);
  const faults = analysis.faults.filter(({ rule }) => rule === id);
  const offers: string[] = [];
  const titles: string[] = [];
  for (const fault of faults) {
    let hasUnattended = false;
    for (const fix of fixesOf(fault.report)) {
      const spelled = spellFix(analysis.reading, fix);
      if (!spelled) continue;
      titles.push(fix.title);
      const isLocal = spelled.edits.every(({ span }) => span.file === file.path);
      if (fix.safety !== "manual") expectSound(analysis, fault, spelled, scene);
      if (fix.safety !== "manual" && isLocal && !hasUnattended) hasUnattended = true;
      else offers.push(mark(textAfter(file, spelled), [selectionAfter(spelled) ?? []].flat()));
    }
  }
  const options = { unsafe: true, rule: id };
  const fixed = fixFile(file, surroundings, options).analysis.file;
  expect(fixFile(fixed, surroundings, options).analysis.file.text, "a second pass of fixes").toBe(fixed.text);
  const spans = faults.map(({ report }) => report.span);
  return { faults, offers, titles, fixed: fixed.text, marked: mark(text, spans) };
}

function expectSound(before: Analysis, fault: Fault, fix: SpelledFix, scene: Scene): void {
  const neighbours = Object.entries(scene.neighbours ?? {}).map(([path, text]) => [
    path,
    textAfter({ path: ROOT + path, text }, fix),
  ]);
  const after = analyse(
    ...stage(textAfter(before.file, fix), { ...scene, neighbours: Object.fromEntries(neighbours) }),
  );
  const context = `after "${fix.title}":\n${after.file.text}\n`;
  const count = ({ faults }: Analysis, id: string) => faults.filter(({ rule }) => rule === id).length;

  expect(syntaxErrors(after.file), `syntax errors ${context}`).toBeLessThanOrEqual(syntaxErrors(before.file));
  expect(after.reading.chain.roles.length, `roles ${context}`).toBeGreaterThanOrEqual(
    before.reading.chain.roles.length,
  );
  expect(count(after, fault.rule), `${fault.rule} findings ${context}`).toBeLessThan(count(before, fault.rule));
  const added = after.faults.filter(({ rule }) => count(after, rule) > count(before, rule));
  expect(
    added.map(({ report }) => report.message),
    `new findings ${context}`,
  ).toEqual([]);
}

function textAfter(file: SourceFile, { edits }: SpelledFix): string {
  return applyEdits(
    file.text,
    edits.filter(({ span }) => span.file === file.path),
  );
}

/** As a strict parser sees the file, whatever our own readers forgive. A front matter that is absent has no errors. */
function syntaxErrors({ path, text }: SourceFile): number {
  if (/\.jsonc?$/.test(path)) {
    const errors: ParseError[] = [];
    parseJsonc(text, errors, { allowTrailingComma: true });
    return errors.length;
  }
  const range = /\.ya?ml$/.test(path) ? { start: 0, end: text.length } : findFrontMatter(text)?.content;
  return range ? parseDocument(text.slice(range.start, range.end)).errors.length : 0;
}
