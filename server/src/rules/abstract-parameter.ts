import { t } from "@vscode/l10n";
import { capitalise } from "../language/capitals.ts";
import { isCapitalAt } from "../language/letters.ts";
import { nameKey } from "../language/names.ts";
import { hasPhrase, literalPhrases } from "../language/phrases.ts";
import { lastAtOrBefore } from "../language/positions.ts";
import { lazily } from "../language/remember.ts";
import { overlaps, type Range, type Span } from "../language/span.ts";
import { isWord, keyAt, rangeOf } from "../language/tokens.ts";
import type { Rule } from "../lint/rule.ts";
import type { Chain, Fix, Report } from "../model/chain.ts";
import { allSentences, judgedProse } from "../model/sentences.ts";
import { textOf } from "../prose/lines.ts";
import { ordersIn, ordersWith } from "../prose/orders.ts";
import { valuePlaceholdersIn } from "../prose/placeholders.ts";
import { indicesWith, mayBePasted, type Prose, type Sentence, sentencesWith } from "../prose/prose.ts";
import { definitionsIn, isDefined } from "../prose/vague/definitions.ts";
import { findVague, plainSigns, vagueOpenings } from "../prose/vague/find.ts";
import type { Vague } from "../prose/vague/vague.ts";
import { hasValueBeside, statesLength } from "../prose/vague/values.ts";
import { excerpt } from "./support/excerpt.ts";

export const abstractParameter: Rule = {
  id: "abstract-parameter",
  severity: "warning",
  foreignSeverity: "info",
  docs: () => ({
    summary: t("An amount, a time, a size or a threshold is left vague."),
    why: t(
      "Each role then guesses a value of its own, and a different one on each run. A word with its value beside it, a value that the role is asked to work out, and quoted text are not reported. In other tools' files only the plainest cases are.",
    ),
    fix: t(
      "Leaves a place for the value, which is reported until it is filled in, or turns the phrase into a declared input.",
    ),
  }),
  example: {
    flagged: "Role 1: Sales manager\nOffer the customer a reasonable discount.\n",
    clean: "Role 1: Sales manager\nOffer the customer a discount of 10%.\n",
  },

  *check(chain, { words }) {
    const [added, allowed] = [literalPhrases(words.vague), literalPhrases(words.allow)];
    const isStrict = chain.isNative && !chain.isProcedure;
    const signs = isStrict ? vagueOpenings : plainSigns;
    const portraits = chain.isNative ? chain.personas.flatMap(({ identity }) => identity.map(({ end }) => end)) : [];
    const identityEnds = new Set(portraits);
    const definitions = lazily(() => definitionsIn(allSentences(chain)));
    for (const prose of judgedProse(chain)) {
      yield* openPlaces(chain, prose);
      const isLengthStated = lazily(() => [prose, ...chain.shared].some(givesLength));
      for (const index of indicesWith(prose.sentences, (lexicon) => signs(lexicon).or(added))) {
        const sentence = prose.sentences[index] as Sentence;
        if (sentence.line.kind === "heading" || sentence.describes || isSoughtOrRemark(sentence)) continue;
        for (const vague of findVague(sentence, added)) {
          if (!isStrict && !vague.isPlain) continue;
          // Outside the roles a fragment is as likely to be pasted material.
          if (vague.usage.kind === "note" && vague.kind !== "time" && chain.shared.includes(prose)) continue;
          if (vague.usage.kind !== "order" && identityEnds.has(sentence.end)) continue;
          if (hasPhrase(sentence.tokens, allowed, vague.from, vague.to)) continue;
          if (hasValueBeside(sentence, vague, prose.sentences[index + 1])) continue;
          if (mayBePasted(sentence)) continue;
          if (vague.kind === "length" && isLengthStated()) continue;
          if (isDefined(sentence, vague, definitions())) continue;
          if (isOnScale(sentence, vague)) continue;
          const range = rangeOf(sentence.tokens, vague);
          const span = sentence.passage.locate(range);
          // "Safe limit" as the name of a field asks for the value.
          if (vague.kind === "quality" && !isSingleOrder(sentence) && namesField(chain, span)) continue;
          yield {
            span,
            message: t('"{0}" leaves the model to guess. Give a number, a date or a limit.', excerpt(sentence, range)),
            fixes: () => fixesFor(sentence, frameOf(sentence, vague), inputName(chain, sentence, vague)),
          };
        }
      }
    }
  },
};

