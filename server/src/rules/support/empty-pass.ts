// "Pass your findings on" says no more than the handoff that is added for it, and would stand above it as an echo.
import { stemOf } from "../../language/lexicon/endings.ts";
import { nameKey } from "../../language/names.ts";
import type { Range } from "../../language/span.ts";
import { keyAt, type Token } from "../../language/tokens.ts";
import type { Chain, Intent, Role } from "../../model/chain.ts";
import type { Line } from "../../prose/lines.ts";
import { ordersIn, verbEnd } from "../../prose/orders.ts";
import type { Prose, Sentence } from "../../prose/prose.ts";

/** Adds a handoff, and drops what it makes needless. Another tool's file may be passing to something that we do not see. */
export function handoffIntents(chain: Chain, role: Role, text: string): Intent[] {
  const drops = chain.isNative ? role.prose.flatMap((prose) => dropsIn(chain, prose)) : [];
  return [...drops, { kind: "add-handoff", role, text }];
}

function dropsIn(chain: Chain, prose: Prose): Intent[] {
  const { passage, sentences } = prose;
  return sentences.flatMap((sentence, index): Intent[] => {
    const pass = ordersIn(sentence).at(-1);
    if (!pass || pass.isNegated || !onlyPasses(chain, sentence, pass.at)) return [];
    const range = onlyLeadsUpTo(sentence, pass.at)
      ? wholeOf(prose, sentence, sentences[index - 1])
      : lastClauseOf(sentence, pass.at);
    return range ? [{ kind: "replace", passage, range, text: "" }] : [];
  });
}

/** Whether the words from the verb at `from` on pass something, and name nothing of substance. */
function onlyPasses({ roles }: Chain, sentence: Sentence, from: number): boolean {
  const { tokens, lexicon } = sentence;
  const { results, grammar } = lexicon;
  const order = ordersIn(sentence).find(({ at }) => at === from);
  const roleWords = new Set(roles.flatMap(({ name }) => nameKey(name.text).split(" ").map(stemOf)));
  const known = [results.recipients, results.vagueResults, results.movingOn, grammar.functionWords, grammar.fillers];
  let at = order
    ? Math.max(verbEnd(sentence, order, results.passingVerbs), verbEnd(sentence, order, results.movingOn))
    : 0;
  let hasDirection = order !== undefined && verbEnd(sentence, order, results.handingVerbs) > 0;
  if (at === 0 || tokens.at(-1)?.key === ":") return false;
  while (at < tokens.length) {
    const token = tokens[at] as Token;
    // "Not" narrows what is passed, and "if" says when.
    if (grammar.negations.hasAt(tokens, at) || grammar.conditionals.hasAt(tokens, at)) return false;
    const isNamed = roleWords.has(stemOf(token.key));
    const end = Math.max(...known.map((words) => words.endAt(tokens, at)));
    if (end === 0 && !isNamed && token.kind !== "mark") return false;
    hasDirection ||= isNamed || results.recipients.endAt(tokens, at) > 0;
    at = end || at + 1;
  }
  return hasDirection;
}

/** "Then", "When you are done,", and the object of «Результат передай дальше». */
function onlyLeadsUpTo({ tokens, lexicon: { grammar, layout, results } }: Sentence, verb: number): boolean {
  const known = [grammar.functionWords, grammar.fillers, layout.transitions, results.movingOn, results.emptyResults];
  for (let at = 0; at < verb; ) {
    const end = Math.max(...known.map((words) => words.endAt(tokens, at)));
    if (grammar.ifWords.hasAt(tokens, at) || (end === 0 && tokens[at]?.kind !== "mark")) return false;
    at = end || at + 1;
  }
  return true;
}

/** With its line, where it is alone there. An item in the middle of a numbered list stays, or the numbers would skip. */
function wholeOf({ lines }: Prose, sentence: Sentence, previous: Sentence | undefined): Range | undefined {
  const { line, lineIndex, passage } = sentence;
  if (line.kind !== "text" && line.kind !== "item") return undefined;
  const isDecoration = (from: number, to: number): boolean =>
    from <= to && /^[\s*_]*$/.test(passage.text.slice(from, to));
  const lastIndex = lines.findLastIndex(({ start }) => start < sentence.end);
  const { end } = (lines[lastIndex] as Line).content;
  const endsLine = isDecoration(sentence.end, end);
  if (!isDecoration(line.content.start, sentence.start))
    return previous && !/\S/.test(passage.text.slice(previous.end, sentence.start))
      ? { start: previous.end, end: sentence.end }
      : undefined;
  const above = lines.slice(0, lineIndex).findLast(({ kind }) => kind !== "blank");
  const below = lines[lastIndex + 1];
  if (!endsLine || !above || (/\d/.test(line.marker) && below?.kind === "item")) return undefined;
  const opensParagraph = above !== lines[lineIndex - 1] && below !== undefined && below.kind !== "blank";
  return opensParagraph ? { start: line.start, end: below.start } : { start: above.end, end };
}

/** ", and pass it on" of "Estimate the price, and pass it on." */
function lastClauseOf(sentence: Sentence, verb: number): Range | undefined {
  const { tokens, lexicon } = sentence;
  const { coordinators, fillers, conditionals } = lexicon.grammar;
  let from = verb;
  while (keyAt(tokens, from - 1) === "," || coordinators.hasAt(tokens, from - 1) || fillers.hasAt(tokens, from - 1))
    from--;
  const [kept, last] = [tokens[from - 1], tokens.findLast(({ kind }) => kind !== "mark")];
  const isPlain = ordersIn(sentence).length > 1 && conditionals.indexIn(tokens, 0, verb) < 0;
  const isUnmarked = kept && last && !/[*_]/.test(sentence.passage.text.slice(kept.end, last.end));
  return isPlain && from < verb && isUnmarked ? { start: kept.end, end: last.end } : undefined;
}
