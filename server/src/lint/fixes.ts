import type { ParsedFile } from "../formats/format.ts";
import type { Edit, Range, SourceFile } from "../language/span.ts";
import { type Fix, fixesOf, type Intent } from "../model/chain.ts";
import { type Analysis, analyse, type Fault } from "./analyse.ts";
import type { Surroundings } from "./surroundings.ts";

/** A fix as edits. */
export interface SpelledFix {
  title: string;
  edits: Edit[];
  /** What the author is to type over: a range of one edit's text. */
  selection?: { edit: Edit; range: Range };
}

export interface FixOptions {
  /** Also apply the fixes that reword the prompt. */
  unsafe: boolean;
  /** Fix this rule's findings alone. */
  rule?: string;
}

export interface Fixed {
  /** Of the fixed text. */
  analysis: Analysis;
  count: number;
}

/** Fixes that touch wait for the next pass, so a few passes are normal. This many means two rules undo each other. */
const MAX_PASSES = 20;

/** Undefined when the format cannot express the whole fix. */
export function spellFix(
  reading: ParsedFile,
  { title, intents }: Pick<Fix, "title" | "intents">,
): SpelledFix | undefined {
  const fix: SpelledFix = { title, edits: [] };
  for (const intent of intents) {
    const edits = intent.kind === "edit" ? intent.edits : reading.spell(intent);
    if (!edits) return undefined;
    fix.edits = fix.edits.concat(edits);
    if (intent.kind === "fill-in") fix.selection ??= selectionOf(intent, edits);
  }
  // One intent may have to put a whole YAML value in quotes, and so write over what another has changed in it.
  return fix.edits.length > 0 && !haveOverlap(fix.edits) ? fix : undefined;
}

function haveOverlap(edits: Edit[]): boolean {
  const reached = new Map<string, number>();
  return inFileOrder(edits).some(({ span }) => {
    const isCovered = span.start < (reached.get(span.file) ?? 0);
    reached.set(span.file, span.end);
    return isCovered;
  });
}

/** The first fix of a fault that may run with nobody watching. It never reaches into another file. */
export function unattendedFix({ file, reading }: Analysis, fault: Fault, unsafe: boolean): SpelledFix | undefined {
  for (const fix of fixesOf(fault.report)) {
    if (fix.safety === "manual" || (fix.safety === "rewords" && !unsafe)) continue;
    const spelled = spellFix(reading, fix);
    if (spelled?.edits.every(({ span }) => span.file === file.path)) return spelled;
  }
  return undefined;
}

/** Applies fixes and lints again, until nothing more changes. */
export function fixFile(file: SourceFile, surroundings: Surroundings, options: FixOptions): Fixed {
  const analysis = analyse(file, surroundings, Infinity);
  const result: Fixed = { analysis, count: 0 };
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const fixes = compatibleFixes(result.analysis, options);
    const edits = fixes.flatMap((fix) => fix.edits);
    const text = applyEdits(result.analysis.file.text, edits);
    if (text === result.analysis.file.text) return result;
    result.analysis = analyse({ path: file.path, text }, surroundings, Infinity);
    result.count += fixes.length;
  }
  // Fixes that never settle have only piled up text, so the file stays as it was.
  return { analysis, count: 0 };
}

/** The edits must not overlap. Those at one place keep their order. */
export function applyEdits(text: string, edits: Edit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of inFileOrder(edits)) {
    result += text.slice(copied, edit.span.start) + edit.text;
    copied = edit.span.end;
  }
  return result + text.slice(copied);
}

/** Where a fix's selection stands once its edits are applied. */
export function selectionAfter({ edits, selection }: SpelledFix): Range | undefined {
  if (!selection) return undefined;
  const own = inFileOrder(edits.filter(({ span }) => span.file === selection.edit.span.file));
  const growth = own
    .slice(0, own.indexOf(selection.edit))
    .reduce((sum, { span, text }) => sum + text.length - (span.end - span.start), 0);
  const start = selection.edit.span.start + growth;
  return { start: start + selection.range.start, end: start + selection.range.end };
}

function inFileOrder(edits: Edit[]): Edit[] {
  return edits.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end);
}

/** One fix a fault, leaving out any that would touch an earlier one. */
function compatibleFixes(analysis: Analysis, { unsafe, rule }: FixOptions): SpelledFix[] {
  const taken = new Uint8Array(analysis.file.text.length + 1);
  return analysis.faults.flatMap((fault) => {
    const fix = rule === undefined || rule === fault.rule ? unattendedFix(analysis, fault, unsafe) : undefined;
    if (!fix || fix.edits.some(({ span }) => taken.subarray(span.start, span.end + 1).includes(1))) return [];
    for (const { span } of fix.edits) taken.fill(1, span.start, span.end + 1);
    return [fix];
  });
}

/** The format may have escaped or indented the text, so the part to select is looked for in what it wrote. */
function selectionOf({ text, select }: Intent & { kind: "fill-in" }, edits: Edit[]): SpelledFix["selection"] {
  const selected = text.slice(select.start, select.end);
  for (const edit of edits) {
    const whole = edit.text.indexOf(text);
    const start = whole >= 0 ? whole + select.start : edit.text.indexOf(selected);
    if (start >= 0) return { edit, range: { start, end: start + selected.length } };
  }
  return undefined;
}
