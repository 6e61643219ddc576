// A tool's arguments with their numbers as the model wrote them. `JSON.parse` rounds a long id, and Node 20 has no `JSON.rawJSON`.
import type { ToolCall } from "../model.ts";
import { parseJson } from "../reply/json.ts";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** Random, so that no text from a model can pass for a marked number. */
const MARK = `number-${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}([^"]+)"`, "g");

/** `input` is `undefined` when the text is not JSON. */
export function readArguments(json: string): Pick<ToolCall, "input" | "json"> {
  const input = parseJson(json);
  if (input === undefined || quoteNumbers(json, isRespelled) === json) return { input };
  return { input: parseJson(quoteLongNumbers(json)), json };
}

/** The same JSON, with each number that parsing would round as a string. */
export function quoteLongNumbers(json: string): string {
  return quoteNumbers(json, isRounded);
}

/** The arguments for a library to serialise. What it writes must then go through `restoreNumbers`. */
export function markedArguments({ input, json }: Pick<ToolCall, "input" | "json">): unknown {
  return json === undefined ? input : parseMarked(json);
}

/** Parses JSON, with a marked string in the place of each number that would not be written back as it stands. */
export function parseMarked(json: string): unknown {
  return parseJson(quoteNumbers(json, isRespelled, MARK));
}

export function restoreNumbers(json: string): string {
  return json.replace(MARKED, "$1");
}

/** For text that is not JSON, such as a header that repeats an argument. */
export function withoutMarks(text: string): string {
  return text.replaceAll(MARK, "");
}

function quoteNumbers(json: string, isChosen: (number: string) => boolean, prefix = ""): string {
  return json.replace(STRING_OR_NUMBER, (token) =>
    token[0] !== '"' && isChosen(token) ? `"${prefix}${token}"` : token,
  );
}

function isRespelled(number: string): boolean {
  return String(Number(number)) !== number && parseJson(number) !== undefined;
}

function isRounded(number: string): boolean {
  const digitsOf = (text: string): string => /[1-9](?:\d*[1-9])?/.exec(text.replace(/e.*|\./gi, ""))?.[0] ?? "";
  return digitsOf(number) !== digitsOf(String(Number(number)));
}
