// The roles of a prompt that has no role headers, as ranges of its lines.

import type { Range } from "../../language/span.ts";
import type { Line } from "../../prose/lines.ts";
import type { AgentMention } from "./agent-mentions.ts";
import type { Header } from "./header-line.ts";
import type { Outline, Section } from "./outline.ts";

/** A place where a named actor is given work. */
export interface Casting {
  name: Range;
  lineIndex: number;
  /** The step that it belongs to. Absent for a bullet or a row, which is a role by itself. */
  section?: Section;
  /** The agents that share the step, when they are named as agents. */
  mentions: AgentMention[];
}

/** A role runs from its step's first line, or its own where it shares the step, to the next role or the step's end. */
export function headersOf(outline: Outline, castings: Casting[]): Header[] {
  const { lines } = outline;
  const starts = castings.map(({ section, lineIndex }, at) => {
    const isOpening = section !== undefined && (castings[at - 1]?.lineIndex ?? -1) < section.from;
    return isOpening ? section.from : lineIndex;
  });
  return castings.map((casting, at): Header => {
    const { name, section, lineIndex, mentions } = casting;
    const from = starts[at] as number;
    const next = starts[at + 1] ?? lines.length;
    const to = Math.min(next, section?.to ?? endOfItem(lines, lineIndex, next));
    const line = lines[from] as Line;
    return {
      line,
      name,
      body: line.content.start,
      family: "cast",
      look: "",
      style: "",
      cast: { length: to - from, section, mentions },
    };
  });
}

function endOfItem(lines: readonly Line[], index: number, limit: number): number {
  const { kind, indent } = lines[index] as Line;
  let end = index + 1;
  if (kind === "table") return end;
  while (end < limit && lines[end]?.kind !== "blank" && (kind !== "item" || (lines[end] as Line).indent > indent))
    end++;
  return end;
}
