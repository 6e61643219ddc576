import { FIGURES } from "../../../../server/src/lexicon/values/index.ts";
import { keyAt } from "../../../../server/src/text/tokens.ts";
import { readNumeral } from "./numbers.ts";
import type { FigureToken } from "./tokens.ts";
import type { ClockTime, Read } from "./value.ts";

type Tokens = readonly FigureToken[];

interface Clock {
  minutes: number;
  end: number;
  /** It is a time even with no "pm" or «вечера» after it. */
  isCertain: boolean;
}

const NOON = 12 * 60;
export const MINUTES_A_DAY = 2 * NOON;

export function readTime(tokens: Tokens, index: number): Read | undefined {
  const named = FIGURES.namedTime(tokens, index);
  if (named) return withZone(tokens, { minutes: named.meaning * 60 }, named.end);
  const clock = readRelativeClock(tokens, index) ?? readClock(tokens, index);
  if (!clock) return undefined;

  const { minutes, end, isCertain } = clock;
  const isSpoken = tokens[index]?.kind === "word";
  const noon = FIGURES.namedTime(tokens, end);
  if (noon && minutes === NOON) return withZone(tokens, { minutes: noon.meaning * 60 }, noon.end);
  // After a bare number «дня» counts days: «в 3 дня» is rare beside «за 3 дня».
  const half =
    isCertain && /^(дня|ночи)$/.test(keyAt(tokens, end))
      ? { meaning: keyAt(tokens, end) === "дня" ? "pm" : "night", end: end + 1 }
      : FIGURES.dayPart(tokens, end);
  if (!half && !isCertain) return undefined;
  if (!half || half.meaning === "clock") {
    const mayBeAfternoon = minutes >= 60 && minutes < NOON && !keyAt(tokens, index).startsWith("0");
    const read = withZone(tokens, { minutes, half: mayBeAfternoon ? "open" : undefined }, half?.end ?? end);
    if (mayBeAfternoon && (isSpoken || half)) read.readings.push({ kind: "time", minutes: minutes + NOON });
    return read;
  }
  const isLate = half.meaning === "pm" || (half.meaning === "night" && minutes % NOON >= 6 * 60);
  return withZone(
    tokens,
    { minutes: minutes >= NOON + 60 ? minutes : (minutes % NOON) + (isLate ? NOON : 0), half: "stated" },
    half.end,
  );
}

function readClock(tokens: Tokens, index: number): Clock | undefined {
  const token = tokens[index] as FigureToken;
  const minutes = clockMinutes(token.key);
  if (minutes !== undefined) return { minutes, end: index + 1, isCertain: token.shape === "time" };
  const hour = readNumeral(tokens, index);
  if (hour?.step !== 1 || hour.amount > 24 || hour.isOrdinal) return undefined;
  const rest = hour.isSpelled
    ? readNumeral(tokens, keyAt(tokens, hour.end) === "-" ? hour.end + 1 : hour.end)
    : undefined;
  return rest?.isSpelled && rest.amount >= 10 && rest.amount < 60
    ? { minutes: hour.amount * 60 + rest.amount, end: rest.end, isCertain: /^(at|в)$/.test(keyAt(tokens, index - 1)) }
    : { minutes: hour.amount * 60, end: hour.end, isCertain: false };
}

/** "half past six", "a quarter to nine", «в половине седьмого». */
function readRelativeClock(tokens: Tokens, index: number): Clock | undefined {
  const part = FIGURES.denominator(tokens, index);
  if (!part) return undefined;
  const link = keyAt(tokens, part.end);
  const isEnglish = link === "past" || (link === "to" && part.meaning === 4);
  const hour = readNumeral(tokens, isEnglish ? part.end + 1 : part.end);
  if (!hour || hour.amount > 12 || !(isEnglish || (hour.isOrdinal && link.endsWith("го")))) return undefined;
  const share = 60 / part.meaning;
  const minutes = hour.amount * 60 + (link === "past" ? share : link === "to" ? -share : share - 60);
  return { minutes: minutes < 60 ? minutes + NOON : minutes, end: hour.end, isCertain: true };
}

/** "19:30" or "19.30". */
export function clockMinutes(text: string): number | undefined {
  const match = /^([01]?\d|2[0-4])[:.]([0-5]\d)(?::|$)/.exec(text);
  return match ? (Number(match[1]) * 60 + Number(match[2])) % MINUTES_A_DAY : undefined;
}

function withZone(tokens: Tokens, time: Pick<ClockTime, "minutes" | "half">, end: number): Read {
  const zone = FIGURES.zone(tokens, /^[(.]$/.test(keyAt(tokens, end)) ? end + 1 : end);
  const hasOffset =
    zone &&
    /^[+-]$/.test(keyAt(tokens, zone.end)) &&
    /^\d\d?(:00)?$/.test(keyAt(tokens, zone.end + 1)) &&
    tokens[zone.end]?.start === tokens[zone.end - 1]?.end;
  const offset = hasOffset ? Number.parseInt(keyAt(tokens, zone.end) + keyAt(tokens, zone.end + 1), 10) : 0;
  return {
    readings: [{ kind: "time", ...time, zone: zone && (zone.meaning + offset) * 60 }],
    end: zone && keyAt(tokens, end) !== "(" ? zone.end + (hasOffset ? 2 : 0) : end,
  };
}
