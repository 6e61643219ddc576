import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { anyOf, hasPhrase } from "../../language/phrases.ts";
import type { Range, SourceFile } from "../../language/span.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import type { Call } from "../../model/joints.ts";
import type { Named } from "../../model/settings.ts";
import { type Line, textOf, wordsOfLine } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import type { Value } from "../data/tree.ts";
import type { Neighbours } from "../format.ts";
import { type Outline, outwardFrom } from "../prompt/outline.ts";

const ifPresent = inAnyLanguage(({ delegation }) => delegation.ifPresent);
const warnings = inAnyLanguage(({ grammar, delegation }) => anyOf(grammar.negations, delegation.exampleTitles));
/** It opens its line. Further on, it is a value in a table or a report. */
const MARK = /^[\s#/*]*([❌✗🚫✅✓])/u;
const LONGEST_LIST = 30;
/** A longer line, such as "Do not go on until you have run:", forbids something else. */
const LONGEST_LABEL = 5;

/** One file of a host tool, as the checks of its joints see it. */
export interface Scene {
  file: SourceFile;
  neighbours: Neighbours;
  host: "claude" | "vscode";
  /** Its front matter. Absent when there is none, or it cannot be read. */
  settings?: Value;
  /** Its body, to which the outline's offsets refer. */
  passage: Passage;
  outline: Outline;
  /** It teaches how to write agents, skills or plugins, so most names and paths in it are made up. */
  isManual: boolean;
}

export interface Findings {
  calls: Call[];
  problems: Problem[];
}

export function namedAt({ passage }: Scene, range: Range): Named {
  return { text: textOf(passage.text, range), span: passage.locate(range) };
}

export function replacement(title: string, safety: Fix["safety"], { span }: Named, text: string): Fix {
  return { title, safety, intents: [{ kind: "edit", edits: [{ span, text }] }] };
}

export function teachesPrompts(outline: Outline): boolean {
  return explainsArguments(outline.text) || showsPromptFiles(outline);
}

/** A command uses its arguments. Only a manual also speaks of the keys of a command's front matter. */
function explainsArguments(text: string): boolean {
  if (!text.includes("`$")) return false;
  const keys = new Set(text.match(/(?<=`)(?:argument-hint|allowed-tools|disable-model-invocation)(?=:?`)/g));
  return keys.size > 1 ? /`\$\d`/.test(text) : keys.size > 0 && /`\$\d`[^`\n]{1,6}`\$\d`/.test(text);
}

/** Whether its code blocks show the front matter of a prompt, or a plugin's settings. */
function showsPromptFiles({ text, lines }: Outline): boolean {
  if (!/\n\s*(?:description|allowed-tools|argument-hint):|"(?:hooks|mcpServers)"|SKILL\.md \(|── SKILL\.md/.test(text))
    return false;
  const code = lines.flatMap((line) => (line.kind === "code" ? [textOf(text, line).trim()] : [])).join("\n");
  return /^---\n(?:.*\n){0,3}(?:allowed-tools|argument-hint):|^---\nname:.*\ndescription:|"(?:hooks|mcpServers)":|── SKILL\.md/m.test(
    code,
  );
}

/** Whether a line only shows what something may look like: it stands in an example, a quoted document or a diagram. */
export function isShown({ outline }: Scene, lineIndex: number): boolean {
  return (
    (outline.sectionAt[lineIndex]?.isExample ?? false) ||
    /^(?:markdown|md|mermaid)$/.test(outline.languageAt[lineIndex] ?? "")
  );
}

/** The title of a line's section and, for an item, the line that leads in to its list. */
export function linesOver({ outline: { lines, sectionAt } }: Scene, lineIndex: number): Line[] {
  const title = [...outwardFrom(sectionAt[lineIndex])].find(({ kind }) => kind !== "item");
  const above = lines[lineIndex]?.kind === "item" ? lines.slice(Math.max(0, lineIndex - LONGEST_LIST), lineIndex) : [];
  const leadIn = above.findLast(({ kind }) => kind !== "item" && kind !== "blank");
  return [title?.line, leadIn].filter((line) => line !== undefined);
}

/** Under "Load these if present:", the author knows that what a line names may be absent. */
export function isOptional(scene: Scene, lineIndex: number): boolean {
  return linesOver(scene, lineIndex).some((line) => hasPhrase(wordsOfLine(scene.outline.text, line), ifPresent));
}

/** A line of a code block that is marked as what not to write: by a cross, or by a label such as "Never:" above it. */
export function isCounterExample({ outline: { text, lines } }: Scene, lineIndex: number): boolean {
  if (lines[lineIndex]?.kind !== "code") return false;
  const above = lines.slice(Math.max(0, lineIndex - LONGEST_LIST), lineIndex + 1);
  const at = above.findLastIndex(({ kind }) => kind !== "code" && kind !== "fence" && kind !== "blank");
  const marks = above.slice(Math.max(0, at)).flatMap((line) => MARK.exec(textOf(text, line))?.[1] ?? []);
  if (marks.length > 0) return !/[✅✓]/u.test(marks.at(-1) ?? "");
  const label = above[at] ? wordsOfLine(text, above[at]) : [];
  return label.length <= LONGEST_LABEL && hasPhrase(label, warnings);
}

/** The problem as a note, for one that its author may well leave as it is. */
export function asNote(problem: Problem): Problem {
  return { ...problem, atMost: "info" };
}
