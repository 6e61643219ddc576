// Crew files as PyYAML reads them, and the usual reasons why it cannot.
import { t } from "@vscode/l10n";
import { remember } from "../../language/remember.ts";
import { type Edit, editOf, type Range, type SourceFile } from "../../language/span.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import { entriesOf, refusedForLength, type Tree, type Value } from "../data/tree.ts";
import { entryRange, lineEndAt, lineStartAt, replaceValue } from "../data/tree-edits.ts";
import { readYaml } from "../data/yaml.ts";
import { changeFix, editFix, noBreakSpaces } from "../loader-fixes.ts";

export const CREW_NOT_LOADED = "crew-not-loaded";

const TEXT_KEYS = "role|goal|backstory|description|expected_output";
const TEXT_KEY = new RegExp(`^(?:${TEXT_KEYS})$`);
const TEXT_LINE = new RegExp(`^( +)(?:${TEXT_KEYS}):`, "gm");
const QUOTED_OR_LISTED =
  /(?<=^ *[\w-]+:[ \t\r\n]{1,80})(?:"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*'|\[[^[\]#]*\])(?=[ \t]*(?:#.*)?$)/gm;
const MOST_REPAIRS = 200;

export const crewYaml = remember((file: SourceFile): Tree => {
  const strict = refusedCrew(file) ?? readYaml(file);
  if (!strict.error || strict.error.isPastLimit) return strict;
  // PyYAML does not mind how far the lines inside quotes or brackets are indented.
  const joined = file.text.replace(QUOTED_OR_LISTED, (value) => value.replace(/[\r\n]/g, " "));
  return joined === file.text ? strict : readYaml({ ...file, text: joined });
});

export function refusedCrew({ path, text }: SourceFile): Tree | undefined {
  return refusedForLength(text.length, { file: path, start: 0, end: 1 });
}

/** The limit is ours, and CrewAI may well read the file. */
export function pastLimit({ span, reason }: NonNullable<Tree["error"]>): Problem {
  return { rule: "unreadable-file", span, message: t("This file was not checked. {0}.", reason), blocksRun: true };
}

export function syntaxProblems(file: SourceFile, { root, error }: Tree): Problem[] {
  if (error?.isPastLimit) return [pastLimit(error)];
  if (error) {
    const { text } = file;
    const pasted = noBreakSpaces(file, { start: 0, end: text.length }, CREW_NOT_LOADED);
    if (pasted) return [pasted];
    const start = lineStartAt(text, Math.min(error.span.start, text.trimEnd().length));
    const end = lineEndAt(text, start);
    const span = { file: file.path, start: start + Math.max(0, text.slice(start, end).search(/\S/)), end };
    const message = t("CrewAI cannot read this file, because it is not valid YAML. {0}.", error.reason);
    return [{ rule: CREW_NOT_LOADED, span, message, fixes: repairs(file) }];
  }
  return [...strayTabs(file, { root }), ...repeatedIds(file, { root }), ...placeholdersAsMaps(file, { root })];
}

/** YAML allows a tab between its tokens, and PyYAML only in quotes, blocks and comments. */
function strayTabs(file: SourceFile, { root }: Tree): Problem[] {
  const { text } = file;
  if (!text.includes("\t")) return [];
  const edits: Edit[] = [];
  let from = 0;
  for (const { start, end } of [...textRanges(text, root), { start: text.length, end: text.length }]) {
    // An alias points back to text that was already scanned.
    if (start < from) continue;
    for (const { 0: found, index } of text.slice(from, start).matchAll(/(?<!\S)#.*|\t+/g)) {
      if (found[0] === "\t") edits.push(editOf(file, from + index, from + index + found.length, " "));
    }
    from = end;
  }
  const [first] = edits;
  if (!first) return [];
  const message = t("CrewAI cannot read this file, because its parser refuses a tab here. Type a space.");
  return [{ rule: CREW_NOT_LOADED, span: first.span, message, fixes: [editFix(t("Replace the tabs"), "safe", edits)] }];
}

function textRanges(text: string, value: Value | undefined): Range[] {
  if (value?.kind === "list") return value.items.flatMap((item) => textRanges(text, item));
  if (value?.kind !== "scalar") return entriesOf(value).flatMap((entry) => textRanges(text, entry.value));
  const { style, span } = value;
  if (style === "plain") return [];
  return [style === "folded" || style === "literal" ? { start: lineEndAt(text, span.start), end: span.end } : span];
}

function repeatedIds(file: SourceFile, { root }: Tree): Problem[] {
  const entries = entriesOf(root);
  const last = new Map(entries.map(({ key }) => [key.text, key]));
  return entries
    .filter(({ key }) => last.get(key.text) !== key)
    .map(({ key }) => ({
      rule: "hidden-duplicate",
      span: key.span,
      message: t('"{0}" is defined again below, and CrewAI keeps only the last. Rename or remove one.', key.text),
      fixes: [changeFix(file, key, `${key.text}_2`, "manual")],
    }));
}

/** `goal: {topic}` is valid YAML, but it is a map. */
function placeholdersAsMaps(file: SourceFile, { root }: Tree): Problem[] {
  return entriesOf(root)
    .flatMap(({ value }) => entriesOf(value))
    .flatMap((entry): Problem[] => {
      const { key, value } = entry;
      const written = file.text.slice(value.span.start, entryRange(file.text, entry).end);
      if (value.kind !== "dictionary" || !TEXT_KEY.test(key.text) || !/^\{[^\s:,]+\}$/.test(written)) return [];
      const message = t("YAML reads {0} as a map, and CrewAI needs text here. Put it in quotes.", written);
      const fixes = [editFix(t("Put it in quotes"), "safe", [replaceValue(file, entry, JSON.stringify(written))])];
      return [{ rule: CREW_NOT_LOADED, span: value.span, message, fixes }];
    });
}

function repairs(file: SourceFile): Fix[] {
  const tabs = [...file.text.matchAll(/^\t+/gm)].map(({ 0: run, index }) =>
    editOf(file, index, index + run.length, "  ".repeat(run.length)),
  );
  if (tabs.length > 0) return [editFix(t("Indent with spaces"), "safe", tabs)];
  const edits = [...file.text.matchAll(TEXT_LINE)]
    .slice(0, MOST_REPAIRS)
    .flatMap(({ 0: lead, 1: margin = "", index }) => asBlock(file, index, lead.length, margin) ?? []);
  return edits.length > 0 ? [editFix(t("Write the value as valid YAML"), "safe", edits)] : [];
}

/** Puts a value that does not parse into a block, where any text may stand. */
function asBlock(file: SourceFile, start: number, leadLength: number, margin: string): Edit | undefined {
  const { text } = file;
  // The value goes on until the next key or comment that is indented no further than its own key.
  const next = new RegExp(`^ {0,${margin.length}}(?:[a-z_][\\w-]*:(?:\\s|$)|[\\w-]+:[ \\t]*\\r?\\n +\\w+:|#)`, "gm");
  next.lastIndex = start + leadLength;
  const valueStart = start + leadLength;
  const written = text.slice(valueStart, next.exec(text)?.index).trimEnd();
  const end = valueStart + written.length;
  const { root, error } = crewYaml({ ...file, text: text.slice(start, end) });
  if (!error && entriesOf(root).length === 1) return undefined;

  const [header = "", style = ">-"] = /^\s*([|>][-+]?)[ \t]*(?:\r\n?|\n|(?=\S))/.exec(written) ?? [];
  const lines = written
    .slice(header.length)
    .trim()
    .split(/\r\n?|\n/);
  if (lines.length === 1 && !header) return editOf(file, valueStart, end, ` ${JSON.stringify(lines[0])}`);
  const body = lines.map((line) => (/\S/.test(line) ? `${margin}  ${line.trim()}` : ""));
  return editOf(file, valueStart, end, ` ${style}\n${body.join("\n")}`);
}
