import { t } from "@vscode/l10n";
import { hasPhrase, literalPhrases } from "../language/phrases.ts";
import { rangeOf } from "../language/tokens.ts";
import type { Rule } from "../lint/rule.ts";
import type { Chain, Fix } from "../model/chain.ts";
import { isPolite, judgedProse } from "../model/sentences.ts";
import { findHedges, hedgeOpenings } from "../prose/hedges/find.ts";
import type { Hedge } from "../prose/hedges/hedge.ts";
import { plainOrder } from "../prose/hedges/plain-order.ts";
import { indicesWith, type Sentence } from "../prose/prose.ts";
import { excerpt } from "./support/excerpt.ts";

export const hedging: Rule = {
  id: "hedging",
  severity: "warning",
  foreignSeverity: "info",
  docs: () => ({
    summary: t("An instruction is softened until it sounds optional."),
    why: t(
      "A model may skip an optional step or answer without committing, and the next role then lacks its result. A hedge that is quoted or forbidden, a fact about the world, a permission and a real condition are not reported.",
    ),
    fix: t("Rewrites the instruction as a plain order. Where no grammatical rewrite is known, none is offered."),
  }),
  example: {
    flagged: "Role 1: Bookkeeper\nYou might want to check the totals.\n",
    clean: "Role 1: Bookkeeper\nCheck the totals.\n",
  },

  *check(chain, { words }) {
    const [added, allowed] = [literalPhrases(words.hedges), literalPhrases(words.allow)];
    const sentences = judgedProse(chain).flatMap((prose) => prose.sentences);
    for (const index of indicesWith(sentences, (lexicon) => hedgeOpenings(lexicon).or(added))) {
      const sentence = sentences[index] as Sentence;
      for (const hedge of findHedges(sentence, added, sentences[index + 1])) {
        if (hasPhrase(sentence.tokens, allowed, hedge.from, hedge.to)) continue;
        const range = rangeOf(sentence.tokens, hedge);
        yield {
          span: sentence.passage.locate(range),
          message: t(
            '"{0}" makes this step optional. Give a plain order, or state the condition.',
            excerpt(sentence, range),
          ),
          fixes: () => fixesFor(chain, sentence, hedge),
        };
      }
    }
  },
};

function fixesFor(chain: Chain, sentence: Sentence, hedge: Hedge): Fix[] {
  const rewrite = plainOrder(sentence, hedge, isPolite(chain, [sentence]));
  if (!rewrite) return [];
  return [
    {
      title: t("Make it a plain order"),
      safety: "rewords",
      intents: rewrite.map((change) => ({ kind: "replace", passage: sentence.passage, ...change })),
    },
  ];
}
