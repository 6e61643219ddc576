import { FIGURES, FORMS, keyAt, type Range, remember, WORDS, withLatinLookalikes } from "#language";
import { bareTemperatureUnit } from "./quantities.ts";
import { clockMinutes } from "./times.ts";
import { type FigureToken, isJoined, precedesDigits, type Tokens } from "./tokens.ts";
import type { Code, Read } from "./value.ts";

/** An identifier, a phone number, an e-mail or a web address. */
export function readCode(tokens: Tokens, index: number): Read | undefined {
  const { shape, key } = tokens[index] as FigureToken;
  if (shape === "number") return readNumberAsCode(tokens, index);
  if (shape === "email" || shape === "path") return only({ kind: "code", form: shape, key }, index + 1);
  if (shape === "url" || shape === "domain") {
    return only({ kind: "code", form: "url", key: key.replace(/^(https?:\/\/)?(www\.)?|\/$/g, "") }, index + 1);
  }
  if (shape === "phone") return { readings: [phoneCode(key), idCode(key)], end: index + 1 };
  return shape === "id" || shape === "date" ? idOrPhone(key, index + 1) : undefined;
}

function readNumberAsCode(tokens: Tokens, index: number): Read | undefined {
  const key = keyAt(tokens, index);
  if (/\D/.test(key)) {
    const isVersion = /^\d+(\.\d+){2,}$/.test(key) && !/^\d{1,3}(\.\d{3})+$/.test(key);
    return isVersion ? only(idCode(key), index + 1) : undefined;
  }
  if (isLettered(tokens, index)) {
    return {
      readings: [idCode(key + keyAt(tokens, index + 1)), { kind: "quantity", amount: Number(key), step: 1 }],
      end: index + 2,
    };
  }
  // «№ 12-345», "45/2026"
  const hasTail =
    isJoined(tokens, index + 1) &&
    isJoined(tokens, index + 2) &&
    /^[-/]$/.test(keyAt(tokens, index + 1)) &&
    /^[\d\p{Lu}]/u.test(tokens[index + 2]?.text ?? "");
  if (hasTail && followsNumberSign(tokens, index)) return only(idCode(key + keyAt(tokens, index + 2)), index + 3);
  // Zeros in front make it a name, and "0730" may be a time too.
  if (/^0\d{2,}$/.test(key) && key.length < 10 && clockMinutes(key) === undefined) return only(idCode(key), index + 1);
  const isTooLong = key.length > 14 || (key.length > 9 && !FIGURES.unit(tokens, index + 1));
  return isTooLong ? idOrPhone(key, index + 1) : undefined;
}

/** «742А» and "14C", but not "5K", "9AM" or "$14C". */
function isLettered(tokens: Tokens, index: number): boolean {
  const suffix = tokens[index + 1]?.text ?? "";
  return (
    isJoined(tokens, index + 1) &&
    /^\p{Lu}{1,3}$/u.test(suffix) &&
    !/^([KM]|AM|PM|BN)$/.test(suffix) &&
    !FORMS.capitalUnit.test(suffix) &&
    !precedesDigits(tokens, index + 1) &&
    !bareTemperatureUnit(tokens, index + 1) &&
    (suffix.length === 1 || !FIGURES.unit(tokens, index + 1)) &&
    !FIGURES.unit(tokens, index - 1)?.meaning.isMoney
  );
}

function only(code: Code, end: number): Read {
  return { readings: [code], end };
}

/** A code with no digit in it is known by its capitals, and by the word before it: "your reference is QXTPLM". */
export function readLetterCode(tokens: Tokens, index: number): Read | undefined {
  const { text, key } = tokens[index] as FigureToken;
  if (!/^[A-Z]{5,}$/.test(text)) return undefined;
  const noun = tokens[WORDS.copulas.hasAt(tokens, index - 1) ? index - 2 : index - 1];
  const isNamed =
    noun && noun.text !== noun.text.toUpperCase() && (WORDS.numberSigns.has(noun.key) || WORDS.codeNouns.has(noun.key));
  return isNamed ? { readings: [idCode(key)], end: index + 1 } : undefined;
}

export function followsNumberSign(tokens: Tokens, index: number): boolean {
  const before = /^[.:]$/.test(keyAt(tokens, index - 1)) ? index - 2 : index - 1;
  return (
    keyAt(tokens, before) === "#" ||
    (WORDS.numberSigns.hasAt(tokens, before) && (keyAt(tokens, before) !== "no" || before < index - 1))
  );
}

/** A Cyrillic «А» and a Latin "A" are one letter in a number plate or a seat. */
export function idCode(folded: string): Code {
  if (/^\d+$/.test(folded)) return { kind: "code", form: "id", key: folded };
  const key = withLatinLookalikes(folded.replace(/^v(?=\d+\.)/, "").replace(/[^\p{L}\d.]/gu, ""));
  return { kind: "code", form: "id", key };
}

const LONGEST_CODE = 60;

const unspaced = remember(({ text }: { text: string }) => text.replace(/[ \u00a0/‐-—№-]/g, "").toLowerCase());

/** Finds an identifier however it is spaced and hyphenated: "DE89 3704 0044" for DE8937040044. */
export function findCode(code: string, source: { text: string }): Range | undefined {
  const characters = code.match(/[\p{L}\d]|(?<=\d)\.(?=\d)/gu) ?? [];
  if (characters.length < 4 || characters.length > LONGEST_CODE) return undefined;
  // Most texts do not hold it, and this is far cheaper than making a pattern.
  if (!unspaced(source).includes(characters.join("").toLowerCase())) return undefined;
  const { text } = source;
  // Its edges are tested apart, as a pattern with Unicode classes takes a millisecond to compile.
  for (const { index, 0: found } of text.matchAll(
    new RegExp(characters.join("(?:[ \u00a0/‐-—-]| № ?)?").replaceAll(".", "\\."), "gi"),
  )) {
    const end = index + found.length;
    const runsOn =
      /[\p{L}\d]/u.test(text.charAt(index - 1)) || /^(?:[\p{L}\d]|[/.-]\d)/u.test(text.slice(end, end + 2));
    if (!runsOn) return { start: index, end };
  }
  return undefined;
}

const FEWEST_GROUPED = 7;

/** Long numbers that are written in groups, and so read as several values: "4500 123987". */
export function groupedNumbersIn(text: string): (Range & { text: string })[] {
  return [...text.matchAll(/(?<!\d)\d+(?:(?:[ -]| № ?)\d+)+/g)]
    .filter(([run]) => run.replace(/\D/g, "").length >= FEWEST_GROUPED)
    .map(({ index, 0: run }) => ({ text: run, start: index, end: index + run.length }));
}

/** The last ten digits, since a country code or a trunk prefix may be left out. */
function phoneCode(text: string): Code {
  return { kind: "code", form: "phone", key: text.replace(/\D/g, "").slice(-10) };
}

function idOrPhone(key: string, end: number): Read {
  return { readings: /^(\d[ -]?){10,12}$/.test(key) ? [idCode(key), phoneCode(key)] : [idCode(key)], end };
}
