// The topics that a role is given as a list, in place of orders: "- Slogans", "1. **Naming** — is it clear?"

import { asInSentence } from "../../language/capitals.ts";
import type { Lexicon } from "../../language/lexicon/index.ts";
import { hasPhrase } from "../../language/phrases.ts";
import { isWord, tokenize } from "../../language/tokens.ts";
import type { Role } from "../../model/chain.ts";
import { labelOf } from "../../prose/labels.ts";
import { type Line, textOf, tokensOf } from "../../prose/lines.ts";
import { ordersIn, verbEnd } from "../../prose/orders.ts";
import type { Prose } from "../../prose/prose.ts";
import { plainCase } from "./products.ts";

const MOST_LINES = 80;
const LONGEST_TOPIC = 5;
const LONGEST_LABEL = 8;
const BOLD_NAME = /^\*\*([^*]{1,60}?):?\*\*(?:$|:|\s)/;

/** Those of its first list that holds nothing but topics. With `mustBeOrdered`, an order must announce the list. */
export function listedTopicsOf({ prose: [prose] }: Role, mustBeOrdered = false): string[] {
  if (!prose?.lexicon || prose.lines.length > MOST_LINES) return [];
  const { lexicon, passage } = prose;
  const lines = prose.lines.slice(1).filter(({ kind }) => kind !== "blank");
  const isSetting = (line: Line): boolean => {
    const value = line.kind === "text" ? labelOf(passage.text, line)?.value : undefined;
    return value !== undefined && value.start < value.end;
  };
  for (const [index, first] of lines.entries()) {
    const above = lines[index - 1];
    if (first.kind !== "item" || above?.kind === "item") continue;
    const isAnnounced = above !== undefined && announcesTopics(prose, above, lexicon, mustBeOrdered);
    if (!isAnnounced && (mustBeOrdered || !lines.slice(0, index).every(isSetting))) continue;
    const end = lines.findIndex(({ kind, indent }, at) => at > index && kind !== "item" && indent <= first.indent);
    const items = lines.slice(index, end < 0 ? undefined : end).filter(({ indent }) => indent <= first.indent);
    const topics = items.flatMap(({ content }) => topicOf(textOf(passage.text, content), isAnnounced, lexicon) ?? []);
    if (topics.length > 1 && topics.length === items.length) return topics;
  }
  return [];
}

/** "Review the code for:", "Find:", "### Checks". */
function announcesTopics({ passage }: Prose, line: Line, lexicon: Lexicon, mustBeOrdered: boolean): boolean {
  const { wording, results, grammar } = lexicon;
  const tokens = tokensOf(passage.text, line);
  if ((line.kind !== "heading" && tokens.at(-1)?.key !== ":") || hasPhrase(tokens, grammar.negations)) return false;
  const words = tokens.filter(isWord);
  const sentence = { tokens: words, lexicon };
  const order = ordersIn(sentence).at(-1);
  if (mustBeOrdered && (!order || line.kind === "heading")) return false;
  return (
    words.some((_, at) => wording.topicLeadIns.endAt(words, at) === words.length) ||
    (order !== undefined && verbEnd(sentence, order, results.findingVerbs.or(wording.producingVerbs)) === words.length)
  );
}

/** With no lead-in, a label is more likely a setting, such as "**Model**: fast". */
function topicOf(item: string, mayHaveLabel: boolean, lexicon: Lexicon): string | undefined {
  const { grammar, results, wording } = lexicon;
  const text = ((mayHaveLabel ? BOLD_NAME.exec(item)?.[1] : undefined) ?? item).replace(/[.;,]$/, "");
  const tokens = tokenize(text);
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (mayHaveLabel && BOLD_NAME.test(item))
    return tokens.length > LONGEST_LABEL ? undefined : asInSentence(plainCase(text));
  if (!first || !last || tokens.length > LONGEST_TOPIC || /[*_`]/.test(text)) return undefined;
  if (!tokens.every(({ kind, key }) => kind === "word" || key === "&")) return undefined;
  if (grammar.functionWords.has(first.key) || grammar.negations.has(first.key)) return undefined;
  // "Market position" opens with a word that may be a verb, and "Check spelling" with one that is.
  const workVerbs = results.makingVerbs.or(results.ponderingVerbs).or(results.neutralVerbs).or(wording.producingVerbs);
  const sentence = { tokens, lexicon };
  const isOrder =
    (grammar.presentOf(first.key) !== undefined && tokens.length > 1) ||
    ordersIn(sentence).some((order) => grammar.hasDistinctVerbForms || verbEnd(sentence, order, workVerbs) > 0);
  const isPhrase =
    !hasPhrase(tokens, grammar.determiners.or(grammar.finiteVerbs)) && !grammar.functionWords.has(last.key);
  const isTrait = grammar.looksLikeModifier(last.key) || wording.isAdjective(last.key);
  return isOrder || !isPhrase || isTrait ? undefined : asInSentence(plainCase(text));
}
