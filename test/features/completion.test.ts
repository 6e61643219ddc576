import { expect, test } from "vitest";
import { completionsAt } from "../../server/src/features/completion.ts";
import { snippetsAt } from "../../server/src/features/snippets.ts";
import { atCursor } from "../support/cursor.ts";
import { CLEAN, SUBAGENT } from "../support/prompts.ts";

const withSettings = (settings: string) => `---\n${settings}\n---\n${CLEAN}`;

function labels(marked: string, path?: string) {
  const { analysis, start } = atCursor(marked, { path });
  return completionsAt(analysis, start).map(({ label }) => label);
}

function accept(marked: string, label: string) {
  const { analysis, start, text } = atCursor(marked);
  const { range, text: written } = completionsAt(analysis, start).find((each) => each.label === label);
  return text.slice(0, range.start) + written + text.slice(range.end);
}

test("offers a role the earlier fields and the inputs, and not the name being typed", () => {
  expect(labels(CLEAN.replace("{{Distance}}", "{{zz‸}}"))).toEqual(["Van", "Distance", "address"]);
  expect(labels(CLEAN.replace("the route", "{{‸}}"))).toEqual(["address"]);
});

test("offers only the fields that the role receives", () => {
  const text = withSettings("roles:\n  Fleet cost accountant: { receives: [Van, address] }");
  expect(labels(text.replace("{{Distance}}", "{{‸}}"))).toEqual(["Van", "address"]);
});

test.each(["{{‸", "{{Di‸}}", "{{Di‸st}}"])("finishes the slot %s", (slot) => {
  expect(accept(CLEAN.replace("{{Distance}}", slot), "Distance")).toBe(CLEAN);
});

test("gives full names after a dot", () => {
  expect(labels(CLEAN.replace("{{Distance}}", "{{Freight dispatcher.‸}}"))).toContain("Freight dispatcher.Van");
});

test("keeps quiet in prose and in JSON", () => {
  expect(labels(CLEAN.replace("route.", "route.‸"))).toEqual([]);
  expect(labels(CLEAN.replace("route.", "route as {‸}"))).toEqual([]);
});

test.each([
  ["mo‸", ["name", "description", "model", "mode", "inputs", "keep", "roles", "budget"]],
  ["name: Trip\nmo‸\nkeep: []\nroles:", ["description", "model", "mode", "inputs", "budget"]],
  ["mode: ‸", ["chain", "single"]],
  ["budget: { usd: 1, ‸ }", ["tokens"]],
  ["inputs:\n  ‸", ["address"]],
  ["inputs:\n  address:\n    type: ‸", ["text", "number", "date", "boolean"]],
  ["inputs:\n  address: { untrusted: ‸ }", ["true", "false"]],
  ["keep: [address, ‸]", ["address", "Van", "Distance"]],
  ["keep:\n- address\n- ‸", ["address", "Van", "Distance"]],
  ["roles:\n  Freight dispatcher: { approve: true }\n  ‸", ["Fleet cost accountant"]],
  ['roles:\n  "Fleet cost accountant":\n    returns_to: ‸', ["Freight dispatcher"]],
  ["roles:\n  Fleet cost accountant:\n    receives: [‸", ["Freight dispatcher", "Van", "Distance", "address"]],
  ["roles:\n  Freight dispatcher:\n    tools:\n      files/read: ‸", ["allow", "ask", "block"]],
  ["mode: chain # ‸", []],
  ["author:\n  ‸", []],
])("completes the front matter %j", (settings, expected) => {
  expect(labels(withSettings(settings))).toEqual(expected);
  expect(labels(withSettings(settings).replaceAll("\n", "\r\n"))).toEqual(expected);
});

test("writes a key with its colon, once", () => {
  expect(accept(withSettings("roles:\n  Fr‸"), "Freight dispatcher")).toBe(
    withSettings("roles:\n  Freight dispatcher: "),
  );
  expect(accept(withSettings("mo‸d: single"), "mode")).toBe(withSettings("mode: single"));
});

test("completes the rules of a suppression comment, in any format, up to its reason", () => {
  const comment = (list: string) => `<!-- rolechain-disable-file ${list}-->\n`;
  expect(accept(comment("hedging, gen‸eric") + CLEAN, "generic-role")).toBe(comment("hedging, generic-role") + CLEAN);
  expect(labels(SUBAGENT + comment("‸ "), ".claude/agents/a.md")).toContain("cut-description");
  expect(labels(comment("hedging -- on pur‸") + CLEAN)).toEqual([]);
});

test("keeps quiet after an escape, and not in a path", () => {
  expect(labels(CLEAN.replace("the route", "\\{{‸}}"))).toEqual([]);
  expect(labels(CLEAN.replace("the route", "C:\\maps\\{{‸}}"))).toEqual(["address"]);
});

test.each([
  ["{{Di‸}}", "{{Distance}}‸"],
  ["{{ Di‸ }}", "{{ Distance }}‸"],
  ["{{Di‸}", "{{Distance}}‸"],
  ["{{Di‸", "{{Distance}}‸"],
])("leaves the cursor after the braces of %s", (slot, expected) => {
  const { analysis, start, text } = atCursor(CLEAN.replace("{{Distance}}", slot));
  const { range, text: written } = completionsAt(analysis, start).find(({ label }) => label === "Distance");
  expect(`${text.slice(0, range.start)}${written}‸${text.slice(range.end)}`).toBe(
    CLEAN.replace("{{Distance}}", expected),
  );
});

test.each([
  ["mode: si‸", ["single"]],
  ["mode: single‸", []],
  ["keep:\n- distance‸", []],
  ["keep:\n- dress‸", []],
  ["keep: [dress‸]", ["address", "Van", "Distance"]],
])("at the end of a line, offers only what goes on from the value: %j", (settings, expected) => {
  expect(labels(withSettings(settings))).toEqual(expected);
});

test("completes a front matter that has no closing rule yet", () => {
  expect(labels("---\nmo‸")).toContain("mode");
  expect(labels("---\nmode: s‸")).toEqual(["single"]);
  expect(labels("---\nmode: single\nna‸")).toContain("name");
});

test.each([
  ["‸", 10],
  [`${CLEAN}‸`, 8],
  [`${CLEAN}hand‸`, 2],
  [`${CLEAN}роль‸`, 1],
  [`${CLEAN}Role‸`, 0],
  [`${CLEAN}Pass to the next role‸`, 0],
  [`${CLEAN}Pass to the next\nrole‸`, 0],
  [`${CLEAN}role‸ and goal`, 0],
  [withSettings("name: Trip.\nrole‸"), 0],
])("offers snippets only where no sentence is under way: %#", (marked, count) => {
  const { analysis, start } = atCursor(marked);
  expect(snippetsAt(analysis, start)).toHaveLength(count);
});

test.each([
  ["Ask about {‸}", ["topic"]],
  ["{‸}", []],
  ['"items": [{‸}]', []],
  ['"order": {‸}', []],
])("a lone brace that may open JSON offers nothing: %s", (line, expected) => {
  expect(labels(`## Role 1: Tax accountant\nStudy {topic}.\n${line}\n`)).toEqual(expected);
});
