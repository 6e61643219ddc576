// Finds where a role's name ends, in a header or in the sentence that introduces it.

import { inAnyLanguage, lexiconOfWord } from "../../language/lexicon/index.ts";
import { anyOf, skipPhrases } from "../../language/phrases.ts";
import type { Range } from "../../language/span.ts";
import { isWord, keyAt, rangeOf, type Token, tokenize } from "../../language/tokens.ts";
import { trimDecoration } from "../../prose/labels.ts";
import { textOf } from "../../prose/lines.ts";
import { ordersIn } from "../../prose/orders.ts";

export interface RoleName {
  name: Range;
  /** Words beside the name that say more of it: "(tax law)". */
  gloss?: Range;
  /** Where the role's own text begins. */
  body: number;
  /** Words such as "act as" or "Role:" declare it a role. */
  isIntroduced?: boolean;
  /** It stands in the case that its opener demands: «в роли корректора». */
  isInflected?: boolean;
}

const roleLabels = inAnyLanguage(({ layout }) => layout.roleLabels);
const articles = inAnyLanguage(({ grammar }) => grammar.articles);
const LEAD = /^[^\p{L}\p{N}{[<]*/u;
const MOST_CHARACTERS = 240;
export const MOST_WORDS = 9;

/** The name at the start of `range`, past any separator. Undefined when an instruction stands there instead. */
export function nameAt(text: string, range: Range): RoleName | undefined {
  const end = Math.min(range.end, range.start + MOST_CHARACTERS);
  const written = text.slice(range.start, end);
  const lead = LEAD.exec(written)?.[0] ?? "";
  const start = range.start + lead.length;
  if (start >= end) return undefined;
  const introduced = nameAfterOpener(text, { start, end });
  if (introduced) return introduced;

  const tokens = tokenize(text, { start, end });
  if (roleLabels.hasAt(tokens, 0) && [":", "—"].includes(keyAt(tokens, 1))) {
    const labelled = nameAt(text, { start: (tokens[1] as Token).end, end });
    return labelled && { ...labelled, isIntroduced: true };
  }

  const rest = text.slice(start, end);
  const stop =
    /^[{[<][^}\]>]*[}\]>]+|\*\*|__|[:()\]|]|\s[-–—−=→]+(?:\s|$)|(?<!\b(?:Dr|Mr|Mrs|Ms|Sr|Jr))[.!](?:\s|$)|$/.exec(
      rest,
    ) as RegExpExecArray;
  const stopAt = start + stop.index + (stop.index === 0 ? stop[0].length : 0);
  const name = withoutInstruction(
    text,
    tokens.filter((token) => token.end <= stopAt),
    trimDecoration(text, { start, end: stopAt }),
  );
  if (!name) return undefined;
  const gloss = /^[*_\s]*\(([^()]*)\)|^\s[-–—]\s([^.:*=\]]{1,60})[*=\]\s:]*$/d.exec(text.slice(name.end, end));
  const [from = 0, to = 0] = gloss?.indices?.[1] ?? gloss?.indices?.[2] ?? [];
  const glossRange = { start: name.end + from, end: name.end + to };
  const isGloss = gloss !== null && !opensWithOrder(tokenize(text, glossRange));
  const body = isGloss ? name.end + gloss[0].length : name.end;
  return {
    gloss: isGloss ? glossRange : undefined,
    body: body + (/^[\s*_=:)\].,—–-]*/.exec(text.slice(body, end))?.[0].length ?? 0),
    ...withoutRoleWord(text, name),
  };
}

