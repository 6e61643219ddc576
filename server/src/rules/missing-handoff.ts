import { t } from "@vscode/l10n";
import type { Rule } from "../lint/rule.ts";
import type { Chain, Fix, Role } from "../model/chain.ts";
import { lexiconOf } from "../model/sentences.ts";
import { handoffIntents } from "./support/empty-pass.ts";
import { handoffText } from "./support/handoff-text.ts";
import { proposeFields } from "./support/propose-fields.ts";

export const missingHandoff: Rule = {
  id: "missing-handoff",
  severity: "warning",
  foreignSeverity: "info",
  docs: () => ({
    summary: t("A role whose result is needed never names the parts of that result."),
    why: t(
      "The next role then gets a story, and values drop out of it unnoticed. Named fields in any layout will do, and so will one clearly named artefact, such as the SQL query alone.",
    ),
    fix: t(
      "Adds a handoff, laid out like the file's others, that names what this role is told to make or find and what later roles take from it. Where the file does not say, there is no fix.",
    ),
  }),
  example: {
    flagged:
      "Role 1: Cost estimator\nEstimate the price and the duration.\nPass your findings on.\n\nRole 2: Site manager\nWrite the final quote.\n",
    clean:
      "Role 1: Cost estimator\nEstimate the price and the duration.\nPass on: price, duration.\n\nRole 2: Site manager\nWrite the final quote.\n",
  },

  *check(chain) {
    for (const role of chain.caller ? [chain.caller] : chain.roles) {
      // A role with no words yet is being typed, and one in another language cannot be judged.
      if (role.owes !== "handoff" || role.handoff || !lexiconOf(role)) continue;
      yield {
        span: role.header,
        message: chain.isNative
          ? t('"{0}" never names what it passes on. List the parts of its result.', role.name.text)
          : t('"{0}" never says what it returns. List the parts of its result.', role.name.text),
        fixes: () => fixesFor(chain, role),
      };
    }
  },
};

function fixesFor(chain: Chain, role: Role): Fix[] {
  const lexicon = lexiconOf(role);
  const products = proposeFields(chain, role);
  if (!lexicon || products.length === 0) return [];
  const { hints } = lexicon.wording;
  const fields = products.map(({ name, kind }) => ({
    name,
    hint: kind === "text" || kind === "topic" ? undefined : hints[kind === "answer" ? "text" : kind],
    isTopic: kind === "topic",
    reason: kind === "yesOrNo" ? hints.reason : undefined,
  }));
  const text = handoffText(chain, role, fields);
  return [
    {
      title: t("Add a handoff: {0}", fields.map(({ name }) => name).join(", ")),
      safety: "rewords",
      intents: handoffIntents(chain, role, text),
    },
  ];
}
