import { FIGURES, FORMS, keyAt, WORDS } from "#language";
import { isCapitalised, isJoined, precedesDigits, type Tokens, tokenizeFigures } from "./tokens.ts";

export interface Numeral {
  amount: number;
  step: number;
  /** What it means if its one separator is read the other way: "1,500" as 1.5. */
  otherAmount?: number;
  /** The "thousand" or "million" that ends it. */
  scale?: number;
  isSpelled?: boolean;
  isOrdinal?: boolean;
  /** A part of a whole, with no whole number before it: "two thirds". */
  isFraction?: boolean;
  end: number;
}

/** A number in digits, in words, or in both: "1,200", "two and a half", «1,2 млн». */
export function readNumeral(tokens: Tokens, index: number, followsCurrency = false): Numeral | undefined {
  const start =
    tokens[index]?.kind === "number"
      ? readDigits(tokens, index)
      : (readWords(tokens, index) ?? readRoman(tokens, index));
  if (!start || start.isOrdinal) return start;
  const next = tokens[start.end];
  if (next?.kind !== "word" && !start.isSpelled && !/[½⅓¼]/.test(next?.key ?? "")) return start;
  const numeral = withFraction(tokens, start);
  const scale = readScale(tokens, numeral, followsCurrency);
  // In "£18 and a half day" the half is of something else.
  if (!scale) return followsCurrency && next?.kind === "word" ? start : numeral;

  const { meaning, end } = scale;
  const scaled = { amount: numeral.amount * meaning, step: numeral.step * meaning, scale: meaning, end };
  const rest =
    meaning >= 1e6 && tokens[end]?.kind === "number" && end - index < 4 ? readNumeral(tokens, end) : undefined;
  return rest?.scale && rest.amount < meaning
    ? { ...rest, amount: scaled.amount + rest.amount }
    : { ...scaled, isSpelled: numeral.isSpelled };
}

const ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

/** "Stage III", «XIX век». A single letter is a numeral only after a name for a part, or before a word that is never next to the letter. */
export function readRoman(tokens: Tokens, index: number): Numeral | undefined {
  const text = tokens[index]?.text ?? "";
  const match = text && /^(X{0,2})(I[XV]|V?I{0,3})$/.exec(text);
  if (!match) return undefined;
  const [, tens = "", units = ""] = match;
  const isClear =
    text.length > 1 ||
    WORDS.headings.hasAt(tokens, index - 1) ||
    FORMS.afterRomanNumeral.test(keyAt(tokens, index + 1));
  const amount = 10 * tens.length + ROMAN_UNITS.indexOf(units);
  return isClear ? { amount, step: 1, isSpelled: true, isOrdinal: true, end: index + 1 } : undefined;
}

function readDigits(tokens: Tokens, index: number): Numeral | undefined {
  const mayHaveEnding =
    isJoined(tokens, index + 1) && (tokens[index + 1]?.kind === "word" || keyAt(tokens, index + 1) === "-");
  const key = keyAt(tokens, index);
  if (!mayHaveEnding && /^\d{1,15}(?:\.\d\d?)?$/.test(key)) {
    const point = key.indexOf(".");
    return { amount: Number(key), step: point < 0 ? 1 : 10 ** (point + 1 - key.length), end: index + 1 };
  }
  const text = key.replace(/[^\d.,]/g, "");
  const isCommaGrouping = /^[1-9]\d{0,2}(,\d\d)*(,\d{3})+(\.\d+)?$/.test(key);
  const isDottedGrouping = /^\d{1,3}(\.\d{3}){2,}|\.\d{3},/.test(text);
  const plain = (
    isCommaGrouping ? text.replaceAll(",", "") : isDottedGrouping ? text.replaceAll(".", "") : text
  ).replace(",", ".");
  const amount = Number(plain);
  if (!Number.isFinite(amount)) return undefined;

  const numeral: Numeral = { amount, step: 10 ** -(plain.split(".")[1]?.length ?? 0), end: index + 1 };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) {
    const [whole, decimal] = [Number(text.replace(/[.,]/, "")), Number(text.replace(",", "."))];
    // A dose or a sum of «1,250 млн» is a decimal in Russian, but models write «1,250 рублей» the English way too.
    if (isCommaGrouping && WORDS.decimalScales.hasAt(tokens, index + 1))
      return { ...numeral, amount: decimal, step: 0.001 };
    const isOpen = !isCommaGrouping || FORMS.afterDecimalComma.test(keyAt(tokens, index + 1));
    if (isOpen && isInThousands(tokens, index))
      Object.assign(numeral, { amount: whole, step: 1, otherAmount: decimal });
    else if (isOpen) Object.assign(numeral, { amount: decimal, step: 0.001, otherAmount: whole });
  }

  const hasHyphen = keyAt(tokens, index + 1) === "-" && isJoined(tokens, index + 1);
  const at = index + (hasHyphen ? 2 : 1);
  const ending = isJoined(tokens, at) ? keyAt(tokens, at) : "";
  // With no hyphen, «5м» is five metres and «5х4» a product.
  if (!hasHyphen && WORDS.hyphenatedEndings.has(ending)) return numeral;
  if (WORDS.ordinalEndings.has(ending)) return { ...numeral, isOrdinal: true, end: at + 1 };
  return WORDS.caseEndings.has(ending) ? { ...numeral, end: at + 1 } : numeral;
}

