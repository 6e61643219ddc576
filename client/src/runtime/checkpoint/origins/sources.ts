import { addToList, lastAtOrBefore, UNITS, type Unit } from "#language";
import { idCode } from "../values/codes.ts";
import type { Scan } from "../values/read.ts";
import { fitsDate, isSameAmount, isSameTime, roundness } from "../values/same.ts";
import {
  baseOf,
  type CalendarDate,
  type ClockTime,
  type Interpretation,
  isEqual,
  type Quantity,
  type Value,
} from "../values/value.ts";

const NEIGHBOURS = 8;

interface Sized {
  size: number;
  quantity: Quantity;
}

/** Every value that a role received, indexed so that a lookup does not grow with the sources. */
export class Sources {
  readonly #amounts: Sized[] = [];
  readonly #dates = new Map<string, CalendarDate[]>();
  readonly #times = new Map<number, ClockTime[]>();
  readonly #codes = new Set<string>();
  readonly #periods: ReadonlySet<Unit>;
  readonly #seen = new Map<string | number, Interpretation[]>();

  constructor(scans: Scan[], periods: ReadonlySet<Unit>) {
    this.#periods = periods;
    for (const { values } of scans) {
      for (const value of values)
        for (const reading of value.readings) this.#add(reading, reading === value.readings[0] ? value.text : "");
    }
    this.#amounts.sort((a, b) => a.size - b.size);
  }

