// Whether an output still says a value, and where.
import { type Stretch, WORDS } from "#language";
import { type Excerpt, excerptOf, findRespaced, type Presence, regionOf, sentenceOf, valuesIn } from "../excerpt.ts";
import { type Region, textIn } from "../parts.ts";
import { isCapitalised } from "../values/tokens.ts";
import { quantityOf, type Value } from "../values/value.ts";
import { WordSet } from "../values/words.ts";
import { isDroppedMeasureName } from "./abbreviations.ts";
import { findSwap, presenceOfFigure } from "./figures.ts";
import { keepsGist } from "./gist.ts";
import { isNearDenial, isReversed } from "./negation.ts";
import { findOpposite, findSynonyms } from "./terms.ts";
import { isPassingWord } from "./unnumbered.ts";
import type { Wanted } from "./wanted.ts";
import { areSwapped, findAcronyms, findName, findWord, isFormOfAddress } from "./words.ts";

const MOST_FIGURES = 50;
const LONGEST_RESPACED = 40;

export function presenceOf(wanted: Wanted, regions: Region[]): Presence {
  if (wanted.answer !== undefined) return presenceOfAnswer(wanted, regions);
  let aliases: { stands: Stretch; place: Region }[] | undefined;
  const aliasesOf = ({ from, to }: Stretch): Region[] => {
    aliases ??= [...findSynonyms(wanted, regions), ...findAcronyms(wanted, regions)];
    return aliases.filter(({ stands }) => stands.from <= from && to <= stands.to).map(({ place }) => place);
  };
  const unlessRespaced = (absence: Presence): Presence => {
    const at = mayBeRespaced(wanted) ? findRespaced(wanted.text, regions) : undefined;
    return at ? { state: "present", at } : absence;
  };

  const excerpts: Excerpt[] = [];
  for (const figure of figuresToSeek(wanted, regions)) {
    const presence = presenceOfFigure(wanted, figure, regions);
    if (presence.state === "reversed") return presence;
    const [alias] = presence.state === "absent" ? aliasesOf(figure) : [];
    const at = presence.state === "absent" ? alias && excerptOf(alias) : presence.at;
    if (!at && isPassingWord(wanted, figure, regions)) continue;
    if (!at) return unlessRespaced(presence);
    excerpts.push(at);
  }

  const found = wanted.words.map((word) => {
    const forms = new WordSet([word.key]);
    const places = regions.flatMap((region) => findWord(wanted, word.key, region, forms));
    const from = wanted.tokens.indexOf(word);
    return places.length > 0 ? places : aliasesOf({ from, to: from + 1 });
  });
  const missing = wanted.words.filter(
    (word, index) => found[index]?.length === 0 && !isDroppedMeasureName(wanted, word, excerpts),
  );
  const firsts = found.flatMap((places) => places.slice(0, 1));
  excerpts.push(...firsts.map(excerptOf));
  const [first] = excerpts;
  const isIncomplete =
    missing.length > wanted.spare || missing.some((word) => word !== wanted.tokens[0] && isCapitalised(word));
  if (!first || (isIncomplete && !isFormOfAddress(wanted, firsts) && !keepsGist(wanted, found, missing)))
    return unlessRespaced({ state: "absent", remnant: first && sentenceOf(firsts[0] ?? regionOf(first)) });

  const isTurned = wanted.values.length === 0 && (isReversed(wanted, found) || areSwapped(wanted, found));
  const reversed = isTurned
    ? sentenceOf(regionOf(first))
    : (findOpposite(wanted, regions, excerpts) ?? findSwap(wanted, regions));
  return reversed ? { state: "reversed", at: reversed } : { state: "present", at: joined(first, excerpts, wanted) };
}

/** Of a long list of figures, those that are copied letter for letter need no search. */
function figuresToSeek({ values }: Wanted, regions: Region[]): Value[] {
  if (values.length <= MOST_FIGURES) return values;
  const copied = new Set(regions.flatMap(valuesIn).map(({ text }) => text));
  return values.filter(({ text }, index) => index === 0 || !copied.has(text)).slice(0, MOST_FIGURES);
}

/** A passport number is the same in any grouping. "10-15" is not "1015", and the sign or unit of an amount counts. */
function mayBeRespaced({ text, values }: Wanted): boolean {
  if (text.length > LONGEST_RESPACED) return false;
  const isAmount = (value: Value): boolean => {
    const { unit, isCount, amount = 0 } = quantityOf(value) ?? {};
    return unit !== undefined || !!isCount || amount < 0;
  };
  return values.length === 0 || (!values.some(isAmount) && !text.includes(",") && /\p{L}|(\d.*){5}/u.test(text));
}

/** The first excerpt, with those that stand close to it. */
function joined(first: Excerpt, excerpts: Excerpt[], { text }: Wanted): Excerpt {
  const near = excerpts.filter(
    ({ part, start }) => part === first.part && Math.abs(start - first.start) <= 2 * text.length,
  );
  return { ...first, start: Math.min(...near.map(({ start }) => start)), end: Math.max(...near.map(({ end }) => end)) };
}

/** A bare yes or no is found under its label, or by what a sentence says of its name. */
function presenceOfAnswer(wanted: Wanted, regions: Region[]): Presence {
  const verdicts = regions.flatMap((region): { says: boolean; place: Region }[] => {
    const { part, from, label } = region;
    const isLabelled = wanted.name.words.length === 0 || label?.words.some((word) => wanted.name.has(word));
    // An answer that takes two sentences may deny only in the second.
    if (isLabelled && textIn(region).trim() === wanted.text) return [{ says: wanted.answer === true, place: region }];
    const denies = WORDS.no.endAt(part.tokens, from) > 0 || WORDS.negationsBefore.endAt(part.tokens, from) > 0;
    if (
      isLabelled &&
      from < region.to &&
      (denies || wanted.name.words.length > 0 || WORDS.yes.endAt(part.tokens, from))
    ) {
      return [{ says: !isNearDenial(part, { from, to: from }) && !denies, place: { ...region, to: from + 1 } }];
    }
    return findName(wanted, region).map((place) => ({ says: !isNearDenial(part, place), place }));
  });
  const agreeing = verdicts.find(({ says }) => says === wanted.answer);
  if (agreeing) return { state: "present", at: excerptOf(agreeing.place) };
  return verdicts[0] ? { state: "reversed", at: sentenceOf(verdicts[0].place) } : { state: "absent" };
}