/** What this rule's own fix leaves is no value yet. In a handoff the same words are a hint, and a declared input has its own. */
function* openPlaces(chain: Chain, prose: Prose): Iterable<Report> {
  for (const { sentence, range } of valuePlaceholdersIn(prose)) {
    const span = prose.passage.locate(range);
    const isHint = keyAt(sentence.tokens, sentence.tokens.findIndex(({ start }) => start === range.start) - 1) === ":";
    if ((isHint && isInResult(chain, span)) || chain.references.some(({ slot }) => slot?.start === span.start))
      continue;
    yield {
      span,
      message: t("{0} is still to be filled in. Give a number, a date or a limit.", textOf(prose.passage.text, range)),
      fixes: () => fixesFor(sentence, { range, before: "", after: "" }, inputName(chain, sentence)),
    };
  }
}

function isInResult({ roles }: Chain, span: Span): boolean {
  return roles.some((role) => overlaps((role.handoff ?? role.answer?.())?.span ?? { start: 0, end: 0 }, span));
}

/** An item under "Look for:" is a thing to find, and "NOTE: coming soon" orders nothing. */
function isSoughtOrRemark(sentence: Sentence): boolean {
  const { tokens, lexicon, leadIn } = sentence;
  const isRemark =
    lexicon.layout.asides.hasAt(tokens, 0) && keyAt(tokens, 1) === ":" && !hasPhrase(tokens, lexicon.vagueness.needs);
  const isSought = leadIn !== undefined && ordersWith(leadIn, leadIn.lexicon.results.spottingVerbs).length > 0;
  return (isRemark || isSought) && ordersIn(sentence).every(({ at }) => at === 0 && keyAt(tokens, 1) === ":");
}

/** "High / Medium / Low" is a set of answers to choose from. */
function isOnScale({ tokens }: Sentence, { from, to }: Vague): boolean {
  return [from - 1, to].some((at) => /^[/|]$/.test(keyAt(tokens, at)));
}

/** "Offer a reasonable discount" lists no fields, so the slow search for the role's fields can be skipped. */
function isSingleOrder(sentence: Sentence): boolean {
  const { tokens, lexicon } = sentence;
  const { hasDistinctVerbForms, determiners, listJoiners } = lexicon.grammar;
  const [order] = ordersIn(sentence);
  const isPlain =
    order?.at === 0 && order.form === "imperative" && (hasDistinctVerbForms || determiners.hasAt(tokens, 1));
  return isPlain && tokens.slice(0, -1).every(isWord) && !hasPhrase(tokens, listJoiners);
}

function namesField({ roles }: Chain, span: Span): boolean {
  const role = roles[lastAtOrBefore(roles, span.start, (each) => each.span.start)];
  return (role?.handoff ?? role?.answer?.())?.fields.some(({ name }) => overlaps(name.span, span)) ?? false;
}

function givesLength({ sentences }: Prose): boolean {
  return sentencesWith(sentences, ({ vagueness }) => vagueness.lengthUnits).some(statesLength);
}

/** Text to put in place of `range`, with the value between its two parts. */
interface Frame {
  range: Range;
  before: string;
  after: string;
}

