import { t } from "@vscode/l10n";
import { firstPhrase, hasPhrase } from "../language/phrases.ts";
import { rangeOf } from "../language/tokens.ts";
import type { Rule } from "../lint/rule.ts";
import { isPolite, sentencesOf } from "../model/sentences.ts";
import { ordersWith } from "../prose/orders.ts";
import { type Sentence, sentencesWith } from "../prose/prose.ts";
import { unclosedRole } from "./missing-closure.ts";

export const missingDecision: Rule = {
  id: "missing-decision",
  severity: "warning",
  foreignSeverity: "off",
  docs: () => ({
    summary: t("The last role must choose, and is not told to commit to one answer."),
    why: t("Asked to discuss a choice, a model lays out both sides and leaves the choice to you."),
    fix: t("Adds an order to commit to one answer."),
  }),
  example: {
    flagged:
      "Role 1: Cost estimator\nPass on: price, duration.\n\nRole 2: Site manager\nDiscuss the estimate and advise whether to build.\n",
    clean: "Role 1: Cost estimator\nPass on: price, duration.\n\nRole 2: Site manager\nDecide whether to build.\n",
  },

  *check(chain) {
    const role = chain.roles.find(({ owes }) => owes === "closure");
    // A chain with no closing order at all is reported by `missing-closure`.
    if (!role || unclosedRole(chain)) return;
    const own = sentencesOf(role);
    const after = chain.shared
      .flatMap(({ sentences }) => sentences)
      .filter((sentence) => sentence.passage.locate(sentence).start >= role.span.end);
    for (const sentence of sentencesWith(own, ({ results }) => results.choices)) {
      const { tokens, lexicon, passage } = sentence;
      const [order] = ordersWith(sentence, lexicon.results.advisingVerbs);
      const choice = order && firstPhrase(tokens, lexicon.results.choices, order.at);
      if (!choice) continue;
      if (role.answer?.() || [...own, ...after].some(commits)) return;
      const text = lexicon.wording.decision(isPolite(chain, own));
      yield {
        span: passage.locate(rangeOf(tokens, choice)),
        message: t(
          '"{0}" is asked to talk about a choice, not to make it. Tell it to commit to one answer.',
          role.name.text,
        ),
        fixes: [
          { title: t("Add an order to commit"), safety: "rewords", intents: [{ kind: "add-closure", role, text }] },
        ],
      };
      return;
    }
  },
};

function commits(sentence: Sentence): boolean {
  const { results } = sentence.lexicon;
  return hasPhrase(sentence.tokens, results.commitments) || ordersWith(sentence, results.decidingVerbs).length > 0;
}
