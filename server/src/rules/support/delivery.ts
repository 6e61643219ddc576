// Whether an order leaves a finished result in hand.

import { hasPhrase, type Phrases, skipPhrases } from "../../language/phrases.ts";
import { headOf, objectAt } from "../../prose/nouns.ts";
import { type Order, ordersIn, verbEnd } from "../../prose/orders.ts";
import type { Sentence } from "../../prose/prose.ts";
import { isValueAt } from "../../prose/vague/values.ts";

/** `neutral` only says how to work. `other` is a verb that we do not know. */
export type OrderEffect = "delivers" | "ponders" | "neutral" | "other";

export function outcomesOf(sentence: Sentence): OrderEffect[] {
  return ordersIn(sentence)
    .filter(({ isNegated }) => !isNegated)
    .map((order) => {
      const outcome = outcomeOf(sentence, order);
      // "You run the payments team" says who the role is.
      return outcome === "other" && order.form === "present" ? "neutral" : outcome;
    });
}

function outcomeOf(sentence: Sentence, order: Order): OrderEffect {
  const { tokens, lexicon } = sentence;
  const { results } = lexicon;
  const endOf = (...lists: Phrases[]): number => Math.max(...lists.map((verbs) => verbEnd(sentence, order, verbs)));
  const settling = endOf(results.decidingVerbs, results.finishingVerbs);
  const giving = endOf(results.passingVerbs, results.recordingVerbs, results.makingVerbs, results.advisingVerbs);
  const pondering = endOf(results.ponderingVerbs);
  // The longer phrase wins: "make sure" ponders, and "make the call" decides.
  if (pondering > 0 && pondering >= Math.max(settling, giving)) {
    const isScored =
      hasPhrase(tokens, results.scoreRequests, pondering) && tokens.some((_, at) => isValueAt(sentence, at));
    return isScored ? "delivers" : "ponders";
  }
  if (settling > 0) return "delivers";
  if (giving === 0) return endOf(results.neutralVerbs) > 0 ? "neutral" : "other";

  const start = skipPhrases(tokens, results.particles, giving);
  // "Write in British English" says how, and not what.
  const isManner = results.manners.endAt(tokens, giving) > 0 || results.mannerWords.hasAt(tokens, giving);
  const rest = objectAt(sentence, skipPhrases(tokens, results.manners, giving));
  if (isManner && (rest.length === 0 || verbEnd(sentence, order, results.speakingVerbs) > 0)) return "neutral";
  return results.musings.has(headOf(objectAt(sentence, start), lexicon)?.key) ? "ponders" : "delivers";
}
