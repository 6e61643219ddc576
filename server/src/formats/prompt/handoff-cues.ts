// Reads one sentence for what it says of the role's result.
import { headOf, isVagueResult } from "../../text/nouns.ts";
import { clauseEnd, type Order, ordersIn, verbEnd } from "../../text/orders.ts";
import { anyOf, firstPhrase, hasPhrase, skipPhrases } from "../../text/phrases.ts";
import type { Sentence } from "../../text/prose.ts";
import { isWord, keyAt } from "../../text/tokens.ts";
import { afterPerson, enumerationAt, type WrittenField } from "./inline-fields.ts";

export interface Cue {
  /** `passing` speaks of the result itself. The others may only be a step on the way to it. */
  kind: "passing" | "recording" | "making";
  /** The index after the words that give the cue. */
  end: number;
  /** Absent where no verb gives it: "Output:". */
  order?: Order;
  isTitle: boolean;
  /** A colon, or a word such as "columns", announces the parts. */
  isExplicit: boolean;
}

const ANNOUNCERS = new Set([":", "→", "="]);

export function cueOf(sentence: Sentence): Cue | undefined {
  const { tokens, lexicon } = sentence;
  const { results, grammar } = lexicon;
  const colon = tokens.findIndex(({ key }, index) => index > 0 && ANNOUNCERS.has(key));
  const head = colon < 0 ? tokens.length : colon;
  const isExplicit = colon >= 0 || partNounEnd(sentence, 0) > 0;
  const firstWord = Math.max(0, tokens.findIndex(isWord));
  const orders = ordersIn(sentence).filter(({ at, isNegated }) => !isNegated && at < head);
  const isTitle =
    sentence.line.kind === "heading" ||
    (head <= 5 && tokens.at(-1)?.key !== "." && orders.every(({ at }) => at === firstWord));
  if (results.otherLeadIns.endAt(tokens, firstWord) > 0) return undefined;

  for (const [kind, verbs] of [
    ["passing", results.passingVerbs],
    ["recording", results.recordingVerbs],
    ["making", results.makingVerbs],
  ] as const) {
    const order = orders.findLast((one) => verbEnd(sentence, one, verbs) > 0);
    if (order) {
      const isAddressed = hasPhrase(tokens, results.recipients, 0, head);
      return { kind: isAddressed ? "passing" : kind, end: verbEnd(sentence, order, verbs), order, isTitle, isExplicit };
    }
    if (kind !== "passing") continue;
    const opening = skipPhrases(tokens, anyOf(grammar.determiners, grammar.prepositions), firstWord);
    const leadIn = colon >= 0 || isTitle ? firstPhrase(tokens, results.leadIns, 0, head) : undefined;
    const end =
      leadIn && (orders.length === 0 || leadIn.to === head)
        ? leadIn.to
        : results.leadIns.endAt(tokens, opening) || results.leadIns.endAt(tokens, firstWord);
    if (end > 0 && (orders.length === 0 || leadIn)) return { kind, end, isTitle, isExplicit };
  }
  return cueWithoutVerb(sentence, orders.length > 0, colon);
}

/** "Notes for the next persona must have three sections", "The editor needs: …". */
function cueWithoutVerb(sentence: Sentence, hasOrder: boolean, colon: number): Cue | undefined {
  const { tokens, lexicon } = sentence;
  const { results, vagueness, flow } = lexicon;
  const head = colon < 0 ? tokens.length : colon;
  const parts = partNounEnd(sentence, 0);
  const isForNext =
    hasPhrase(tokens, results.recipients, 0, head) &&
    !hasPhrase(tokens, anyOf(flow.sources, flow.receivingVerbs), 0, head);
  const cue = { kind: "passing", isTitle: false, isExplicit: true } as const;
  if (hasOrder)
    return hasPhrase(tokens, anyOf(results.shapes, results.layouts), 0, head) &&
      (colon >= 0 || parts > 0) &&
      !ordersIn(sentence).some((order) => verbEnd(sentence, order, results.ponderingVerbs))
      ? { ...cue, kind: "recording", end: 0 }
      : undefined;
  if (
    parts > 0 &&
    parts <= head &&
    (isForNext || hasPhrase(tokens, results.containers, 0, parts) || results.layoutNouns.endAt(tokens, 0) > 0)
  )
    return { ...cue, end: 0 };

  const need = firstPhrase(tokens, anyOf(vagueness.needs, results.containers), 0, head);
  const person = skipPhrases(tokens, lexicon.grammar.articles, 0);
  const isOwed =
    need !== undefined &&
    (isForNext || (afterPerson(sentence, person) > person && results.wants.has(keyAt(tokens, need.from))));
  if (isOwed || (isForNext && colon >= 0))
    return {
      ...cue,
      end: Math.max(need?.to ?? 0, firstPhrase(tokens, results.recipients)?.to ?? 0),
      isExplicit: colon >= 0,
    };
  const duty = firstPhrase(tokens, results.duties, 0, head);
  return duty && { ...cue, kind: "recording", end: duty.to, isExplicit: colon >= 0 };
}

