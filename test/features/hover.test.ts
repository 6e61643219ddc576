import { expect, test } from "vitest";
import { hoverAt } from "../../server/src/features/hover.ts";
import { atCursor } from "../support/cursor.ts";
import { CLEAN, HEDGED } from "../support/prompts.ts";

function hover(marked: string) {
  const { analysis, start } = atCursor(marked);
  return hoverAt(analysis, start)?.markdown.split("\n\n");
}

test("shows where a field comes from, who uses it and that it is kept", () => {
  expect(hover(`---\nkeep: [Distance]\n---\n${CLEAN.replace("{{Dis", "{{Dis‸")}`)).toEqual([
    "**Distance**",
    "A field that Freight dispatcher passes on, on line 10.",
    "Type: number",
    "Used by: Fleet cost accountant",
    "It is kept: if a role changes it, the run waits for a person.",
  ]);
});

test("shows an input's settings as plain text", () => {
  const settings = '---\ninputs:\n  add‸ress: { description: "![map](http://localhost/x)", default: Elm Road }\n---\n';
  expect(hover(settings + CLEAN)).toEqual(
    expect.arrayContaining(["!\\[map\\](http://localhost/x)", "Default: Elm Road"]),
  );
});

test("shows what a role passes on", () => {
  expect(hover(CLEAN.replace("Freight", "Fre‸ight"))).toContain("Passes on: Van, Distance");
});

test("explains a front matter key at any depth", () => {
  expect(hover(`---\nroles:\n  Freight dispatcher: { app‸rove: true }\n---\n${CLEAN}`)).toEqual([
    "**approve**",
    expect.stringContaining("until a person approves"),
  ]);
});

test("explains the rule of a finding, and nothing in plain prose", () => {
  expect(hover(HEDGED.replace("Maybe", "May‸be"))).toEqual([expect.stringMatching(/^\*\*hedging\*\*: \w+/)]);
  expect(hover(CLEAN.replace("Pick", "Pi‸ck"))).toBeUndefined();
});
