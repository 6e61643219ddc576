// What a prompt is told when it is past one of our limits, so that no part of it goes unread in silence.
import { t } from "@vscode/l10n";
import { positionFinder } from "../../language/positions.ts";
import type { SourceFile, Span } from "../../language/span.ts";
import type { Problem, Role } from "../../model/chain.ts";
import type { Line } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import { MOST_FIELDS } from "./block.ts";
import { MOST_ROLES } from "./headers.ts";

const RULE = "not-checked";
/** In characters. The names of agents, skills and files are looked up only in a shorter prompt. */
export const LONGEST_HOSTED = 200_000;

export function tooManyRoles(span: Span): Problem {
  const message = t("This file has more than {0} roles, which is the limit. Split it into several chains.", MOST_ROLES);
  return { rule: "unreadable-file", span, message, blocksRun: true };
}

/** Its steps may have actors, and a chain must not run without them. */
export function unreadNames(passage: Passage, mayHaveSteps: boolean): Problem {
  const message = t(
    "This file is over {0} characters, so the agents, skills, tools and files that it names were not checked. Move its reference material to other files.",
    LONGEST_HOSTED,
  );
  return { rule: RULE, span: passage.locate({ start: 0, end: 0 }), message, blocksRun: mayHaveSteps };
}

/** One for the whole file, from the first line that was set aside to the last. */
export function unreadData(file: SourceFile, passage: Passage, parts: Line[][]): Problem[] {
  const lines = parts.flat().sort((a, b) => a.start - b.start);
  const [first, last] = [lines[0], lines.at(-1)].map((line) => line && passage.locate(line));
  if (!first || !last) return [];
  const positionOf = positionFinder(file.text);
  const message = t(
    "Between lines {0} and {1}, lines that look like data were not checked: {2} in all. They are still sent to the model. Put data in a code block, or pass it as an input.",
    positionOf(first.start).line,
    positionOf(last.start).line,
    lines.length,
  );
  return [{ rule: RULE, span: first, message }];
}

export function unreadFields({ handoff, answer, prose }: Role): Problem[] {
  // The answer's parts are slow to find, and so many of them make a long block.
  const isLong = prose.some(({ lines }) => longestBlock(lines) >= MOST_FIELDS);
  const last = (handoff ?? (isLong ? answer?.() : undefined))?.fields[MOST_FIELDS - 1];
  if (!last) return [];
  const message = t("A result has at most {0} fields, so any after this one are not checked.", MOST_FIELDS);
  return [{ rule: RULE, span: last.name.span, message }];
}

function longestBlock(lines: readonly Line[]): number {
  let longest = 0;
  let length = 0;
  for (const { kind } of lines) {
    length = kind === "blank" ? 0 : length + 1;
    longest = Math.max(longest, length);
  }
  return longest;
}
