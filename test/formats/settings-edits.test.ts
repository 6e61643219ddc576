import { expect, test } from "vitest";
import { readSettings } from "../../server/src/formats/role-file/settings.ts";
import { spellName, spellSetting } from "../../server/src/formats/role-file/settings-edits.ts";
import { applied, fileOf } from "./support.ts";

const wrapped = (yaml) => `${yaml === null ? "" : `---\n${yaml}\n---\n`}## Role 1: Baker\n`;
const keep = (name, on = true) => ({ kind: "keep", name, on });
const approve = (role, on = true) => ({ kind: "approve", role, on });
const input = (name, rest = {}) => ({ kind: "input", name, ...rest });

test.each([
  [null, keep("a"), "keep: [a]"],
  [null, approve("Baker"), "roles:\n  Baker: { approve: true }"],
  [
    null,
    input("size", { description: "In cm: wide", default: "20" }),
    'inputs:\n  size: { description: "In cm: wide", default: 20 }',
  ],
  [null, input("size"), "inputs:\n  size:"],
  [null, keep("a", false), null],
  ["name: x # why\n# last", keep("a, b"), 'name: x # why\nkeep: ["a, b"]\n# last'],
  ["description: |\n  one\n  two\n", keep("a"), "description: |\n  one\n  two\nkeep: [a]\n"],
  ["keep: a # why", keep("b"), "keep: [a, b] # why"],
  ["keep:", keep("b"), "keep: [b]"],
  ["keep: []", keep("b"), "keep: [b]"],
  ["keep: [A]", keep("a"), "keep: [A]"],
  ["keep: [\n  a, # why\n ]", keep("b"), "keep: [\n  a, # why\n  b,\n ]"],
  ["keep:\n- a # why\nname: x", keep("b"), "keep:\n- a # why\n- b\nname: x"],
  ["keep: [a, b, c]", keep("a", false), "keep: [b, c]"],
  ["keep: [a, b, c]", keep("c", false), "keep: [a, b]"],
  ["keep:\n  - a # why\n  - b", keep("a", false), "keep:\n  # why\n  - b"],
  ["name: x\nkeep: [a]", keep("a", false), "name: x"],
  ["keep: [a]", keep("a", false), null],
  ["# Notes\nkeep: [a]", keep("a", false), "# Notes\nkeep: []"],
  ["roles: # gates", approve("Baker"), "roles: # gates\n  Baker: { approve: true }"],
  ["roles: {}", approve("Baker"), "roles: { Baker: { approve: true } }"],
  ["roles:\n  baker:", approve("Baker"), "roles:\n  baker: { approve: true }"],
  ["roles:\n  Baker: { effort: low }", approve("Baker"), "roles:\n  Baker: { effort: low, approve: true }"],
  ["roles:\n  Baker:\n    approve: false # why", approve("Baker"), "roles:\n  Baker:\n    approve: true # why"],
  [
    "roles:\n    A:\n        effort: low",
    approve("B: c"),
    'roles:\n    A:\n        effort: low\n    "B: c":\n        approve: true',
  ],
  ["roles:\n  Baker: { approve: true, effort: low }", approve("Baker", false), "roles:\n  Baker: { effort: low }"],
  ["name: x\nroles:\n  Baker:\n    approve: true", approve("Baker", false), "name: x"],
  ["inputs:\n  a:\nkeep: a", input("b"), "inputs:\n  a:\n  b:\nkeep: a"],
  [
    "inputs:\n  a:\n    type: text",
    input("a", { description: "x", default: "no" }),
    'inputs:\n  a:\n    type: text\n    description: x\n    default: "no"',
  ],
])("%j with %j", (before, change, after) => {
  for (const lineEnd of ["\n", "\r\n"]) {
    const text = wrapped(before).replaceAll("\n", lineEnd);
    const result = applied(text, spellSetting(fileOf(text), change));
    expect(result).toBe(wrapped(after).replaceAll("\n", lineEnd));
    expect(readSettings(fileOf(result)).problems).toEqual([]);
  }
});

test.each(["keep: [a", "roles: [Baker]", "roles:\n  A: &same { effort: low }\n  Baker: *same"])(
  "leaves %j alone",
  (yaml) => {
    expect(spellSetting(fileOf(wrapped(yaml)), approve("Baker"))).toBeUndefined();
  },
);

test.each([
  ["keep: [Baker.Size]", "Pastry chef", "keep: [Pastry chef.Size]"],
  ["keep: [Baker.Size]", "Chef, pastry", 'keep: ["Chef, pastry.Size"]'],
  ["keep: 'Baker.Size'", "Chef's aide", "keep: 'Chef''s aide.Size'"],
  ["roles:\n  Baker: {}", "Chef: pastry", 'roles:\n  "Chef: pastry": {}'],
  ["roles:\n  Baker: {}", "No", 'roles:\n  "No": {}'],
])("renames in %j to %j", (before, name, after) => {
  const text = wrapped(before);
  const start = text.indexOf("Baker");
  const named = { text: "Baker", span: { file: "", start, end: start + 5 } };
  expect(applied(text, spellName(fileOf(text), named, name))).toBe(wrapped(after));
});
