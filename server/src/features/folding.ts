import { findFrontMatter } from "../formats/role-file/front-matter.ts";
import type { Range } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";

/** The front matter, each role and each handoff. The blank lines after one stay in sight. */
export function foldsOf({ file: { text }, reading: { chain } }: Analysis): Range[] {
  if (!chain.isNative) return [];
  const block = findFrontMatter(text);
  const ranges = [
    ...(block ? [{ start: block.opening.start, end: block.bodyStart }] : []),
    ...chain.roles.flatMap(({ span, handoff }) => (handoff ? [span, handoff.span] : [span])),
  ];
  return ranges.flatMap(({ start, end }) => {
    const folded = text.slice(start, end).trimEnd();
    return /[\r\n]/.test(folded) ? [{ start, end: start + folded.length }] : [];
  });
}
