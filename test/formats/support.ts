import { readChain } from "../../server/src/lint/analyse.ts";
import { type Scene, stage } from "../support/rule-tester.ts";

export const fileOf = (text, path = "/project/a.roles.md") => ({ path, text });

export const textAt = (text, span) => text.slice(span.start, span.end);

export function applied(text, edits) {
  return edits
    .toReversed()
    .toSorted((a, b) => b.span.start - a.span.start)
    .reduce((result, edit) => result.slice(0, edit.span.start) + edit.text + result.slice(edit.span.end), text);
}

/** A file as its format reads it. `textAt` reaches into its neighbours too. */
export function read(text: string, scene: Scene) {
  const [file, surroundings] = stage(text, scene);
  const { reading } = readChain(file, surroundings);
  return { ...reading, textAt: (span) => textAt(surroundings.neighbours.read(span.file).text, span) };
}
