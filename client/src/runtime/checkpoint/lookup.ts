import { isEmpty, itemsOf } from "./compare/items.ts";
import { wholeOf } from "./parts.ts";
import { presenceOf } from "./presence/index.ts";
import { wantedOf } from "./presence/wanted.ts";
import type { Amount, Occurrence } from "./types.ts";
import { readNumeral } from "./values/numbers.ts";
import { scan } from "./values/read.ts";
import { quantityOf } from "./values/value.ts";

/** Where a text first states a value, in any spelling or inflection. */
export function findValue(value: string, text: string): Occurrence | undefined {
  const wanted = wantedOf(value);
  if (wanted.values.length + wanted.words.length === 0) {
    const start = wanted.text ? text.indexOf(wanted.text) : -1;
    return start < 0 ? undefined : { start, end: start + wanted.text.length, text: wanted.text };
  }
  const presence = presenceOf(wanted, [wholeOf({ ...scan(text), place: {} })]);
  if (presence.state !== "present") return undefined;
  const { start, end } = presence.at;
  return { start, end, text: text.slice(start, end) };
}

export function isSameValue(a: string, b: string): boolean {
  return a === b || (findValue(a, b) !== undefined && findValue(b, a) !== undefined);
}

/** How many of a field's members state something, and how many only say that there is none. */
export function countItems(text: string): { stated: number; denied: number } {
  const items = itemsOf(wholeOf({ ...scan(text), place: {} }));
  const denied = items.filter(isEmpty).length;
  return { stated: items.length - denied, denied };
}

/** Every amount in a text, with its unit and period as they are written. A date, a time or a code is none. */
export function readAmounts(text: string): Amount[] {
  const { tokens, values } = scan(text);
  return values.flatMap((value): Amount[] => {
    const quantity = quantityOf(value);
    let from = value.from;
    while (from < value.to && !readNumeral(tokens, from)) from++;
    const numeral = readNumeral(tokens, from, from > value.from);
    if (!quantity || !numeral || from === value.to) return [];
    const [numeralStart, numeralEnd] = [tokens[from]?.start, tokens[numeral.end - 1]?.end];
    const unit = `${text.slice(tokens[value.from]?.start, numeralStart)} ${text.slice(numeralEnd, value.end)}`
      .replace(/[*_`]/g, "")
      .replace(/\s+/g, " ")
      // «5 часов 30 минут» is counted in its first unit.
      .replace(/ \d.*/, "")
      .trim()
      .replace(/^-| (?=\/)/g, "");
    return [
      {
        value: Number(quantity.amount.toPrecision(15)),
        ...(unit && { unit }),
        numeral: text.slice(numeralStart, numeralEnd),
        isMoney: quantity.unit?.isMoney === true,
        start: value.start,
        end: value.end,
      },
    ];
  });
}

export function readAmount(text: string): Amount | undefined {
  return readAmounts(text)[0];
}
