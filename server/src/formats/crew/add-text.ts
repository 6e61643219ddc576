import { type Edit, editOf, type SourceFile } from "../../language/span.ts";
import { scalarPassage } from "../data/scalar-passage.ts";
import { entryOf, filled, type Scalar } from "../data/tree.ts";
import { append, lineEndAt, replaceValue } from "../data/tree-edits.ts";
import type { Crew, CrewMember } from "./crew.ts";

/** Adds `text` to the end of a task's value, or gives the task that key. Undefined where an anchor shares the place. */
export function addText({ file, settings }: CrewMember, key: string, text: string, crew: Crew): Edit[] | undefined {
  if (settings.isShared) return undefined;
  const entry = entryOf(settings, key);
  const scalar = filled(entry?.value);
  if (scalar) return scalar.isShared ? undefined : extend(file, scalar, text);
  if (entry) return entry.value.kind === "scalar" ? [replaceValue(file, entry, JSON.stringify(text))] : undefined;
  const written = settings.isFlow ? JSON.stringify(text) : literalBlock(text, 0);
  return [append(file, settings, `${crew.syntax === "json" ? JSON.stringify(key) : key}: ${written}`)];
}

function extend(file: SourceFile, scalar: Scalar, text: string): Edit[] {
  const passage = scalarPassage(file, scalar);
  const old = passage.text.trimEnd();
  // One more sentence joins a paragraph. It must not join the last item of a list.
  const joins = !text.includes("\n") && scalar.style !== "literal" && /^[^\n]*[.!?]$/.test(old);
  if (!joins && standsAlone(file, scalar)) {
    return [editOf(file, scalar.span.start, scalar.span.end, literalBlock(`${old}\n${text}`, scalar.indent))];
  }
  return passage.replace({ start: old.length, end: old.length }, `${joins ? " " : "\n"}${text}`);
}

/** A plain value with the rest of its line to itself. As a block it takes more lines with no escapes. */
function standsAlone({ text }: SourceFile, { style, inFlow, span }: Scalar): boolean {
  return style === "plain" && !inFlow && lineEndAt(text, span.start) === span.end;
}

function literalBlock(text: string, keyColumn: number): string {
  return `|\n${text.replace(/^(?=.)/gm, " ".repeat(keyColumn + 2))}`;
}
