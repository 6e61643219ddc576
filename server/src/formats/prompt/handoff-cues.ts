// Reads one sentence for what it says of the role's result.

import { anyOf, firstPhrase, hasPhrase, type Phrases, skipPhrases } from "../../language/phrases.ts";
import { isWord, keyAt, type Stretch } from "../../language/tokens.ts";
import { type Order, ordersIn, verbEnd } from "../../prose/orders.ts";
import type { Sentence } from "../../prose/prose.ts";
import { afterPerson } from "./enumeration.ts";

export interface Cue {
  /** `passing` speaks of the result itself. The others may only be a step on the way to it, and `hinted` has no verb that we know. */
  kind: "passing" | "recording" | "making" | "hinted";
  /** The index after the words that give the cue. */
  end: number;
  /** Absent where no verb gives it: "Output:". */
  order?: Order;
  isTitle: boolean;
  /** A colon, or a word such as "columns", announces the parts. */
  isExplicit: boolean;
}

export const ANNOUNCERS = new Set([":", "→", "="]);

export function cueOf(sentence: Sentence): Cue | undefined {
  const { tokens, lexicon } = sentence;
  const { results, grammar } = lexicon;
  const colon = tokens.findIndex(({ key }, index) => index > 0 && ANNOUNCERS.has(key));
  // "Feed" and "Report date" in a list are fields.
  if (colon < 0 && sentence.line.kind === "item" && tokens.length <= 2 && sentence.leadIn) return undefined;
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
    // "Give weight to" only starts like "give".
    const order = orders.findLast(
      (one) => verbEnd(sentence, one, verbs) > verbEnd(sentence, one, results.ponderingVerbs),
    );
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
  return cueWithoutVerb(sentence, orders, colon) ?? hintedCue(sentence, orders, colon);
}

/** "Notes for the next persona must have three sections", "The editor needs: …". */
function cueWithoutVerb(sentence: Sentence, orders: Order[], colon: number): Cue | undefined {
  const { tokens, lexicon } = sentence;
  const { results, vagueness, flow } = lexicon;
  const head = colon < 0 ? tokens.length : colon;
  const inHead = (list: Phrases): Stretch | undefined => firstPhrase(tokens, list, 0, head);
  const parts = partNounEnd(sentence, 0);
  const cue = { kind: "passing", isTitle: false, isExplicit: colon >= 0 || parts > 0 } as const;
  const duty = inHead(results.duties);
  if (orders.some((order) => verbEnd(sentence, order, results.ponderingVerbs))) return undefined;
  if (orders.some(({ at }) => !duty || at < duty.from || at >= duty.to)) {
    const isLaidOut = inHead(results.shapes) ?? inHead(results.layouts) ?? inHead(results.layoutNouns);
    return isLaidOut && cue.isExplicit ? { ...cue, kind: "recording", end: 0 } : undefined;
  }

  const isIncoming = inHead(flow.receivingVerbs) !== undefined || isFromSomebody(sentence, head);
  const flowing = inHead(results.flowVerbs);
  if (flowing && !isIncoming)
    return { ...cue, kind: isOutgoing(sentence, flowing) ? "passing" : "recording", end: flowing.to };
  // "Step 3:" opens a step, and "For step 3:" a handoff.
  const recipient =
    isIncoming || results.recipients.endAt(tokens, 0) === colon ? undefined : inHead(results.recipients);
  const isLayout =
    recipient ||
    hasPhrase(tokens, results.containers, 0, parts) ||
    inHead(results.layouts)?.to === parts ||
    results.layoutNouns.endAt(tokens, 0) > 0;
  if (parts > 0 && parts <= head && isLayout) return { ...cue, end: 0 };

  const want = inHead(results.wants);
  const isAwaited = want && (hasPerson(sentence, want.from) || hasPhrase(tokens, results.perItem, 0, want.from));
  const need = isAwaited
    ? want
    : recipient && firstPhrase(tokens, vagueness.needs.or(results.containers), recipient.to, head);
  if (need || (recipient && recipient.from <= 4 && colon >= 0))
    return { ...cue, end: Math.max(need?.to ?? 0, recipient?.to ?? 0) };
  return duty && { ...cue, kind: "recording", end: duty.to };
}

