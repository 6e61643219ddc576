import type { Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { agentAt, placesOfAgent } from "./agents.ts";
import { definitionAt } from "./definition.ts";
import { isAt, mentionAt } from "./symbols.ts";
import { allUsesOf } from "./uses.ts";

export function referencesAt(analysis: Analysis, offset: number, withDeclaration: boolean): Span[] {
  const agent = agentAt(analysis, offset)?.definition;
  if (agent) return [...(withDeclaration ? [agent.name.span] : []), ...placesOfAgent(analysis, agent)];
  const { links = [] } = analysis.reading;
  const declaration =
    definitionAt(analysis, offset) ?? links.find(({ to }) => isAt(to, analysis.file.path, offset))?.to;
  if (!declaration) return [];
  const mention = mentionAt(analysis, offset);
  const keyOf = ({ file, start }: Span): string => `${start} ${file}`;
  const uses = [
    ...(mention ? allUsesOf(analysis, mention.target).sure.map(({ name }) => name.span) : []),
    ...links.filter(({ to }) => keyOf(to) === keyOf(declaration)).map(({ from }) => from),
  ];
  const spans = new Map([declaration, ...uses].map((span) => [keyOf(span), span]));
  return [...spans.values()].slice(withDeclaration ? 0 : 1);
}