/** The index after "columns" in "with the columns A and B", but not after "line" in "line id, amount". */
function partNounEnd({ tokens, lexicon }: Sentence, from: number): number {
  const { results, grammar } = lexicon;
  for (let at = from; at < tokens.length; at++) {
    if (!results.partNouns.has(keyAt(tokens, at))) continue;
    let before = at - 1;
    while (grammar.determiners.has(keyAt(tokens, before)) || results.partQualifiers.has(keyAt(tokens, before)))
      before--;
    const lead = keyAt(tokens, before);
    const isCounted = tokens[before]?.kind === "number" || grammar.numberWords.has(lead);
    const isNamed = ["quote", "code"].includes(tokens[at + 1]?.kind ?? "") || ANNOUNCERS.has(keyAt(tokens, at + 1));
    const isLayout =
      results.layoutNouns.has(keyAt(tokens, at)) &&
      (before < 0 || grammar.prepositions.has(lead) || results.containers.has(lead) || results.shapes.has(lead));
    if (isCounted || isNamed || isLayout) return at + 1;
  }
  return 0;
}

/** The fields that the sentence itself enumerates. */
export function inlineFields(sentence: Sentence, cue: Cue): WrittenField[] {
  const { tokens, lexicon } = sentence;
  const { results } = lexicon;
  const after = (isMark: (key: string) => boolean, from: number): number =>
    tokens.findIndex(({ key }, index) => index >= from && isMark(key)) + 1;
  const colon = after((key) => ANNOUNCERS.has(key), Math.max(cue.end, 1));
  const comma = after((key) => key === ",", colon) || tokens.length;
  const parts = partNounEnd(sentence, cue.order?.at ?? 0);
  const container = firstPhrase(tokens, anyOf(results.containers, results.layouts), Math.max(colon, cue.end), comma);
  const isContained =
    container !== undefined &&
    (colon === 0 ||
      tokens
        .slice(colon, container.from)
        .some(({ key }) => anyOf(results.shapes, results.vagueResults, results.perItem).has(key)));

  const starts = [
    parts > 0 && parts <= comma ? after((key) => ANNOUNCERS.has(key) || key === "—" || key === "(", parts) || parts : 0,
    parts > 0 && parts <= comma ? parts : 0,
    colon > 0 && isContained ? container.to : 0,
    colon > 0
      ? after((key) => key === ":", colon) *
        Number(
          after((key) => key === ":", colon) < comma &&
            hasPhrase(tokens, anyOf(results.shapes, results.perItem), colon, comma),
        )
      : 0,
    colon,
    after((key) => key === "—", cue.end) * Number(cue.kind === "passing"),
    isContained ? container.to : 0,
    cue.kind === "making" ? 0 : objectStart(sentence, cue),
  ];
  for (const start of starts.filter((index) => index > 0)) {
    const { fields, items } = enumerationAt(sentence, start);
    const named = items.filter((item) => !isVagueResult(item, lexicon));
    const isAnnounced = cue.isExplicit && start >= Math.max(colon, parts);
    if (fields.length < 2 || (named.length === 0 && (!isAnnounced || fields.length < 3))) continue;
    if (isAnnounced && (cue.kind !== "making" || fields.length > 2 || parts > 0)) return fields;
    const isTerse = items.every((item) => item.length <= 5);
    if (isTerse && named.length * 2 >= items.length && (cue.kind !== "making" || fields.length > 2)) return fields;
  }
  return [];
}

/** Past "on to the next role" or «юристу», to what is passed. */
function objectStart(sentence: Sentence, cue: Cue): number {
  const { tokens, lexicon } = sentence;
  const { grammar, results } = lexicon;
  let at = cue.end;
  for (let last = -1; at !== last; ) {
    last = at;
    at = skipPhrases(tokens, anyOf(results.particles, results.recipients, results.exclusives), at);
    const noun = skipPhrases(tokens, grammar.articles, at);
    const person = afterPerson(sentence, noun);
    if (results.recipients.endAt(tokens, noun) > 0) at = noun;
    else if (
      person > noun &&
      (grammar.hasFreeWordOrder
        ? /[уюе]$/.test(keyAt(tokens, person - 1))
        : grammar.determiners.has(keyAt(tokens, person)))
    )
      at = person;
    else if (grammar.prepositions.has(keyAt(tokens, at)) && results.perItem.has(keyAt(tokens, at + 1))) at += 3;
  }
  return at;
}

/** "Output only the SQL query", "Write the cover letter": a result that is whole in itself. */
export function namesArtefact(sentence: Sentence, cue: Cue): boolean {
  const { tokens, lexicon } = sentence;
  const { results, vagueness } = lexicon;
  const colon = tokens.findIndex(
    ({ key }, index) => index >= cue.end && (ANNOUNCERS.has(key) || (key === "—" && !cue.order)),
  );
  const start = colon >= 0 && cue.kind === "passing" ? colon + 1 : objectStart(sentence, cue);
  const object = tokens.slice(start, clauseEnd(tokens, start));
  const head = headOf(object.slice(skipPhrases(object, results.exclusives, 0)), lexicon);
  // «Только перевод верни» has its object first.
  const noun =
    head ?? (lexicon.grammar.hasFreeWordOrder ? tokens.find(({ key }) => results.artefacts.has(key)) : undefined);
  if (!noun) return false;
  if (results.artefacts.has(noun.key))
    return (
      cue.kind === "passing" || cue.order === undefined || verbEnd(sentence, cue.order, results.authoringVerbs) > 0
    );
  if (cue.kind !== "passing") return false;
  const isSingledOut =
    hasPhrase(tokens, results.exclusives) &&
    !results.emptyResults.has(noun.key) &&
    !lexicon.grammar.functionWords.has(noun.key);
  return (
    isSingledOut ||
    noun.kind !== "word" ||
    (!isVagueResult(object, lexicon) && (vagueness.measures.has(noun.key) || colon >= 0))
  );
}
