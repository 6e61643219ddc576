// A name with no noun beside it is still told by its company: in a list of agents, the odd one out is an agent too.

import { inAnyLanguage } from "../../language/lexicon/index.ts";
import { anyOf, hasPhrase } from "../../language/phrases.ts";
import { overlaps, type Range } from "../../language/span.ts";
import type { Line } from "../../prose/lines.ts";
import { wordsOfLine } from "../../prose/lines.ts";
import { hasTrade, type Identifier, identifierAt, isHedgedAt } from "../prompt/identifiers.ts";
import { linesOver, type Scene } from "./scene.ts";

export interface Place extends Range {
  lineIndex: number;
}

interface Member {
  name: Identifier;
  lineIndex: number;
  /** Equal for names that stand alike in their lines. */
  column: string;
  isHedged: boolean;
}

const agentNouns = inAnyLanguage(({ delegation }) => delegation.agentNouns);
const skillNouns = inAnyLanguage(({ delegation }) => anyOf(delegation.skillNouns, delegation.commandNouns));
const FEWEST_KNOWN = 2;

/** The unknown names that stand in one list or table column with known ones, and are outnumbered by them two to one. */
export function strangersAmong(
  scene: Scene,
  mentions: Place[],
  isKnown: (name: string) => boolean,
): { range: Range; lineIndex: number }[] {
  const { lines, text } = scene.outline;
  const strangers: Member[] = [];
  let readTo = 0;
  for (const { lineIndex } of mentions) {
    if (lineIndex < readTo) continue;
    // A line that is in no list may be one by itself: "planner → coder → tester".
    const isInList = isListed(lines[lineIndex]);
    let from = lineIndex;
    while (isInList && from > readTo && isListed(lines[from - 1])) from--;
    for (readTo = lineIndex + 1; isInList && isListed(lines[readTo]); ) readTo++;
    const members = lines.slice(from, readTo).flatMap((line, at) => membersOf(text, line, from + at));
    for (const column of new Set(members.map((member) => member.column))) {
      const peers = members.filter((member) => member.column === column);
      const unknown = peers.filter(({ name }) => !isKnown(name.text));
      const known = new Set(peers.filter((peer) => !unknown.includes(peer)).map(({ name }) => name.text)).size;
      if (known >= FEWEST_KNOWN && known >= unknown.length * 2) strangers.push(...unknown);
    }
  }
  return strangers
    .filter(({ name, isHedged }) => !isHedged && !mentions.some((mention) => overlaps(mention, name)))
    .map(({ name, lineIndex }) => ({ range: name, lineIndex }));
}

/** Whether the head of a line's table, or else what stands over its list, speaks of agents and not of skills. */
export function listsAgents(scene: Scene, lineIndex: number): boolean {
  const { lines, text } = scene.outline;
  let head = lineIndex;
  while (lines[head]?.kind === "table" && lines[head - 1]?.kind === "table") head--;
  const over = [...lines.slice(head, head < lineIndex ? head + 1 : head), ...linesOver(scene, lineIndex).reverse()];
  const words = over.map((line) => wordsOfLine(text, line)).find((each) => hasPhrase(each, agentNouns.or(skillNouns)));
  return words !== undefined && !hasPhrase(words, skillNouns);
}

function isListed(line: Line | undefined): boolean {
  return line?.kind === "item" || line?.kind === "table";
}

/** The names that open a line, a cell, or what follows an arrow or a colon. */
function membersOf(text: string, line: Line, lineIndex: number): Member[] {
  const tokens = wordsOfLine(text, line);
  let cell = 0;
  return tokens.flatMap((token, at): Member[] => {
    if (token.key === "|") cell++;
    const lead = tokens[at - 1]?.key ?? "";
    const name = /^[|→:]?$/.test(lead) ? identifierAt(text, tokens, at) : undefined;
    if (!name || /[A-Z_]/.test(name.text) || (name.mark === undefined && tokens[name.next]?.kind === "word")) return [];
    const isInSequence = !isListed(line) && (lead === "→" || tokens[name.next]?.key === "→");
    if (isInSequence ? !name.isJoined && !hasTrade(name.text) : !name.isJoined || !isListed(line)) return [];
    // In `"model": "fast-lane", "agent": "dough-mixer"`, each key has values of its own kind.
    const key = lead === ":" && name.mark === "quote" ? tokens[at - 2]?.key : "";
    return [
      {
        name,
        lineIndex,
        column: `${line.indent} ${cell} ${isInSequence ? "" : lead} ${key} ${name.mark}`,
        isHedged: isHedgedAt(tokens, at),
      },
    ];
  });
}
