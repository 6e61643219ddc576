import { lastAtOrBefore } from "../language/positions.ts";
import { contains, type Range, type Span } from "../language/span.ts";
import type { Chain } from "../model/chain.ts";
import type { Passage } from "../prose/passage.ts";
import type { Prose } from "../prose/prose.ts";

export interface ProsePlace {
  prose: Prose;
  /** Of the passage's text. */
  range: Range;
}

/** The way back from a place in a file to the prompt text that stands there. */
export function prosePlaceOf(chain: Chain, span: Span): ProsePlace | undefined {
  const prose = [...chain.roles.flatMap((role) => role.prose), ...chain.shared].find((each) => {
    const own = each.passage.locate(extentOf(each));
    return own.file === span.file && contains(own, span);
  });
  return (
    prose && { prose, range: { start: indexIn(prose.passage, span.start), end: indexIn(prose.passage, span.end) } }
  );
}

/** The roles of a prompt share one passage, and each has only some of its lines. */
export function extentOf({ lines }: Prose): Range {
  return { start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
}

/** How many characters of the passage begin before a file offset. */
function indexIn(passage: Passage, offset: number): number {
  const indexes = Array.from({ length: passage.text.length }, (_, index) => index);
  return lastAtOrBefore(indexes, offset - 1, (start) => passage.locate({ start, end: start + 1 }).start) + 1;
}
