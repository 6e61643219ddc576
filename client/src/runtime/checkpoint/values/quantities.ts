import { FIGURES, FORMS, keyAt, UNITS, type Unit, WORDS, withLatinLookalikes } from "#language";
import { type Numeral, readNumeral } from "./numbers.ts";
import { type FigureToken, isCapitalised, isJoined, type Tokens } from "./tokens.ts";
import type { Quantity, Read } from "./value.ts";

interface Measure {
  numeral: Numeral;
  unit?: Unit;
  end: number;
}

/** An amount with its unit and its period: "$29 per seat per month", «5 часов 30 минут». */
export function readQuantity(tokens: Tokens, index: number): Read | undefined {
  const first = readMeasure(tokens, index) ?? readWordMeasure(tokens, index);
  if (!first) return undefined;
  const { numeral, unit, end: unitEnd } = withSmallerUnits(tokens, first);
  const period = readPeriod(tokens, unitEnd, unit);
  const { step, isSpelled, isOrdinal, otherAmount } = numeral;
  const amount = isNegative(tokens, index) ? -numeral.amount : numeral.amount;
  const isCount = !unit && isCounted(tokens, unitEnd);
  const quantity: Quantity = { kind: "quantity", amount, step, unit, per: period?.per, isCount, isSpelled, isOrdinal };

  const readings: Read["readings"] = [quantity];
  if (otherAmount) readings.push({ ...quantity, amount: otherAmount });
  if (numeral.isFraction && !unit)
    readings.push({ ...quantity, amount: amount * 100, step: 1, unit: UNITS.percent, isCount: false });
  const namesake = unit && namesakeOf(unit, tokens, unitEnd - 1);
  if (namesake) readings.push({ ...quantity, unit: namesake });
  return { readings, end: period?.isAdjacent ? period.end : unitEnd };
}

/** The other unit that its word may stand for. */
function namesakeOf(unit: Unit, tokens: Tokens, at: number): Unit | undefined {
  const word = keyAt(tokens, at);
  if (unit === UNITS.pound && WORDS.pounds.has(word)) return UNITS.sterling;
  if (unit === UNITS.metre && word === "m") return UNITS.minute;
  if (WORDS.clippedYears.endAt(tokens, at) > 0) return UNITS.year;
  if (unit === UNITS.yen) return UNITS.yuan;
  return unit === UNITS.celsius && (word === "°" || WORDS.degrees.has(word)) ? UNITS.fahrenheit : undefined;
}

function readMeasure(tokens: Tokens, index: number): Measure | undefined {
  const prefix = FIGURES.unit(tokens, index);
  const currency =
    prefix?.meaning.isMoney && tokens[prefix.end]?.kind === "number" && isSign(tokens[index]) ? prefix : undefined;
  const numeral = readNumeral(tokens, currency?.end ?? index, currency !== undefined);
  if (!numeral) return undefined;

  const suffix = readUnit(tokens, numeral);
  if (currency && !(suffix?.meaning.isMoney && tokens[numeral.end]?.kind === "word")) {
    return { numeral, unit: currency.meaning, end: numeral.end };
  }
  return { numeral, unit: suffix?.meaning, end: suffix?.end ?? numeral.end };
}

/** "$" and "USD" stand before a number, and "dollars" does not. */
function isSign(token: FigureToken | undefined): boolean {
  return token?.kind === "mark" || /^[A-Z]{1,3}$/.test(token?.text ?? "");
}

function readUnit(tokens: Tokens, numeral: Numeral): { meaning: Unit; end: number } | undefined {
  if (numeral.isOrdinal) return undefined;
  let at = (numeral.isFraction && WORDS.articles.endAt(tokens, numeral.end)) || numeral.end;
  if (
    keyAt(tokens, at) === "+" ||
    (keyAt(tokens, at) === "-" && isJoined(tokens, at) && tokens[at + 1]?.kind === "word")
  )
    at++;
  // Contracts repeat a number in words: «10 (десять) дней».
  const repeated = keyAt(tokens, at) === "(" ? readNumeral(tokens, at + 1) : undefined;
  if (repeated?.amount === numeral.amount && keyAt(tokens, repeated.end) === ")") at = repeated.end + 1;

  // «380 В», where a small «в» is a preposition.
  if (FORMS.voltSign.test(tokens[at]?.text ?? "") && numeral.amount > 1 && !isCapitalised(tokens[at + 1]))
    return { meaning: UNITS.volt, end: at + 1 };
  const degree = bareTemperatureUnit(tokens, at);
  if (degree) return { meaning: degree, end: at + 1 };
  const unit = FIGURES.unit(tokens, at);
  if (!unit) return undefined;
  const token = tokens[at] as FigureToken;
  // In "2 $15 tickets" the sign belongs to the next number, and the letter of "seat 12D" is no unit.
  if (unit.meaning.isMoney && tokens[unit.end]?.kind === "number" && isJoined(tokens, unit.end)) return undefined;
  // "720p" is a picture, and "5 p.m." a time.
  if (token.key === "p" && (!isJoined(tokens, at) || numeral.amount >= 100)) return undefined;
  if (token.text.length === 1 && isCapitalised(token) && !FORMS.capitalUnit.test(token.text)) return undefined;
  // «2019 года», "the 1990s", «2019 г.», where «1500 г» is a weight.
  const mayFollowYear =
    unit.meaning === UNITS.year ||
    WORDS.decadeEndings.has(token.key) ||
    (WORDS.yearOrWeight.has(token.key) && numeral.amount % 50 !== 0);
  const isYear = mayFollowYear && !numeral.scale && /^(1[5-9]|20)\d\d$/.test(keyAt(tokens, numeral.end - 1));
  return isYear ? undefined : unit;
}

