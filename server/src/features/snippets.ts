// A snippet's name is an ordinary word, so it is offered only where that word cannot be part of a sentence.
import english from "../../../snippets/en.json" with { type: "json" };
import russian from "../../../snippets/ru.json" with { type: "json" };
import { lineEndAt, lineStartAt } from "../formats/data/tree-edits.ts";
import type { Analysis } from "../lint/analyse.ts";
import type { Completion } from "./completion.ts";
import { settingPlaceAt } from "./setting-place.ts";

const REACH = 200;
/** A line that leaves no sentence or list open: an empty one, a heading, a rule, or one with its closing mark. */
const FINISHED_LINE = /^\s*$|^#|^---|[.!?\]}>]\s*$/;

/** All of them on an empty line, and those that a lone word in small letters begins to name. */
export function snippetsAt(analysis: Analysis, offset: number): Completion[] {
  if (!analysis.reading.chain.isNative || settingPlaceAt(analysis, offset)) return [];
  const { text } = analysis.file;
  const start = lineStartAt(text, offset);
  const typed = text.slice(start, offset);
  if (typed.length > REACH || text.slice(offset, lineEndAt(text, offset)).trim() !== "") return [];
  const above = text.slice(Math.max(0, start - REACH), start).split(/\r\n?|\n/);
  if (typed !== "" && !FINISHED_LINE.test(above.at(-2) ?? "")) return [];

  return [...Object.values(english), ...Object.values(russian)].flatMap(({ prefix, description, body }) => {
    const label = [prefix].flat().find((name) => name.startsWith(typed));
    const isOutOfPlace = body[0] === "---" && start > 0;
    if (!label || isOutOfPlace) return [];
    const range = { start, end: offset };
    return { label, kind: "snippet", detail: description, range, text: body.join("\n"), isProvisional: typed !== "" };
  });
}