function fixesFor({ passage, lexicon }: Sentence, { range, before, after }: Frame, name: string): Fix[] {
  const { value } = lexicon.wording.placeholders;
  const select = { start: before.length, end: before.length + value.length };
  return [
    {
      title: t("Type the value here"),
      safety: "manual",
      intents: [{ kind: "fill-in", passage, range, text: before + value + after, select }],
    },
    {
      title: t('Ask for it as the input "{0}"', name),
      safety: "manual",
      intents: [
        { kind: "replace", passage, range, text: before },
        { kind: "make-input", passage, range: { start: range.end, end: range.end }, name },
        { kind: "replace", passage, range: { start: range.end, end: range.end }, text: after },
      ],
    },
  ];
}

function frameOf(sentence: Sentence, vague: Vague): Frame {
  const { tokens, passage, lexicon } = sentence;
  const { wording, grammar, vagueness } = lexicon;
  const range = rangeOf(tokens, vague);
  const written = textOf(passage.text, range);
  const withCapital = (text: string): string => (isCapitalAt(written) ? capitalise(text) : text);
  if (vague.kind === "count" && vagueness.wholeCounts.endAt(tokens, vague.from) === vague.to) {
    return { range, before: "", after: "" };
  }
  // "Well before the meeting" counts from something else, and cannot become "by" a date.
  const isSpan = hasPhrase(tokens, wording.spanWords, vague.from, vague.to + 1);
  if (vague.kind === "time" && vague.to - vague.from > 1 && grammar.prepositions.hasAt(tokens, vague.to - 1)) {
    return { range: rangeOf(tokens, { from: vague.from, to: vague.to - 1 }), before: "", after: "" };
  }
  if (vague.kind === "time" && !isSpan && vague.usage.kind !== "fact" && !grammar.negations.hasAt(tokens, vague.from)) {
    return { range, before: withCapital(wording.links.by), after: "" };
  }
  // A noun that goes on, as in "a small share of the sprint", has no place for a value of its own.
  const goesOn = grammar.hasCases
    ? !grammar.verbOf(keyAt(tokens, vague.to)) && tokens[vague.to]?.kind === "word"
    : grammar.word.of.hasAt(tokens, vague.to);
  if (vague.kind !== "quality" || goesOn)
    return { range: { start: range.end, end: range.end }, before: " (", after: ")" };

  const adjective = tokens.findIndex(({ key }, at) => at >= vague.from && !vagueness.degrees.has(key));
  const noun = textOf(passage.text, rangeOf(tokens, { from: adjective + 1, to: vague.to }));
  const isBound = vague.usage.kind === "test" && vagueness.scales.hasAt(tokens, adjective);
  const link = wording.links[!isBound ? "exactly" : vagueness.lows.hasAt(tokens, adjective) ? "under" : "over"];
  const article = /^an?$/.test(keyAt(tokens, vague.from - 1)) ? wording.articleFor?.(noun) : undefined;
  if (!article) return { range, before: `${withCapital(noun)} ${link}`, after: "" };
  const whole = rangeOf(tokens, { from: vague.from - 1, to: vague.to });
  const opening = isCapitalAt(passage.text, whole.start) ? capitalise(article) : article;
  return { range: whole, before: `${opening} ${noun} ${link}`, after: "" };
}

function inputName(chain: Chain, { tokens, lexicon }: Sentence, vague?: Vague): string {
  const { inputNames, fieldName } = lexicon.wording;
  // A bound on "large orders" is a limit, and no order.
  const noun =
    vague?.noun === undefined || vague.usage.kind === "test" ? undefined : fieldName([keyAt(tokens, vague.noun)]);
  const usual = inputNames[vague?.kind === "count" || vague?.kind === "time" ? vague.kind : "amount"];
  const fields = chain.roles.flatMap(({ handoff }) => handoff?.fields ?? []);
  const taken = new Set([...chain.inputs, ...fields].map(({ name }) => nameKey(name.text)));
  const base = [noun, usual].find((each) => each && !taken.has(nameKey(each))) ?? usual;
  let name = base;
  for (let turn = 2; taken.has(nameKey(name)); turn++) name = `${base}_${turn}`;
  return name;
}