/** "from Role 1", but not "from you". */
function isFromSomebody({ tokens, lexicon }: Sentence, head: number): boolean {
  const { flow, grammar, identity } = lexicon;
  const source = firstPhrase(tokens, flow.sources, 1, head);
  const next = source && keyAt(tokens, source.to);
  return (
    next !== undefined &&
    ![identity.addressees, grammar.familiarAddress, grammar.politeAddress].some((you) => you.has(next))
  );
}

/** "Hands over:" and «Редактору уходят…» are the role's own doing. In "the API returns…" it is somebody else's. */
function isOutgoing(sentence: Sentence, verb: Stretch): boolean {
  const { tokens, lexicon } = sentence;
  return (
    verb.from === 0 ||
    hasPhrase(tokens, lexicon.results.recipients) ||
    (lexicon.grammar.hasCases && hasPerson(sentence, verb.from))
  );
}

/** Whether somebody at work is named before `to`. */
function hasPerson(sentence: Sentence, to: number): boolean {
  const { tokens, lexicon } = sentence;
  const isOutsider = hasPhrase(tokens, lexicon.identity.outsiders, 0, to);
  return !isOutsider && tokens.slice(0, to).some((_, at) => afterPerson(sentence, at) > at);
}

/** A sentence that may list a result's parts, to judge by its other words: "Tag each ticket with its id, …". */
function hintedCue(sentence: Sentence, orders: Order[], colon: number): Cue | undefined {
  const { tokens, lexicon } = sentence;
  const { results } = lexicon;
  const head = colon < 0 ? tokens.length : colon;
  const signs = [results.eachItem, results.layoutNouns, results.resultNouns];
  const isHinted =
    partNounEnd(sentence, 0) > 0 || signs.some((words) => hasPhrase(tokens, words, 0, Math.min(head, 8)));
  if (!isHinted || !mayAnnounceResult(sentence, head)) return undefined;
  const order = orders.at(-1);
  return { kind: "hinted", end: order ? order.at + 1 : 0, order, isTitle: false, isExplicit: colon >= 0 };
}

/** False when the words before `head` lead to something else: things to check, to leave out or to start from. */
export function mayAnnounceResult(sentence: Sentence, head: number): boolean {
  const { tokens, lexicon } = sentence;
  const { results, vagueness, flow } = lexicon;
  const orders = ordersIn(sentence).filter(({ at }) => at < head);
  const last = orders.at(-1);
  const otherWork = [
    results.ponderingVerbs,
    results.neutralVerbs,
    vagueness.filteringVerbs,
    vagueness.mindingVerbs,
    flow.receivingVerbs,
  ];
  return (
    !otherWork.some((verbs) => last && verbEnd(sentence, last, verbs) > 0) &&
    !orders.some(({ isNegated }) => isNegated) &&
    !hasPhrase(tokens, results.otherLeadIns, 0, head) &&
    !hasPhrase(tokens, flow.receivingVerbs, 0, Math.min(head, 3))
  );
}

/** The index after "columns" in "with the columns A and B", but not after "line" in "line id, amount". */
export function partNounEnd({ tokens, lexicon }: Sentence, from: number): number {
  const { results, grammar } = lexicon;
  for (let at = from; at < tokens.length; at++) {
    if (!results.partNouns.hasAt(tokens, at)) continue;
    let before = at - 1;
    while (grammar.determiners.hasAt(tokens, before) || results.partQualifiers.hasAt(tokens, before)) before--;
    const lead = keyAt(tokens, before);
    const isCounted = tokens[before]?.kind === "number" || grammar.numberWords.has(lead);
    const isNamed = ["quote", "code"].includes(tokens[at + 1]?.kind ?? "") || ANNOUNCERS.has(keyAt(tokens, at + 1));
    const isLayout =
      results.layoutNouns.hasAt(tokens, at) &&
      (before < 0 ||
        grammar.prepositions.has(lead) ||
        results.containers.has(lead) ||
        results.shapes.has(lead) ||
        results.passingVerbs.has(lead));
    if (isCounted || isNamed || isLayout) return at + 1;
  }
  return 0;
}
