// The lines of a step that speak to its agent, and those that speak of its result.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import type { Definition } from "../../model/joints.ts";
import type { Line } from "../../prose/lines.ts";
import { wordsOfLine } from "../../prose/lines.ts";
import type { AgentMention } from "../prompt/agent-mentions.ts";
import { type Outline, outwardFrom, SHELL } from "../prompt/outline.ts";

/** An agent that the project defines, at a place where a prompt names it. */
export interface Brief {
  mention: AgentMention;
  agent: Definition;
  /** The indices of the lines that the agent is sent: its quoted prompt, or the list under "Ask it to:". */
  sent: number[];
  /** The line after the last one that speaks of this agent alone. */
  ownEnd: number;
  /** The line after the last one of its step. */
  stepEnd: number;
}

const LONGEST_STEP = 200;
const promptLabels = inAnyLanguage(({ delegation }) => delegation.promptLabels);
const dutyLeads = inAnyLanguage(({ delegation }) => delegation.dutyLeads);

export function briefsOf(outline: Outline, resolved: { mention: AgentMention; agent: Definition }[]): Brief[] {
  const { lines, sectionAt } = outline;
  const orders = resolved.filter(({ mention }) => mention.form !== "passing" || opensItem(outline, mention));
  return resolved.map(({ mention, agent }) => {
    const { lineIndex } = mention;
    const step = [...outwardFrom(sectionAt[lineIndex])].find(({ kind }) => kind !== "item");
    const stepEnd = Math.min(step?.to ?? lines.length, lineIndex + LONGEST_STEP);
    const next = orders.find((other) => other.mention.lineIndex > lineIndex)?.mention.lineIndex ?? stepEnd;
    const ownEnd = Math.min(next, stepEnd, sectionAt[lineIndex]?.to ?? stepEnd);
    return {
      mention,
      agent,
      sent: mention.form === "passing" ? [] : sentLines(outline, lineIndex, ownEnd),
      ownEnd,
      stepEnd,
    };
  });
}

/** "- **planner**: …" is a line about that agent. */
export function opensItem({ text, lines }: Outline, { lineIndex, start }: AgentMention): boolean {
  const line = lines[lineIndex] as Line;
  return line.kind === "item" && !/\p{L}/u.test(text.slice(line.content.start, start));
}

function sentLines({ text, lines, languageAt }: Outline, from: number, to: number): number[] {
  const own = lines[from] as Line;
  const words = wordsOfLine(text, own);
  const isLeadIn = words.at(-1)?.key === ":" && dutyLeads.hasAt(words, words.length - 2);
  const sent: number[] = [];
  let isListOpen = isLeadIn;
  for (let index = from + 1; index < to; index++) {
    const line = lines[index] as Line;
    isListOpen &&=
      line.kind === "item"
        ? own.kind !== "item" || line.indent > own.indent
        : line.kind === "blank" && sent.length === 0;
    const isQuoted = line.marker === ">" || (line.kind === "code" && !SHELL.test(languageAt[index] ?? ""));
    const opening = wordsOfLine(text, line);
    const isLabelled = promptLabels.hasAt(opening, 0) && opening[1]?.key === ":";
    if (isQuoted || isLabelled || (isListOpen && line.kind === "item")) sent.push(index);
  }
  return sent;
}
