import { FIGURES, FORMS, keyAt, UNITS, WORDS } from "#language";
import { readNumeral } from "./numbers.ts";
import type { FigureToken, Tokens } from "./tokens.ts";
import { partOf } from "./tokens.ts";
import type { ClockTime, Read } from "./value.ts";

interface Clock {
  minutes: number;
  end: number;
  /** It is a time even with no "pm" or «вечера» after it. */
  isCertain: boolean;
}

const DAWN = 6 * 60;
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
    isCertain && WORDS.afternoon.or(WORDS.night).hasAt(tokens, end)
      ? { meaning: WORDS.afternoon.hasAt(tokens, end) ? "pm" : "night", end: end + 1 }
      : FIGURES.dayPart(tokens, end);
  if (!half && !isCertain) return undefined;
  if (!half || half.meaning === "clock") {
    const mayBeAfternoon = minutes >= 60 && minutes < NOON && !keyAt(tokens, index).startsWith("0");
    const read = withZone(tokens, { minutes, half: mayBeAfternoon ? "open" : undefined }, half?.end ?? end);
    // Little happens at 3:45 in the morning.
    if (mayBeAfternoon && (isSpoken || half || minutes < DAWN))
      read.readings.push({ kind: "time", minutes: minutes + NOON });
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
    ? { minutes: hour.amount * 60 + rest.amount, end: rest.end, isCertain: WORDS.atTime.hasAt(tokens, index - 1) }
    : { minutes: hour.amount * 60, end: hour.end, isCertain: false };
}

/** "Half past six", "ten to five", «в половине седьмого», «полпервого», «без четверти восемь». */
function readRelativeClock(tokens: Tokens, index: number): Clock | undefined {
  const token = tokens[index] as FigureToken;
  const clock = (hour: number, shift: number, end: number): Clock | undefined => {
    const minutes = hour * 60 + shift;
    return hour > 12 ? undefined : { minutes: minutes < 60 ? minutes + NOON : minutes, end, isCertain: true };
  };
  const comingHour = FORMS.halfToHour.exec(token.key)?.findLast(Boolean);
  const halfTo = comingHour && FIGURES.ordinal(partOf(token, comingHour), 0);
  if (halfTo) return clock(halfTo.meaning, -30, index + 1);

  const part = readNumeral(tokens, index);
  if (!part) return undefined;
  const minutes = part.isFraction ? part.amount * 60 : part.amount;
  const next = FIGURES.unit(tokens, part.end)?.meaning === UNITS.minute ? part.end + 1 : part.end;
  const link = keyAt(tokens, next);
  const hour = readNumeral(tokens, WORDS.pastHour.or(WORDS.toHour).has(link) ? next + 1 : next);
  if (!hour || hour.isFraction || minutes > 30) return undefined;
  if (WORDS.pastHour.has(link)) return clock(hour.amount, minutes, hour.end);
  if (hour.isOrdinal)
    return FORMS.comingHour.test(link) && (part.isFraction || next > part.end)
      ? clock(hour.amount, minutes - 60, hour.end)
      : undefined;
  // "Five to ten" is more often a range, and "ten to five" cannot be one.
  const isBefore = WORDS.toHour.has(link)
    ? part.isSpelled && minutes > hour.amount && minutes % 5 === 0
    : WORDS.shortOfHour.hasAt(tokens, index - 1);
  return isBefore ? clock(hour.amount, -minutes, hour.end) : undefined;
}

/** "19:30", "19.30", "19h30" or "0730". */
export function clockMinutes(text: string): number | undefined {
  const match = /^([01]?\d|2[0-4])(?:[:.h]|(?<=^0\d))([0-5]\d)(?::|$)/.exec(text);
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