/** Money and counted things have no thousandths: «15.000 руб.» and «1,250 коробок» are whole, and «1,250 кг» is not. */
function isInThousands(tokens: Tokens, index: number): boolean {
  if (FIGURES.scale(tokens, index + 1)) return false;
  const unit = FIGURES.unit(tokens, index + 1)?.meaning;
  if (unit) return unit.isMoney === true;
  const isCounted = FORMS.afterDecimalComma.test(keyAt(tokens, index + 1));
  return isCounted ? /,|\.000/.test(keyAt(tokens, index)) : keyAt(tokens, index - 1) === "€";
}

function readWords(tokens: Tokens, index: number): Numeral | undefined {
  const part = FIGURES.denominator(tokens, index);
  const fraction = part && { amount: 1 / part.meaning, step: 0.01, isSpelled: true, isFraction: true, end: part.end };
  // «Пятая часть» starts like an ordinal.
  if (part && part.end > index + 1) return fraction;
  let total = 0;
  let group = 0;
  /** The next word must be below this: "twenty" leaves room for "five", and "five" for nothing. */
  let room = Infinity;
  let lastScale = Infinity;
  let end = index;
  const nextWord = (): number =>
    end + Number(keyAt(tokens, end) === "-" || (WORDS.numberJoiners.hasAt(tokens, end) && room >= 100));
  for (let at = index; ; at = nextWord()) {
    const cardinal = FIGURES.cardinal(tokens, at);
    const ordinal = cardinal ? undefined : FIGURES.ordinal(tokens, at);
    const scale = cardinal || ordinal || keyAt(tokens, at).length < 3 ? undefined : FIGURES.scale(tokens, at);
    if (cardinal && cardinal.meaning < room) {
      group += cardinal.meaning;
      room = cardinal.meaning >= 100 ? 100 : cardinal.meaning >= 20 ? 10 : 0;
      end = cardinal.end;
    } else if (ordinal && ordinal.meaning < room && !isUnitOrFraction(tokens, at, at > index)) {
      return { amount: total + group + ordinal.meaning, step: 1, isSpelled: true, isOrdinal: true, end: ordinal.end };
    } else if (scale && scale.meaning < lastScale && (at === index || group > 0)) {
      group = (group || 1) * scale.meaning;
      if (scale.meaning >= 1000) [total, group, lastScale] = [total + group, 0, scale.meaning];
      [room, end] = [scale.meaning, scale.end];
    } else break;
  }
  if (end > index)
    return { amount: total + group, step: group === 0 && total > 0 ? lastScale : 1, isSpelled: true, end };
  return fraction;
}

