import { t } from "@vscode/l10n";
import { rangeOf, type Stretch } from "../language/tokens.ts";
import type { Rule } from "../lint/rule.ts";
import type { Report } from "../model/chain.ts";
import { sentencesWith } from "../prose/prose.ts";
import { type StatedValue, statedValuesIn } from "../prose/stated-values.ts";
import { excerpt } from "./support/excerpt.ts";

export const conflictingValue: Rule = {
  id: "conflicting-value",
  severity: "warning",
  foreignSeverity: "off",
  docs: () => ({
    summary: t("The same named value differs between roles."),
    why: t(
      "Each role trusts its own figure, and the answer mixes the two. A value that is marked as another one, such as a revised budget, is not reported.",
    ),
    fix: t("Puts the earlier value in place of the later one."),
  }),
  example: {
    flagged:
      "Role 1: Buyer\nThe budget is $80,000.\nPass on: supplier, price.\n\nRole 2: Treasurer\nThe budget is $8,000. Approve or reject.\n",
    clean:
      "Role 1: Buyer\nThe budget is $80,000.\nPass on: supplier, price.\n\nRole 2: Treasurer\nThe budget is $80,000. Approve or reject.\n",
  },

  *check(chain) {
    const parts = [chain.shared, ...chain.roles.map(({ prose }) => prose)].map((proses) =>
      proses.flatMap(({ sentences }) =>
        sentencesWith(sentences, ({ flow }) => flow.settledValues).flatMap(statedValuesIn),
      ),
    );
    // A name that has several values within one role is a column, such as each supplier's price.
    const columns = new Set<string>();
    for (const part of parts) {
      const values = new Map<string, string>();
      for (const { key, value } of part) {
        if ((values.get(key) ?? value) !== value) columns.add(key);
        values.set(key, value);
      }
    }
    const first = new Map<string, StatedValue>();
    for (const stated of parts.flat().filter(({ key }) => !columns.has(key))) {
      const earlier = first.get(stated.key);
      if (!earlier) first.set(stated.key, stated);
      else if (earlier.value !== stated.value) yield conflict(earlier, stated);
    }
  },
};

function conflict(earlier: StatedValue, later: StatedValue): Report {
  const quote = ({ sentence }: StatedValue, stretch: Stretch): string =>
    excerpt(sentence, rangeOf(sentence.tokens, stretch));
  const { passage, tokens } = later.sentence;
  const range = rangeOf(tokens, later.written);
  const text = quote(earlier, earlier.written);
  return {
    span: passage.locate(range),
    message: t(
      '"{0}" is {1} here and {2} earlier. Give one value, or name the two differently.',
      quote(later, later.name),
      quote(later, later.written),
      text,
    ),
    // Only the author knows which of the two is right.
    fixes: [
      { title: t('Change to "{0}"', text), safety: "manual", intents: [{ kind: "replace", passage, range, text }] },
    ],
  };
}
