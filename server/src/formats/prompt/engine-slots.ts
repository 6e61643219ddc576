// Reports another engine's slots, which nothing fills here. A prompt that only speaks of such syntax is left alone.
import { t } from "@vscode/l10n";
import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import type { Range } from "../../language/span.ts";
import { tokenize } from "../../language/tokens.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import { type Line, linesMatching, textOf } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import type { Prose } from "../../prose/prose.ts";
import { type EngineSlot, isActionsExpression, nameOfSource, readEngineSlot } from "./engine-syntax.ts";
import { addBackslash, escapesIn } from "./escapes.ts";

interface FoundSlot extends EngineSlot {
  passage: Passage;
  range: Range;
}

const syntaxWords = inAnyLanguage(({ layout }) => layout.markNouns.or(layout.syntaxWords));

const OPENER = /\{[{%]/g;
/** A code span is matched too, so that what stands in it is passed over. */
const BRACES = /``[^`]{1,400}``|`[^`]{1,400}`|\{\{[^{}]{1,200}\}\}|\{%[^{}]{1,200}%\}/g;
const REACH = 200;
const MOST_REPORTED = 1000;

export function engineSlotProblems(proses: Prose[]): Problem[] {
  const found = proses.flatMap((prose) => [...engineSlotsIn(prose)]).slice(0, MOST_REPORTED);
  const names = inputNames(found);
  return found.map((slot) => {
    const { passage, range, kind } = slot;
    const written = textOf(passage.text, range);
    return {
      rule: "unfilled-placeholder",
      span: passage.locate(range),
      message:
        kind === "block"
          ? t("{0} is another engine's tag, and the model gets it as it is written. Say it in words.", written)
          : t("{0} is another engine's slot, and the model gets it unfilled. Make it an input.", written),
      atMost: "warning",
      fixes: fixesFor(slot, names.get(slot.source ?? "")),
    };
  });
}

function* engineSlotsIn(prose: Prose): Iterable<FoundSlot> {
  const { lines, passage } = prose;
  const { text } = passage;
  for (const index of linesMatching(text, lines, OPENER)) {
    const line = lines[index] as Line;
    for (const { 0: written, index: at } of textOf(text, line).matchAll(BRACES)) {
      const range = { start: line.start + at, end: line.start + at + written.length };
      if (written[0] === "`" || escapesIn(prose).plainBraces.has(range.start)) continue;
      const slot = isActionsExpression(text, range.start) ? { kind: "value" as const } : readEngineSlot(written);
      if (!slot) continue;
      const isMaterial = line.kind === "code" || line.kind === "pasted";
      const isMeant = isMaterial
        ? slot.kind === "value" && standsForMaterial(prose, index, range)
        : !isSpokenOf(text, line, range);
      if (isMeant) yield { ...slot, passage, range };
    }
  }
}

/** A fence or a quotation that holds nothing but the slot is where the data goes. One with more in it is a sample. */
function standsForMaterial({ lines, passage: { text } }: Prose, index: number, range: Range): boolean {
  const [above, line, below] = [lines[index - 1], lines[index] as Line, lines[index + 1]];
  if (line.content.end - line.content.start > range.end - range.start + REACH) return false;
  const beside = text.slice(line.content.start, range.start) + text.slice(range.end, line.content.end);
  if (!/^(?:[\s"'«»“”]|<\/?[\w-]+>)*$/.test(beside)) return false;
  if (line.kind === "code")
    return above?.kind === "fence" && below?.kind === "fence" && /^(?:te?xt)?$/.test(textOf(text, above.content));
  const hasBraces = (other: Line | undefined): boolean =>
    other?.kind === "pasted" && /\{%|\{\{[#/]/.test(textOf(text, other));
  return !hasBraces(above) && !hasBraces(below);
}

/** "Keep Liquid tags such as {% if paid %}". After a label, as in "Tags: …", the slot is the label's value. */
function isSpokenOf(text: string, line: Line, range: Range): boolean {
  const before = text.slice(Math.max(line.content.start, range.start - REACH), range.start).replace(BRACES, " ");
  const after = text.slice(range.end, Math.min(line.content.end, range.end + REACH)).replace(BRACES, " ");
  if (/^[^\s:]+(?: [^\s:]+)?:[\s*_"«]*$/.test(before)) return false;
  return hasPhrase(tokenize(`${before.replace(/^.*[.!?] /, "")} ${after.replace(/[.!?] .*$/, "")}`), syntaxWords);
}

/** Two sources that end alike, such as the `text` of two nodes, are two inputs. */
function inputNames(slots: FoundSlot[]): Map<string, string> {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const { source } of slots) {
    const name = source && !names.has(source) ? nameOfSource(source) : undefined;
    if (!source || !name) continue;
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    names.set(source, count > 1 ? `${name}_${count}` : name);
  }
  return names;
}

function fixesFor({ passage, range, isChanged }: FoundSlot, name: string | undefined): Fix[] {
  // Escaping is not offered after a backslash, because the two would be read as one literal backslash.
  const isAfterBackslash = passage.text[range.start - 1] === "\\";
  const asText = isAfterBackslash ? [] : [addBackslash(t("Send the braces as plain text"), passage, range.start)];
  if (name === undefined) return asText;
  const text = `{{${name}}}`;
  const asInput: Fix = {
    title: t("Make it the input {0}", text),
    safety: isChanged ? "manual" : "rewords",
    intents: [{ kind: "replace", passage, range, text }],
  };
  return [asInput, ...asText];
}
