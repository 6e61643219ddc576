// What is known of a prompt before its prose is read: its sections, the agents that it names and its role headers.
import { lazily } from "../../language/remember.ts";
import { type Line, unfence, unquote } from "../../prose/lines.ts";
import type { Passage } from "../../prose/passage.ts";
import { readLines } from "../../prose/read-prose.ts";
import { type AgentMention, agentsInHeaders, findAgentMentions, type IsKnown } from "./agent-mentions.ts";
import { castOf, declaredRoles, type Genre } from "./cast.ts";
import type { Header } from "./header-line.ts";
import { findHeaders, MOST_ROLES } from "./headers.ts";
import { LONGEST_HOSTED } from "./limits.ts";
import { type Outline, outlineOf } from "./outline.ts";

interface Structure {
  outline: Outline;
  mentions: AgentMention[];
  headers: Header[];
}

export function readStructure({ text }: Passage, lines: Line[], genre: Genre, isKnown?: IsKnown): Structure {
  const outline = outlineOf(text, lines);
  const found = lazily(() => findHeaders(text, lines, genre === "chain" ? 1 : 2));
  // In a role file, declared roles are played by Rolechain itself, whichever agents their text speaks of.
  const declared = genre === "chain" ? declaredRoles(outline, found()) : undefined;
  if (declared) return { outline, mentions: [], headers: declared };
  const mentions = isKnown && text.length > LONGEST_HOSTED ? [] : findAgentMentions(outline, isKnown);
  const headers = castOf(outline, mentions, genre, found);
  const titled = isKnown && headers.length <= MOST_ROLES ? agentsInHeaders(outline, headers, mentions, isKnown) : [];
  return { outline, mentions: [...mentions, ...titled].sort((a, b) => a.start - b.start), headers };
}

/** A quotation or a fence holds no roles, unless the file has none outside them. */
export function readRoleFile(passage: Passage): Structure {
  const plain = readStructure(passage, readLines(passage), "chain");
  if (plain.headers.length > 0) return plain;
  const { lines } = plain.outline;
  const opened = [lines.map(unquote), unfence(passage.text, lines)].map((each) =>
    readStructure(passage, each, "chain"),
  );
  return opened.find(({ headers }) => headers.length > 1) ?? plain;
}
