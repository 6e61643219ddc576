// Words that an output gives as somebody's must be in what the role received.
import type { Plan, PlanRole } from "#compiler";
import { hasPhrase, keyAt, lastAtOrBefore, nameKey, remember, WORDS } from "#language";
import { type Excerpt, excerptOf } from "../excerpt.ts";
import { isLabelled, isNotStated, type Part, type Region, says, sentencesOf, wholeOf, wordsIn } from "../parts.ts";
import { LONGEST_SHORT_VALUE } from "../presence/wanted.ts";
import { isInput, type Received } from "../received.ts";
import { scan } from "../values/read.ts";
import { restates } from "../values/same.ts";
import type { Value } from "../values/value.ts";
import type { Comparison, Fault } from "./fault.ts";
import { wordsSeen } from "./items.ts";

/** The role's fields that are kept, when it reads a long input that nothing else could check them against. */
export function fieldsToQuote(plan: Plan, role: PlanRole, inputs: Record<string, string>): string[] {
  const reads = (name: string): boolean =>
    [...role.section, ...plan.shared].some(
      (part) => typeof part === "object" && "input" in part && part.input === name,
    );
  const readsLongInput = role.receives.inputs.some(
    (name) => (inputs[name]?.length ?? 0) > LONGEST_SHORT_VALUE && reads(name),
  );
  if (!readsLongInput) return [];
  const kept = [...plan.keep, ...plan.roles.flatMap(({ keep }) => keep)];
  return role.handoff
    .filter(
      ({ name, type }) =>
        type !== "choice" && kept.some((value) => "role" in value && value.role === role.name && value.field === name),
    )
    .map(({ name }) => name);
}

/** In marks, in a block quote, or between the dashes of direct speech. */
const QUOTATION =
  /"([^"\n]{12,1500})"|“([^“”\n]{12,1500})”|«((?:[^«»\n]|«[^«»\n]{1,80}»){12,1500})»|„([^„“\n]{12,1500})“|^[—–] ([^\n]{12,1500}?[,!?]) [—–] /gm;
const FEWEST_WORDS = 4;
const MOST_QUOTATIONS = 100;
/** How many tokens from a quotation its speaker is named. */
const REACH = 7;

const wordsOf = remember((part: Part) => nameKey(part.text).split(" "));

/** `exact` allows for omissions, other punctuation and an editor's brackets. `altered` has most of the words. */
function findQuotation(quotation: string, { all }: Received): { fit: "exact" | "altered"; from: Part } | undefined {
  const pieces = quotation
    .split(/…|\.{3}|\[[^\]]*\]|(?<=[.!?]) /)
    .map(nameKey)
    .filter(Boolean);
  const fits = pieces.map((piece) => {
    const words = piece.split(" ");
    return all
      .map((from) => ({ from, size: words.length, missed: fewestMissed(words, wordsOf(from)) }))
      .reduce((a, b) => (b.missed < a.missed ? b : a));
  });
  const [missed, size] = [fits.reduce((sum, fit) => sum + fit.missed, 0), fits.reduce((sum, fit) => sum + fit.size, 0)];
  return fits[0] && missed <= 0.3 * size ? { fit: missed === 0 ? "exact" : "altered", from: fits[0].from } : undefined;
}

const LONGEST_OMISSION = 8;

/** How many of the words are not in the source in their order. To skip a negation counts as one. */
function fewestMissed(words: string[], source: string[]): number {
  let fewest = words.length;
  for (let start = 0; start < source.length && fewest > 0; start++) {
    const first = words.indexOf(source[start] as string);
    if (first < 0 || first > 2) continue;
    let missed = first;
    for (let at = start + 1, index = first + 1; index < words.length && missed < fewest; index++) {
      const ahead = source.slice(at, at + LONGEST_OMISSION);
      const gap = ahead.indexOf(words[index] as string);
      if (gap < 0 || ahead.slice(0, gap).some((word) => WORDS.negationsBefore.has(word))) missed++;
      at += gap + 1;
    }
    fewest = Math.min(fewest, missed);
  }
  return fewest;
}

export function compareQuotations({ parts, received, task }: Comparison): Fault[] {
  if (task.rewords) return [];
  // A clause in quotation marks may be one that the role drafts or knows by heart.
  const isToldToQuote = hasPhrase(received.task.tokens, WORDS.quoting);
  return parts
    .flatMap((part) => [...part.text.matchAll(QUOTATION)].map((match) => ({ part, match })))
    .slice(0, MOST_QUOTATIONS)
    .flatMap(({ part, match }): Fault[] => {
      const text = match.findLast(Boolean) ?? "";
      const start = match.index + match[0].indexOf(text);
      const at = { part, start, end: start + text.length };
      if (
        text.split(/\s+/).length < FEWEST_WORDS ||
        !(isAttributed(at) || (isToldToQuote && isCited(at))) ||
        isInOtherScript(text, received)
      )
        return [];
      const found = findQuotation(text, received);
      if (found?.fit === "exact") return [];
      return [{ kind: found ? "changed" : "invented", subject: "quotation", holds: !found, from: found?.from, at }];
    });
}

