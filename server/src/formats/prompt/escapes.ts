// Finds the braces that a backslash turns into plain text, and the backslashes that the model is not sent.
import { t } from "@vscode/l10n";
import { remember } from "../../language/remember.ts";
import type { Range } from "../../language/span.ts";
import type { Fix, Problem } from "../../model/chain.ts";
import { type Line, linesMatching, textOf } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import type { Prose } from "../../prose/prose.ts";
import { PATH_REACH, readBackslash } from "./backslashes.ts";

export interface Escapes {
  /** The offsets of the opening braces that are plain text. */
  plainBraces: Set<number>;
  dropped: Range[];
  /** Slots, with the backslash before them, that may be a path's or may be escaped. */
  unclear: Range[];
}

const OPENER = /\\\{/g;
const BACKSLASHED = /\\(?:\{\\\{([^{}]{1,120})\}\}|\{\{\{?([^{}]{1,200})\}\}|\{%[^{}]{1,200}%\})/g;
/** Anything else between escaped braces is a regular expression, which needs its backslashes. */
const IS_PLAIN_NAME = /^ *[\p{L}_][\p{L}\p{M}\p{N}_ .-]*$/u;

export const escapesIn = remember(({ lines, passage: { text } }: Prose): Escapes => {
  const escapes: Escapes = { plainBraces: new Set(), dropped: [], unclear: [] };
  const drop = (start: number): void => void escapes.dropped.push({ start, end: start + 1 });
  for (const index of linesMatching(text, lines, OPENER)) {
    const line = lines[index] as Line;
    const source = textOf(text, line);
    for (const { 0: whole, 1: twiceEscaped, 2: name, index: at } of source.matchAll(BACKSLASHED)) {
      const start = line.start + at;
      if (twiceEscaped !== undefined) {
        if (!IS_PLAIN_NAME.test(twiceEscaped)) continue;
        drop(start);
        drop(start + 2);
        escapes.plainBraces.add(start + 3);
        continue;
      }
      const end = at + whole.length;
      const found = readBackslash(
        source.slice(Math.max(0, at - PATH_REACH), at + 1),
        source.slice(end, end + PATH_REACH),
      );
      // Only a plain name can be an input, so a backslash before anything else is an escape.
      const meaning = found === "unclear" && !IS_PLAIN_NAME.test(name ?? "") ? "escape" : found;
      if (meaning === "escape" || meaning === "doubled") drop(start);
      if (meaning === "escape") escapes.plainBraces.add(start + 1).add(start + 2);
      if (meaning === "unclear") escapes.unclear.push({ start, end: line.start + end });
    }
  }
  return escapes;
});

export function unclearBackslashes(prose: Prose): Problem[] {
  const { passage } = prose;
  return escapesIn(prose).unclear.map((range) => ({
    rule: "ambiguous-backslash",
    span: passage.locate(range),
    message: t(
      "{0} may be a step of a path or plain text. It is read as a backslash and an input. Say which you mean.",
      textOf(passage.text, range),
    ),
    fixes: [
      addBackslash(t("Keep the backslash and the input"), passage, range.start),
      addBackslash(t("Send the braces as plain text"), passage, range.start + 2),
    ],
  }));
}

export function addBackslash(title: string, passage: Passage, at: number): Fix {
  return {
    title,
    safety: "manual",
    intents: [{ kind: "replace", passage, range: { start: at, end: at }, text: "\\" }],
  };
}