/** The "second" of "a thirty-second clip", and the "third" of "a third is due". */
function isUnitOrFraction(tokens: Tokens, at: number, followsNumber: boolean): boolean {
  const precedesOf = WORDS.of.hasAt(tokens, at + 1);
  if (WORDS.unitOrdinals.hasAt(tokens, at)) return followsNumber && !precedesOf && !FIGURES.month(tokens, at - 3);
  const precedesNoun = /^[\p{L}\d-]/u.test(keyAt(tokens, at + 1)) && !WORDS.functionWords.hasAt(tokens, at + 1);
  return WORDS.fractionOrdinals.endAt(tokens, at - 1) > 0 && !precedesNoun;
}

function withFraction(tokens: Tokens, numeral: Numeral): Numeral {
  const { amount, end, isSpelled } = numeral;
  if (numeral.isFraction) return numeral;
  const decimals = isSpelled && WORDS.decimalPoints.hasAt(tokens, end) ? readWords(tokens, end + 1) : undefined;
  if (decimals && !decimals.isOrdinal) {
    const place = FIGURES.denominator(tokens, decimals.end);
    const step = 1 / (place?.meaning ?? 10 ** String(decimals.amount).length);
    return { amount: amount + decimals.amount * step, step, isSpelled, end: place?.end ?? decimals.end };
  }
  const link = WORDS.partLinks.endAt(tokens, end);
  const added = FIGURES.denominator(tokens, link > 0 ? WORDS.articles.endAt(tokens, link) || link : end);
  if (added && (link > 0 || tokens[end]?.kind === "mark")) {
    return { ...numeral, amount: amount + 1 / added.meaning, step: 0.01, end: added.end };
  }
  const part = isSpelled ? FIGURES.denominator(tokens, keyAt(tokens, end) === "-" ? end + 1 : end) : undefined;
  return part && amount < part.meaning
    ? { amount: amount / part.meaning, step: 0.01, isSpelled, isFraction: true, end: part.end }
    : numeral;
}

function readScale(
  tokens: Tokens,
  { end, isFraction }: Numeral,
  followsCurrency: boolean,
): { meaning: number; end: number } | undefined {
  const scale = FIGURES.scale(
    tokens,
    (isFraction && (keyAt(tokens, end) === "-" ? end + 1 : WORDS.articles.endAt(tokens, end))) || end,
  );
  if (scale) return scale;
  const letter = tokens[end]?.text ?? "";
  // «8к» is a sum, and «8к2» a house.
  if (FORMS.thousandSign.test(letter) && isJoined(tokens, end) && !precedesDigits(tokens, end))
    return { meaning: 1e3, end: end + 1 };
  // «50 т.р.»
  if (!isCapitalised(tokens[end]) && WORDS.clippedThousands.endAt(tokens, end) > 0)
    return { meaning: 1e3, end: end + 2 };
  if (!/^(m|mm|b)$/i.test(letter)) return undefined;
  // "5m" is a length, unless it is money.
  const isMoney = followsCurrency || FIGURES.unit(tokens, end + 1)?.meaning.isMoney;
  const isScale = isMoney || (letter === "M" && isJoined(tokens, end));
  return isScale ? { meaning: /b/i.test(letter) ? 1e9 : 1e6, end: end + 1 } : undefined;
}

/** A figure with another number in it, written the same way: "$940.75" for "$930.75". */
export function rewrittenAs(text: string, size: number): string {
  const [value] = tokenizeFigures(text).flatMap((token, index, tokens) => {
    const numeral = token.kind === "number" && readNumeral(tokens, index, index > 0);
    return numeral ? [{ token, numeral }] : [];
  });
  if (!value) return String(Number(size.toFixed(2)));
  const { token, numeral } = value;
  const amount = size / (numeral.scale ?? 1);
  const written = Math.max(Math.round(-Math.log10(numeral.step / (numeral.scale ?? 1))), 0);
  const [whole = "", fraction] = amount
    .toFixed(Number.isInteger(Number(amount.toFixed(2))) ? written : Math.max(written, 2))
    .split(".");
  const wholePart = written > 0 ? token.text.slice(0, -written - 1) : token.text;
  const grouping = /\D/.exec(wholePart)?.[0] ?? "";
  const point = written > 0 ? token.text.charAt(wholePart.length) : /[^\d,]/.test(wholePart) ? "," : ".";
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, grouping) + (fraction ? point + fraction : "");
  return text.slice(0, token.start) + digits + text.slice(token.end);
}