/** `Clause 8.4: "…"` */
function isCited({ part: { tokens }, start }: Excerpt): boolean {
  const mark = lastAtOrBefore(tokens, start - 1, (token) => token.start);
  return keyAt(tokens, mark - 1) === ":" && hasPhrase(tokens, WORDS.citations, mark - 5, mark);
}

/** A title, a slogan or a line to say to a client is nobody's words. */
function isAttributed({ part, start, end }: Excerpt): boolean {
  const { tokens, text } = part;
  const [from, to] = [start - 1, end].map((offset) => lastAtOrBefore(tokens, offset, (token) => token.start)) as [
    number,
    number,
  ];
  const lineStart = Math.max(
    from - REACH,
    tokens.findLastIndex(({ key }, at) => at < from - 2 && at >= from - REACH && key === "\n"),
  );
  const isSigned =
    /^.?[\s*_>]*[—–-][\s*_]*\p{Lu}\p{Ll}+[^.!?\n]{0,60}\.?[*_]*$/mu.exec(text.slice(end, end + 90))?.index === 0;
  const isSpoken = hasPhrase(tokens, WORDS.speech, lineStart, from) || hasPhrase(tokens, WORDS.speech, to, to + REACH);
  // A comma, a dash and a verb follow direct speech in Russian, whatever the verb is.
  const isReported = /^.,\s[—–]\s\p{Ll}+\s\p{L}/u.test(text.slice(end, end + 40));
  return isSigned || isSpoken || isReported || isLabelled(part, WORDS.quoteNames);
}

/** A translation cannot be looked for. */
function isInOtherScript(text: string, { parts }: Received): boolean {
  const isLatin = (sample: string): boolean =>
    (sample.match(/[a-z]/gi)?.length ?? 0) > (sample.match(/\p{L}/gu)?.length ?? 0) / 2;
  const inputs = parts.filter(isInput);
  return inputs.length > 0 && inputs.every((part) => isLatin(part.text.slice(0, 2000)) !== isLatin(text));
}

/** The fault in the words that a role gives as the source of a value, if there is one. */
export function auditQuotation(
  quote: string,
  at: Excerpt,
  values: Value[],
  { received, entryOf }: Comparison,
): Fault | undefined {
  const origins = values.map((value) => entryOf(value).origin);
  // What the role worked out or chose has no words to quote.
  const copied = values.filter((_, index) => ["received", "minor", "unknown"].includes(origins[index] as string));
  if (values.length > 0 && copied.length === 0) return undefined;
  if (!nameKey(quote)) return { kind: "invented", holds: true, at, quotation: "missing" };
  const found = findQuotation(quote, received);
  if (found?.fit !== "exact") return { kind: "invented", holds: true, at, quotation: "not-in-input" };
  const figures = scan(quote).values;
  const isSupported =
    copied.length === 0 ||
    figures.length === 0 ||
    copied.some((value) => figures.some((figure) => restates(figure, value)));
  const [only, another] = figures;
  return isSupported
    ? undefined
    : {
        kind: "changed",
        holds: true,
        at,
        from: found.from,
        expected: another ? quote : only?.text,
        isLoose: !!another,
      };
}

/** A kept field that is taken from a long input must come with the words that give it. */
export function compareQuotedFields(comparison: Comparison): Fault[] {
  const { quoted = [], output } = comparison.turn;
  return comparison.parts.flatMap((part) => {
    const { field = "", record = 0 } = part.place;
    if (!part.label || !quoted.includes(field) || isNotStated(wholeOf(part))) return [];
    const fault = auditQuotation(
      output.records[record]?.[field]?.quote ?? "",
      excerptOf(wholeOf(part)),
      part.values,
      comparison,
    );
    return fault ? [{ ...fault, isFirm: true }] : [];
  });
}

/** "I tried it myself last summer", where no source tells of that. Only wording shows it, so it is a warning. */
export function findExperiences({ parts, received, task }: Comparison): Fault[] {
  const isMemory = (sentence: Region): boolean =>
    says(sentence, WORDS.experiences) || (says(sentence, WORDS.recollections) && says(sentence, WORDS.firstPerson));
  // A memory of its own time is new even when it is told in the words of the subject.
  const isUntold = (sentence: Region): boolean =>
    says(sentence, WORDS.recollections) && !received.all.some((part) => says(wholeOf(part), WORDS.recollections));
  const told = task.rewords ? [] : parts.flatMap(sentencesOf).filter(isMemory);
  return told
    .filter((sentence) => {
      const words = wordsIn(sentence);
      return (
        words.length > 2 &&
        words.filter(({ key }) => wordsSeen(received).has(key)).length < (isUntold(sentence) ? 0.7 : 0.4) * words.length
      );
    })
    .map((sentence) => ({ kind: "invented", subject: "experience", holds: false, at: excerptOf(sentence) }));
}
