import type { Span } from "../language/span.ts";
import type { Analysis } from "../lint/analyse.ts";
import { declarationOf, isAt, mentionAt } from "./symbols.ts";

export function definitionAt(analysis: Analysis, offset: number): Span | undefined {
  const link = analysis.reading.links?.find(({ from }) => isAt(from, analysis.file.path, offset));
  const mention = mentionAt(analysis, offset);
  return link?.to ?? (mention && declarationOf(mention.target).span);
}