  has(value: Value): boolean {
    return value.readings.some((reading) => {
      if (reading.kind === "quantity")
        return (
          withInterval(reading).some((amount) => this.#hasAmount(amount, value.bound)) || this.#hasInThousands(reading)
        );
      // A form may pad a number with zeros, as "015" for an angle of 15.
      if (reading.kind === "code")
        return this.#codes.has(reading.key) || (/^0\d{1,2}$/.test(value.text) && this.#seen.has(Number(value.text)));
      if (reading.kind === "time")
        return (
          this.#times.get(reading.minutes % 30)?.some((time) => isSameTime(time, reading)) || this.#hasHour(reading)
        );
      return this.#dates.get(`${reading.month}-${reading.day}`)?.some((date) => fitsDate(date, reading));
    });
  }

  #add(reading: Interpretation, text: string): void {
    if (!this.#isNew(reading)) return;
    if (reading.kind === "quantity") {
      for (const quantity of withInterval(reading))
        for (const size of sizesOf(quantity)) this.#amounts.push({ size, quantity });
      if (/^\d{6,}$/.test(text)) this.#addPieces([text.slice(-4)]);
    } else if (reading.kind === "time") {
      addToList(this.#times, reading.minutes % 30, reading);
    } else if (reading.kind === "date") {
      for (const day of new Set([reading.day, undefined])) addToList(this.#dates, `${reading.month}-${day}`, reading);
      this.#addPieces([reading.year, reading.day].filter((piece) => piece !== undefined).map(String));
    } else {
      this.#codes.add(reading.key);
      if (reading.form === "email" || reading.form === "url")
        this.#codes.add(reading.key.replace(/^[^/]*@|\/.*$/g, ""));
      // A reply may say "order 40718" for TB-40718, or "the card that ends in 4417".
      if (!/^0\d+$/.test(text)) this.#addPieces([...(text.match(/\d{2,}/g) ?? []), ...(text.match(/\d{4}$/) ?? [])]);
    }
  }

  #isNew(reading: Interpretation): boolean {
    const identity = identityOf(reading);
    if (this.#seen.get(identity)?.some((other) => isSameSort(other, reading))) return false;
    addToList(this.#seen, identity, reading);
    return true;
  }

  #addPieces(pieces: string[]): void {
    for (const piece of pieces) {
      this.#codes.add(idCode(piece).key);
      this.#add({ kind: "quantity", amount: Number(piece), step: 1, isCount: true, isOrdinal: true }, "");
    }
  }

  /** People give hours as bare numbers: "10 till 12", «с 9 до 17». */
  #hasHour({ minutes }: ClockTime): boolean {
    const isBare = (source: Interpretation): boolean => source.kind === "quantity" && !source.unit && !source.isOrdinal;
    return minutes % 60 === 0 && [minutes / 60, minutes / 60 - 12].some((hour) => this.#seen.get(hour)?.some(isBare));
  }

  /** Among sums in thousands, people leave the word out: "from 158 to 61 thousand". */
  #hasInThousands(wanted: Quantity): boolean {
    const isClipped = ({ amount, unit, isCount }: Quantity): boolean =>
      !unit && !isCount && amount > 12 && amount < 1000;
    const sources = this.#seen.get(isClipped(wanted) ? wanted.amount * 1000 : wanted.amount / 1000) ?? [];
    return sources.some(
      (source) =>
        source.kind === "quantity" &&
        (isClipped(wanted) || (isClipped(source) && (!!wanted.unit?.isMoney || wanted.step === 1000))),
    );
  }

  #hasAmount(wanted: Quantity, bound: Value["bound"]): boolean {
    // An annual plan is a source for "one year" and "12 months".
    const isPeriod = (unit: Unit): boolean =>
      (wanted.amount === 1 || !!unit.isRough) && isEqual(baseOf(wanted), unit.size);
    if (wanted.unit?.dimension === "time" && [...this.#periods].some(isPeriod)) return true;
    return sizesOf(wanted).some((size) => {
      const nearest = lastAtOrBefore(this.#amounts, size, (entry) => entry.size);
      const end = Math.min(nearest + NEIGHBOURS, this.#amounts.length);
      for (let at = Math.max(nearest - NEIGHBOURS, 0); at < end; at++) {
        const { size: other, quantity } = this.#amounts[at] as Sized;
        if (Math.abs(other - size) > 0.25 * size || !canBe(quantity, wanted)) continue;
        if (hasGainedMinus(quantity, wanted)) continue;
        if (isSameAmount(quantity, wanted) || roundsTo(quantity, wanted, bound)) return true;
      }
      return false;
    });
  }
}

function identityOf(reading: Interpretation): string | number {
  if (reading.kind === "quantity") return reading.amount;
  return reading.kind === "code" ? reading.form + reading.key : Object.values(reading).join();
}

function isSameSort(a: Interpretation, b: Interpretation): boolean {
  if (a.kind !== "quantity" || b.kind !== "quantity") return true;
  const isSameUnit = a.unit?.dimension === b.unit?.dimension && a.unit?.size === b.unit?.size;
  return isSameUnit && a.isCount === b.isCount && a.isOrdinal === b.isOrdinal;
}

/** "Twice a day" is every 12 hours. */
function withInterval(quantity: Quantity): Quantity[] {
  const { amount, unit, per } = quantity;
  return unit === UNITS.times && per && amount > 0
    ? [quantity, { kind: "quantity", amount: 1 / amount, step: 0.01, unit: per }]
    : [quantity];
}

function sizesOf(quantity: Quantity): number[] {
  const written = Math.abs(quantity.amount);
  const base = Math.abs(baseOf(quantity));
  return quantity.unit === UNITS.percent ? [written, written / 100] : written === base ? [written] : [written, base];
}

/** "100 users" is no source for $100, and the 15 of a date none for 15%. Thousands are seldom the same by chance. */
function canBe(source: Quantity, wanted: Quantity): boolean {
  return !(
    source.isCount &&
    (source.isOrdinal || source.amount < 1000) &&
    wanted.unit &&
    (source.isOrdinal || wanted.unit.isMoney || wanted.unit === UNITS.percent)
  );
}

/** Before money, a share or a count a minus marks a deduction. Before a temperature it is part of the value. */
function hasGainedMinus(source: Quantity, wanted: Quantity): boolean {
  return wanted.amount < 0 && source.amount > 0 && wanted.unit?.dimension === "temperature";
}

function roundsTo(source: Quantity, wanted: Quantity, bound: Value["bound"]): boolean {
  if (source.isOrdinal || (source.unit && wanted.unit && source.unit.dimension !== wanted.unit.dimension)) return false;
  if (source.isCount && wanted.unit && source.amount < 100) return false;
  const size = wanted.unit && source.unit ? Math.abs(baseOf(source)) / wanted.unit.size : Math.abs(source.amount);
  const gap = Math.abs(size - Math.abs(wanted.amount));
  if (bound === "about") return gap <= Math.min(roundness(wanted) / 2, 0.1 * size);
  // "Over 1,200" for 1,287. A small "over $50" is a threshold, and must be exact.
  if (bound === "lower" && size > wanted.amount && wanted.amount >= (wanted.unit ? 1000 : 100))
    return gap < Math.min(roundness(wanted), 0.2 * size);
  return gap <= Math.min(wanted.step / 2, 0.05 * size);
}
