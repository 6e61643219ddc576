import { t } from "@vscode/l10n";
import { hasPhrase } from "../language/phrases.ts";
import type { Rule } from "../lint/rule.ts";
import type { Chain, Fix, Intent, Role } from "../model/chain.ts";
import { lexiconOf, sentencesOf } from "../model/sentences.ts";
import { ordersIn } from "../prose/orders.ts";
import type { Sentence } from "../prose/prose.ts";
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
      intents: [...(chain.isNative ? withoutEmptyPass(role) : []), { kind: "add-handoff", role, text }],
    },
  ];
}

/** Drops a last line that says no more than the block will: "Pass your findings to the next role." */
function withoutEmptyPass(role: Role): Intent[] {
  const sentence = sentencesOf(role).at(-1);
  const lines = role.prose.at(-1)?.lines ?? [];
  const above = lines.slice(0, -1).findLast(({ kind }) => kind !== "blank");
  if (!sentence || !above || sentence.line !== lines.at(-1) || sentence.line.kind !== "text") return [];
  const { passage, line } = sentence;
  const isWholeLine = sentence.start === line.content.start && sentence.end === line.content.end;
  if (!isWholeLine || !onlyPasses(sentence)) return [];
  return [{ kind: "replace", passage, range: { start: above.end, end: line.content.end }, text: "" }];
}

function onlyPasses(sentence: Sentence): boolean {
  const { tokens, lexicon } = sentence;
  const { results, grammar } = lexicon;
  const isPass = ordersIn(sentence).length === 1 && hasPhrase(tokens, results.recipients);
  const known = [
    results.recipients,
    results.vagueResults,
    results.passingVerbs,
    results.movingOn,
    grammar.functionWords,
  ];
  // Any word of substance would be lost with the line.
  for (let at = 0; isPass && at < tokens.length; ) {
    const lemma = ordersIn(sentence).find((order) => order.at === at)?.lemma;
    const end = Math.max(...known.map((words) => words.endAt(tokens, at, lemma)));
    if (end === 0 && tokens[at]?.kind !== "mark") return false;
    at = end || at + 1;
  }
  return isPass;
}
