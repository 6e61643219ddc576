import { t } from "@vscode/l10n";
import { hasPhrase } from "../language/phrases.ts";
import { remember } from "../language/remember.ts";
import { tokenize } from "../language/tokens.ts";
import type { Rule } from "../lint/rule.ts";
import type { Chain, Role } from "../model/chain.ts";
import { lexiconOf, sentencesOf } from "../model/sentences.ts";
import { ordersIn, ordersWith, verbEnd } from "../prose/orders.ts";
import { mayBePasted, type Sentence } from "../prose/prose.ts";
import { closureFixes } from "./support/closure-fix.ts";
import { outcomesOf } from "./support/delivery.ts";

export const missingClosure: Rule = {
  id: "missing-closure",
  severity: "warning",
  foreignSeverity: "info",
  docs: () => ({
    summary: t("The last role is only told to analyse, and never to deliver."),
    why: t(
      "The chain then ends in more thoughts, and whoever ran it has nothing to act on. An order to deliver a final text or a verdict, or to close the task, will do, in the role or in the shared text after it.",
    ),
    fix: t(
      "Adds an order to deliver the text, the answer or the verdict that this role is told to think about. Where it names none, there is no fix.",
    ),
  }),
  example: {
    flagged: "Role 1: Cost estimator\nPass on: price, duration.\n\nRole 2: Site manager\nReview the estimate.\n",
    clean:
      "Role 1: Cost estimator\nPass on: price, duration.\n\nRole 2: Site manager\nReview the estimate and write the final quote.\n",
  },

  *check(chain) {
    const role = unclosedRole(chain);
    if (!role) return;
    yield {
      span: role.header,
      message: t('"{0}" ends the chain and is only told to think. Tell it to deliver the result.', role.name.text),
      fixes: () => closureFixes(chain, role),
    };
  },
};

/** The last role of a chain, if it is never told to deliver. */
export const unclosedRole = remember((chain: Chain): Role | undefined => {
  const role = chain.roles.find(({ owes }) => owes === "closure");
  if (!role || role.handoff || !(onlyPonders(sentencesOf(role)) || isTitledReview(role)) || role.answer?.())
    return undefined;
  const isClosed = chain.shared.some(({ sentences }) => sentences.some((sentence) => closesChain(sentence, role)));
  return isClosed ? undefined : role;
});

/** A step called "Review" that only lists its topics. */
function isTitledReview(role: Role): boolean {
  const title = tokenize(role.step?.replace(/^.*:/, "") ?? "");
  const isListOnly = sentencesOf(role).every(
    (sentence) => outcomesOf(sentence).length === 0 && !promisesResult(sentence),
  );
  return isListOnly && !role.actor?.definition && (lexiconOf(role)?.results.ponderingVerbs.hasAt(title, 0) ?? false);
}

function onlyPonders(sentences: Sentence[]): boolean {
  // The order to deliver mostly comes last.
  if (sentences.findLast((sentence) => outcomesOf(sentence).includes("delivers"))) return false;
  const outcomes = sentences.flatMap(outcomesOf).filter((outcome) => outcome !== "neutral");
  const pondering = outcomes.filter((outcome) => outcome === "ponders").length;
  // An unknown verb may deliver a result, so we report only with two verbs of thinking for each other verb.
  return pondering > 0 && pondering >= (outcomes.length - pondering) * 2 && !sentences.some(promisesResult);
}

/** "Your verdict is final", "Output: the approved text". In "review the final draft" the word closes nothing. */
function promisesResult(sentence: Sentence): boolean {
  const { tokens, lexicon } = sentence;
  const isLabelled = lexicon.results.leadIns.endAt(tokens, 0) > 0 && tokens.slice(1, 4).some(({ key }) => key === ":");
  return outcomesOf(sentence).length === 0 && (isLabelled || hasPhrase(tokens, lexicon.results.finality));
}

/** An order after the roles may close the chain. One before them must say that it is for the end. */
function closesChain(sentence: Sentence, last: Role): boolean {
  const { tokens, lexicon, passage } = sentence;
  const { results } = lexicon;
  const isDelivered = outcomesOf(sentence).includes("delivers");
  if (passage.locate(sentence).start < last.span.end) return isDelivered && hasPhrase(tokens, results.atTheEnd);
  const isGathered = ordersWith(sentence, lexicon.delegation.gatheringVerbs).length > 0;
  const isSaved =
    isDelivered &&
    ordersWith(sentence, results.authoringVerbs).length > 0 &&
    tokens.some(({ kind }) => kind === "code");
  if (isGathered || isSaved || promisesResult(sentence) || hasPhrase(tokens, results.atTheEnd.or(results.endings)))
    return true;
  if (hasPhrase(tokens, lexicon.layout.everyRole.or(lexicon.grammar.conditionals)) || mayBePasted(sentence))
    return false;
  const [order] = ordersIn(sentence);
  const isClosing =
    order !== undefined && verbEnd(sentence, order, results.decidingVerbs.or(results.finishingVerbs)) > 0;
  // "The editor writes the letter" is an order too, in a section about the end.
  const isWritten = tokens.some(({ key }) =>
    results.authoringVerbs.or(results.speakingVerbs).has(lexicon.grammar.presentOf(key)),
  );
  return (
    (isDelivered && isClosing) ||
    ((isDelivered || isWritten) && hasPhrase(tokens, results.finality.or(results.artefacts)))
  );
}