/** The letter of "39.1C" or "-18C". With no decimals and no sign, "14C" is as likely a seat. */
export function bareTemperatureUnit(tokens: Tokens, at: number): Unit | undefined {
  const key = keyAt(tokens, at);
  const letter = key.length === 1 && isCapitalised(tokens[at]) ? withLatinLookalikes(key) : "";
  if (!/^[cf]$/.test(letter) || tokens[at - 1]?.kind !== "number") return undefined;
  const isTemperature = /^\d+[.,]\d\d?$/.test(keyAt(tokens, at - 1)) || isNegative(tokens, at - 1);
  if (!isTemperature || (letter !== key && !isJoined(tokens, at))) return undefined;
  return letter === "f" ? UNITS.fahrenheit : UNITS.celsius;
}

/** Amounts with no number word of their own: "twice", "a week", «полчаса». */
function readWordMeasure(tokens: Tokens, index: number): Measure | undefined {
  const spelled = (amount: number, unit: Unit, end: number): Measure => ({
    numeral: { amount, step: 0.01, isSpelled: true, end },
    unit,
    end,
  });
  const token = tokens[index];
  // The «года» of «2019 года» is not one year more.
  if (token?.kind !== "word" || (tokens[index - 1]?.kind === "number" && WORDS.yearMarks.has(token.key)))
    return undefined;
  const repeat = FIGURES.repeat(tokens, index);
  if (repeat) return spelled(repeat.meaning, UNITS.times, repeat.end);
  const half = FIGURES.half(tokens, index);
  if (half) return spelled(0.5, half.meaning, half.end);

  const unit = token.key.length > 2 && !FORMS.neverOneUnit.test(token.key) ? FIGURES.unit(tokens, index) : undefined;
  const isWhole =
    unit &&
    (/^(time|workdays)$/.test(unit.meaning.dimension) ||
      (unit.meaning === UNITS.times && readPeriod(tokens, unit.end, UNITS.times)));
  if (!unit || !isWhole) return undefined;
  const isAlone =
    (FORMS.needsNoArticle.test(token.key) && !WORDS.within.hasAt(tokens, index - 1)) ||
    WORDS.articles.hasAt(tokens, index - 1);
  if (!isAlone) return undefined;
  const halfEnd = WORDS.andAHalf.endAt(tokens, unit.end);
  return halfEnd > 0 ? spelled(1.5, unit.meaning, halfEnd) : spelled(1, unit.meaning, unit.end);
}

/** "1 hour 30 minutes" is one length, and the "45 minutes" after it another: each unit is smaller than the last. */
function withSmallerUnits(tokens: Tokens, first: Measure, last = first.unit): Measure {
  const { numeral, unit, end } = first;
  if (!unit || !last) return first;
  const at =
    WORDS.numberJoiners.hasAt(tokens, end) || (keyAt(tokens, end) === "." && keyAt(tokens, end - 1).length <= 3)
      ? end + 1
      : end;
  const next = tokens[at]?.kind === "mark" ? undefined : readMeasure(tokens, at);
  const smaller = next?.unit === UNITS.metre && unit === UNITS.hour ? UNITS.minute : next?.unit;
  if (!next || smaller?.dimension !== unit.dimension || smaller.size >= last.size) return first;
  const rest = next.numeral.amount * smaller.size;
  if (rest >= unit.size) return first;
  const sum = { ...numeral, amount: numeral.amount + rest / unit.size, step: smaller.size / unit.size };
  return withSmallerUnits(tokens, { numeral: sum, unit, end: next.end }, smaller);
}

/** The period may stand after a noun or another rate: "40 hours of work a week", "$29/seat/month". */
function readPeriod(
  tokens: Tokens,
  from: number,
  unit: Unit | undefined,
): { per: Unit; end: number; isAdjacent: boolean } | undefined {
  const start =
    keyAt(tokens, from) === "." && (keyAt(tokens, from + 1) === "/" || /^\p{Ll}/u.test(tokens[from + 1]?.text ?? ""))
      ? from + 1
      : from;
  for (let at = start; at < start + 3; at++) {
    if (tokens[at]?.kind === "number") return undefined;
    const link = WORDS.per.endAt(tokens, at);
    const period = link > 0 ? FIGURES.unit(tokens, link) : FIGURES.rate(tokens, at);
    // «5000 ₽ в день заезда» says when to pay.
    const isOccasion = link > 0 && WORDS.occasions.endAt(tokens, link) > 0;
    if (period?.meaning.dimension === "time" && !isOccasion && (!WORDS.purposeLinks.hasAt(tokens, at) || !unit)) {
      return { per: period.meaning, end: period.end, isAdjacent: at === start };
    }
    const isFiller = link > 0 || (tokens[at]?.kind === "word" && !WORDS.functionWords.hasAt(tokens, at));
    if (!isFiller || FIGURES.cardinal(tokens, at) || FIGURES.repeat(tokens, at)) return undefined;
  }
  return undefined;
}

function isNegative(tokens: Tokens, index: number): boolean {
  const before = keyAt(tokens, index - 1);
  if (WORDS.minus.hasAt(tokens, index - 1))
    return tokens[index - 2]?.kind !== "number" && FIGURES.unit(tokens, index + 1)?.meaning.dimension === "temperature";
  if (before !== "-" || !isJoined(tokens, index)) return false;
  const isAfterOperand =
    tokens[index - 2]?.kind === "number" || (isJoined(tokens, index - 1) && keyAt(tokens, index - 2) !== "(");
  return !isAfterOperand;
}

function isCounted(tokens: Tokens, index: number): boolean {
  if (tokens[index]?.kind !== "word") return false;
  return !WORDS.functionWords.hasAt(tokens, index) || WORDS.orMore.endAt(tokens, index) > 0;
}
