// What a caller needs to know of an agent or a skill: what it is for, what it may do and what it returns.

import { remember } from "../../language/remember.ts";
import type { SourceFile } from "../../language/span.ts";
import type { Details } from "../../model/joints.ts";
import { textOf } from "../../prose/lines.ts";
import { plainPassage } from "../../prose/passage.ts";
import type { Prose } from "../../prose/prose.ts";
import { readProse } from "../../prose/read-prose.ts";
import { headerOf } from "../agents/agent-index.ts";
import { filled, valueAt } from "../data/tree.ts";
import { blockAt } from "../prompt/block-fields.ts";
import { readHandoff } from "../prompt/stated-result.ts";
import { grantOf } from "./tools.ts";

/** A sentence or two may stand between the title of a result and its outline. */
const LINES_TO_OUTLINE = 6;

export const detailsOf = remember((file: SourceFile): Details => {
  const header = headerOf(file);
  const grant = grantOf(file, header?.root);
  return {
    description: filled(valueAt(header?.root, "description"))?.text.trim(),
    tools: grant?.names.map(({ text }) => text),
    lacks: grant?.lacks ?? [],
    result: resultOf(readProse(plainPassage(file, header?.bodyStart))),
  };
});

function resultOf(prose: Prose): Details["result"] {
  const span = readHandoff(prose)?.span;
  if (!span) return undefined;
  const { passage, lines } = prose;
  const title = lines.findIndex((line) => passage.locate(line).end >= span.end);
  const level = lines[title]?.kind === "heading" ? lines[title]?.marker.length : 0;
  for (let index = title + 1; index <= title + LINES_TO_OUTLINE; index++) {
    const fields = blockAt(passage.text, lines, index, level)?.fields ?? [];
    if (fields.length > 1) return { span, parts: fields.map(({ name }) => textOf(passage.text, name)) };
  }
  return { span, parts: [] };
}
