// V8 asks of each character of a string what kind of string it is in. An array of numbers is read far sooner.

/** Enough that the lines which follow are there too. */
const USUAL_LENGTH = 8192;
/** A name or a title, read between two lines of a document, has a room of its own. */
const LONGEST_SCRAP = 100;
const IS_LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;

export interface CodeUnits {
  text: string;
  /** `units[0]` is this character of `text`. */
  start: number;
  end: number;
  units: Uint16Array;
  /** The same memory, for Node to fill at once. The panel has no `Buffer`. */
  bytes: Buffer | undefined;
}

const scrap = roomFor(LONGEST_SCRAP);
let latest = roomFor(USUAL_LENGTH);

/** Holds at least the range asked for, until the next call. */
export function codeUnitsOf(text: string, start: number, end: number): CodeUnits {
  if (text.length <= LONGEST_SCRAP) return text === scrap.text ? scrap : fill(scrap, text, 0, text.length);
  if (start >= latest.start && end <= latest.end && text === latest.text) return latest;
  if (end - start > latest.units.length) latest = roomFor(2 * (end - start));
  const from = Math.max(0, Math.min(start, text.length - USUAL_LENGTH));
  return fill(latest, text, from, Math.min(text.length, Math.max(end, from + USUAL_LENGTH)));
}

function fill(room: CodeUnits, text: string, start: number, end: number): CodeUnits {
  if (room.bytes) room.bytes.write(text.slice(start, end), "utf16le");
  else for (let at = start; at < end; at++) room.units[at - start] = text.charCodeAt(at);
  room.text = text;
  room.start = start;
  room.end = end;
  return room;
}

function roomFor(length: number): CodeUnits {
  const units = new Uint16Array(length);
  const isBulk = length > LONGEST_SCRAP && IS_LITTLE_ENDIAN && typeof Buffer === "function";
  const bytes = isBulk ? Buffer.from(units.buffer) : undefined;
  return { text: "", start: 0, end: 0, units, bytes };
}
