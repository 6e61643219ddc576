// Writes the order that ends a chain, from what the last role was told to think about. Without that, no fix.
import { t } from "@vscode/l10n";
import { stemOf } from "../../language/lexicon/endings.ts";
import type { Phrasing } from "../../language/lexicon/parts/wording.ts";
import { nameKey } from "../../language/names.ts";
import { keyAt, rangeOf } from "../../language/tokens.ts";
import type { Chain, Fix, Role } from "../../model/chain.ts";
import { isPolite, lexiconOf, sentencesOf } from "../../model/sentences.ts";
import { textOf } from "../../prose/lines.ts";
import { headOf, isVagueResult, nounPhrasesAt } from "../../prose/nouns.ts";
import { ordersIn, ordersWith, verbEnd } from "../../prose/orders.ts";
import type { Sentence } from "../../prose/prose.ts";
import { listedTopicsOf } from "./listed-topics.ts";
import { objectsAt, plainOrdersOf, productsOf } from "./products.ts";
import { questionsIn } from "./questions.ts";

const LONGEST_QUESTION = 16;
const MOST_PARTS = 6;

export function closureFixes(chain: Chain, role: Role): Fix[] {
  const sentences = plainOrdersOf(role);
  const phrasing =
    sentences.map((sentence) => deliverText(chain, role, sentence)).find(Boolean) ??
    answerQuestion(sentences) ??
    reportParts(role) ??
    sentences.map(judgeMaterial).find(Boolean);
  if (!phrasing) return [];
  const order = phrasing(isPolite(chain, sentencesOf(role)));
  const text = closureText(role, order);
  return [{ title: t('Add "{0}"', order), safety: "rewords", intents: [{ kind: "add-closure", role, text }] }];
}

/** An order as one more item, where the role ends in a list of orders. */
export function closureText(role: Role, order: string): string {
  const last = sentencesOf(role).at(-1);
  const isListed =
    last?.line.kind === "item" && last.line.indent === 0 && last.line === role.prose.at(-1)?.lines.at(-1);
  if (!isListed || last.lineIndex === 0 || last.leadIn?.line.kind === "text") return order;
  const { marker } = last.line;
  if (ordersIn(last)[0]?.form !== "imperative" || !/^(?:[-*+•]|\d+[.)])$/.test(marker)) return order;
  const bullet = marker.replace(/\d+/, (number) => String(Number(number) + 1));
  return `${bullet} ${last.tokens.at(-1)?.key === "." ? order : order.replace(/\.$/, "")}`;
}

/** "The tone of a reply to the owner" speaks of a text still to be written, "read the post" of an earlier role's. */
function deliverText(chain: Chain, role: Role, sentence: Sentence): Phrasing | undefined {
  const { tokens, lexicon, passage } = sentence;
  const { wording, results } = lexicon;
  const [order] = ordersWith(sentence, results.ponderingVerbs);
  const at = order ? wording.deliverables.indexIn(tokens, order.at + 1, tokens.length) : -1;
  const noun = keyAt(tokens, at);
  if (!order || at < 0) return undefined;
  // In "the plan owner" the noun only describes another.
  if (lexicon.grammar.stacksNouns && nounPhrasesAt(sentence, at)[0]?.to !== at + 1) return undefined;
  const isObject = at - verbEnd(sentence, order, results.ponderingVerbs) <= 2;
  if (isObject && (wording.drafts.has(noun) || isMadeBefore(chain, role, noun))) return wording.closures.correct(noun);
  if (!wording.isUnwritten(tokens, at)) return undefined;
  const end = wording.addresseeEnd(tokens, at + 1);
  const addressee = end > at + 1 ? textOf(passage.text, rangeOf(tokens.slice(at + 1, end))) : undefined;
  return wording.closures.write(noun, addressee?.replace(/\s+/g, " "));
}

function isMadeBefore({ roles }: Chain, role: Role, noun: string): boolean {
  const isSame = (word: string): boolean => stemOf(word) === stemOf(noun);
  return roles
    .slice(0, roles.indexOf(role))
    .some((earlier) =>
      [...(earlier.handoff?.fields.map(({ name }) => name.text) ?? []), ...productsOf(earlier).map(({ name }) => name)]
        .flatMap((name) => nameKey(name).split(" "))
        .some(isSame),
    );
}

/** The last question, since a role mostly works up to the one that matters. */
function answerQuestion(sentences: Sentence[]): Phrasing | undefined {
  for (const sentence of sentences.toReversed()) {
    const question = questionsIn(sentence).at(-1);
    if (!question || question.wordCount > LONGEST_QUESTION) continue;
    if (!question.leansOnContext || sentence === sentences.at(-1))
      return sentence.lexicon.wording.closures.answer(question.text);
  }
  return undefined;
}

function reportParts(role: Role): Phrasing | undefined {
  const topics = listedTopicsOf(role);
  const parts = topics.length > 0 ? topics : [...new Set(productsOf(role).map(({ name }) => name))];
  // The parts must cover most of the role's orders, or the report would leave the rest of its work out.
  const isFair = topics.length > 0 || parts.length * 2 > plainOrdersOf(role).flatMap(ordersIn).length;
  return parts.length > 0 && parts.length <= MOST_PARTS && isFair
    ? lexiconOf(role)?.wording.closures.report(parts)
    : undefined;
}

/** "Review the estimate." */
function judgeMaterial(sentence: Sentence): Phrasing | undefined {
  const { tokens, lexicon, passage } = sentence;
  const { judge } = lexicon.wording.closures;
  const [order] = ordersWith(sentence, lexicon.wording.judgingVerbs);
  if (!judge || !order || !lexicon.grammar.definites.hasAt(tokens, order.at + 1)) return undefined;
  const end = objectsAt(sentence, order.at + 1).at(-1)?.to ?? 0;
  const words = tokens.slice(order.at + 1, end);
  if (isVagueResult(words, lexicon) || lexicon.identity.isOccupation(headOf(words, lexicon)?.key ?? ""))
    return undefined;
  return judge(textOf(passage.text, rangeOf(words)).replace(/\s+/g, " "));
}