/** The name in "Act as a tax lawyer and…". The whole sentence stays the role's own text. */
export function nameAfterOpener(text: string, range: Range, isRoleChange = false): RoleName | undefined {
  const tokens = tokenize(text, { start: range.start, end: Math.min(range.end, range.start + MOST_CHARACTERS) });
  const { identity, grammar, layout } = lexiconOfWord(keyAt(tokens, 0));
  const transition = skipPhrases(tokens, layout.transitions, 0);
  const opener = transition > 0 && keyAt(tokens, transition) === "," ? transition + 1 : transition;
  const openers = anyOf(identity.openers, identity.roleChanges);
  const afterOpener = (isRoleChange || opener === 0 ? openers : identity.openers).endAt(tokens, opener);
  if (afterOpener === 0) return undefined;
  const from = skipPhrases(tokens, articles, afterOpener);
  if (identity.plumbing.hasAt(tokens, from)) return undefined;

  const ends = anyOf(grammar.subordinators, grammar.coordinators, identity.nameEnds);
  let to = from;
  while (to - from < MOST_WORDS && tokens[to] && tokens[to]?.kind !== "mark" && !ends.hasAt(tokens, to)) {
    const verb = grammar.verbOf(keyAt(tokens, to));
    const isAction =
      verb?.form === "gerund" ? grammar.determiners.hasAt(tokens, to + 1) : verb && grammar.hasDistinctVerbForms;
    if (to > from && isAction) break;
    to++;
  }
  if (to === from) return undefined;
  const isInflected = identity.inflectingOpeners.endAt(tokens, opener) > 0;
  return {
    name: trimDecoration(text, rangeOf(tokens, { from, to })),
    body: range.start,
    isIntroduced: true,
    isInflected,
  };
}

/** Cuts "Editor, check the draft" at the comma. Undefined for "check the draft". */
function withoutInstruction(text: string, tokens: Token[], name: Range): Range | undefined {
  if (name.start >= name.end) return undefined;
  const comma = tokens.findIndex(({ key }, index) => key === "," && opensWithOrder(tokens.slice(index + 1)));
  const kept = comma > 0 ? tokens.slice(0, comma) : tokens;
  const range = comma > 0 ? { start: name.start, end: rangeOf(kept).end } : name;
  const isInstruction =
    opensWithOrder(kept) && (!isPersonName(text, range) || kept.some(({ key }) => articles.has(key)));
  return isInstruction || kept.filter(isWord).length > MOST_WORDS ? undefined : range;
}

function opensWithOrder(tokens: Token[]): boolean {
  const lexicon = lexiconOfWord(keyAt(tokens, 0));
  const [order] = ordersIn({ tokens, lexicon });
  if (!order || order.at > 2 || order.form === "present") return false;
  // "Review" and "Design Lead" are titles; "Review the plan" is an order.
  return (
    lexicon.grammar.hasDistinctVerbForms ||
    tokens.slice(order.at + 1).some(({ key }) => lexicon.grammar.determiners.has(key))
  );
}

/** "The On-call Engineer Role" is the On-call Engineer. */
function withoutRoleWord(text: string, name: Range): Pick<RoleName, "name" | "isIntroduced" | "isInflected"> {
  const tokens = tokenize(text, name);
  const from = tokens.length > 1 ? skipPhrases(tokens, articles, 0) : 0;
  const { layout } = lexiconOfWord(keyAt(tokens, 0));
  if (tokens.length - from > 1 && layout.roleNouns.hasAt(tokens, from)) {
    return {
      name: trimDecoration(text, rangeOf(tokens, { from: from + 1, to: tokens.length })),
      isIntroduced: true,
      isInflected: true,
    };
  }
  const isSuffixed = tokens.length - from > 1 && layout.roleNouns.hasAt(tokens, tokens.length - 1);
  const end = isSuffixed ? (tokens.at(-2) as Token).end : name.end;
  return {
    name: { start: from > 0 ? (tokens[from]?.start ?? name.start) : name.start, end },
    isIntroduced: isSuffixed,
  };
}

/** Whether the head of a noun phrase names a person: "Head of legal", «Старший юрист», but not "Customer's email". */
export function isPersonName(text: string, range: Range): boolean {
  const words = tokenize(textOf(text, range).replaceAll("_", " "), undefined, false).filter(isWord);
  const lexicon = lexiconOfWord(words.map(({ key }) => key).join(" "));
  const { grammar } = lexicon;
  const preposition = words.findIndex(({ key }) => grammar.prepositions.has(key));
  const phrase = preposition < 0 ? words : words.slice(0, preposition);
  if (lexicon.identity.isNounLikeModifier(keyAt(words, 0)) && lexicon.identity.isOccupation(keyAt(words, 0)))
    return true;
  const head = grammar.stacksNouns
    ? phrase.at(-1)
    : (phrase.find(({ key }) => !grammar.looksLikeModifier(key) && lexiconOfWord(key) === lexicon) ?? phrase.at(-1));
  return head !== undefined && lexiconOfWord(head.key).identity.isOccupation(head.key);
}
