import { describe, expect, test } from "vitest";
import { fitsSingleMode, readSettings } from "../../server/src/formats/role-file/settings.ts";
import { applied, fileOf, textAt } from "./support.ts";

const BODY = "## Role 1: Baker\nBake.\n";
const wrapped = (yaml) => `---\n${yaml}\n---\n${BODY}`;
const read = (yaml) => readSettings(fileOf(wrapped(yaml)));
const texts = (names) => names.map((name) => name.text);

test("reads every setting", () => {
  const { settings, problems } = read(`name: Cakes
model: small
mode: chain
budget: { tokens: 9000, usd: 0.5 }
author: anyone
inputs:
  order: { untrusted: true, description: The order }
  price: { type: number, default: 1.50 }
  note:
keep: price
roles:
  "Head baker":
    effort: high
    receives: [order, Buyer.Flour]
    approve: true
    verify: [order]
    returns_to: Buyer
    tools: { oven/heat: allow, oven/clean: block }
  Buyer: { tools: [shop/buy], agent: "http://127.0.0.1:9/a", keep: [price] }`);
  expect(problems).toEqual([]);
  expect(settings).toMatchObject({ name: "Cakes", model: "small", mode: "chain", budget: { tokens: 9000, usd: 0.5 } });
  expect(settings.inputs).toMatchObject([
    { name: { text: "order" }, untrusted: true, description: "The order" },
    { type: "number", default: "1.50" },
    { name: { text: "note" } },
  ]);
  expect(texts(settings.keep)).toEqual(["price"]);
  expect(settings.roles).toMatchObject([
    {
      effort: "high",
      receives: [{ text: "order" }, { text: "Buyer.Flour" }],
      approve: true,
      verify: [{ text: "order" }],
      returnsTo: { text: "Buyer" },
      tools: [{ permission: "allow" }, { permission: "block" }],
    },
    { tools: [{ name: { text: "shop/buy" }, permission: "ask" }], agent: "http://127.0.0.1:9/a" },
  ]);
});

test.each(["\n", "\r\n", "\r"])("places names and the body with the line end %j", (lineEnd) => {
  const text = wrapped('roles:\n\u00a0 "Пекарь": { approve: true }').replaceAll("\n", lineEnd);
  const { settings, bodyStart } = readSettings(fileOf(text));
  expect(textAt(text, settings.roles[0].name.span)).toBe("Пекарь");
  expect(text.slice(bodyStart)).toBe(BODY.replaceAll("\n", lineEnd));
});

test.each([
  BODY,
  `---\n${BODY}`,
  `---\n${BODY}---\n## Role 2: Seller\n`,
  "---\nРОЛЬ 1 — Пекарь:\nИспеки хлеб.\n---\n",
  "---\nTask: bake a cake\n---\n",
  "---\n# The bakery\n---\n",
  "---\n## Role 1: Baker\nname: [of the cake]\n---\n",
])("finds no front matter in %j", (text) => {
  expect(readSettings(fileOf(text))).toMatchObject({ problems: [], bodyStart: 0 });
});

test.each([
  "---\n---\n",
  "---\ntitle: Cakes\ntags:\n- food\n---\n",
  "---\n# keep: [a]\n---\n",
  "\n---\nkeep: a\n---\n",
])("takes %j for front matter", (head) => {
  expect(readSettings(fileOf(head + BODY))).toMatchObject({ problems: [], bodyStart: head.length });
});

describe("a safeguard that would be lost blocks the run", () => {
  test.each([
    ["roles:\n  Baker: { aprove: true }", "aprove", "roles:\n  Baker: { approve: true }"],
    ["roles:\n  Baker: { approve: yes }", "yes", "roles:\n  Baker: { approve: true }"],
    ["roles:\n  Baker: { tools: { oven: blok } }", "blok", "roles:\n  Baker: { tools: { oven: block } }"],
    ["inputs:\n  a: { untrustd: true }", "untrustd", "inputs:\n  a: { untrusted: true }"],
    ["budget: { dollars: 1 }", "dollars"],
    ["budget: 500", "500"],
    ["budget: { tokens: -1 }", "-1"],
    ["roles:\n  Baker:\n    approve:", "approve:"],
    ["roles: [Baker]", "roles: [Baker]"],
    ["roles:\n  Baker: { agent: somewhere }", "somewhere"],
    ["keep: [a, [b]]", "keep: [a, [b]]"],
    ["keep: a\nkeep: b", "keep"],
    ["roles:\n  Baker: { approve: true }\n  baker: { effort: low }", "Baker"],
    ["mode: single\nroles:\n  Baker: { approve: true, keep: a }", "approve"],
  ])("%j", (yaml, marked, fixed) => {
    const { problems } = read(yaml);
    expect(problems).toMatchObject([{ rule: "invalid-front-matter", blocksRun: true }]);
    expect(textAt(wrapped(yaml), problems[0].span)).toBe(marked);
    if (fixed) expect(applied(wrapped(yaml), problems[0].fixes[0].intents[0].edits)).toBe(wrapped(fixed));
  });

  test.each([
    ["broken YAML", "keep: [a\nroles: {", /cannot be read/],
    ["a broken first line", "inputs a\nkeep: [a]", /cannot be read/],
    ["an oversized block", `name: ${"a".repeat(140_000)}`, /128 KB/],
    ["deep nesting", `keep: ${"[".repeat(20_000)}`, /cannot be read/],
    [
      "an alias bomb",
      `keep: &a0 [x, x]\n${Array.from({ length: 40 }, (_, n) => `k${n}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`,
      /aliases/,
    ],
  ])("%s", (_, yaml, message) => {
    expect(read(yaml).problems).toMatchObject([{ blocksRun: true, message: expect.stringMatching(message) }]);
  });

  test("an unclosed block, which its fix closes", () => {
    const text = `---\nkeep: [a]\n${BODY}`;
    const { problems, bodyStart } = readSettings(fileOf(text));
    expect(problems).toMatchObject([{ blocksRun: true }]);
    expect(text.slice(bodyStart)).toBe(BODY);
    expect(applied(text, problems[0].fixes[0].intents[0].edits)).toBe(wrapped("keep: [a]"));
  });
});

test.each([
  "approve: true",
  "roles:\nBaker:\napprove: true",
  "roles:\nBaker: { approve: true }",
  "inputs:\norder:\n  untrusted: true",
])("blocks the run for the safeguard that %j would lose", (yaml) => {
  expect(read(yaml).problems).toMatchObject([{ blocksRun: true, message: expect.stringContaining("Indent it") }]);
});

test("warns that a top-level near-miss is ignored", () => {
  const { problems } = read("kep: [a]");
  expect(problems).toMatchObject([{ atMost: "warning" }]);
  expect(problems[0].blocksRun).toBeUndefined();
});

test("follows anchors and merge keys", () => {
  const { settings } = read("roles:\n  A: &gate { approve: true }\n  B: *gate\n  C: { <<: *gate, effort: low }");
  expect(settings.roles.map((role) => role.approve)).toEqual([true, true, true]);
});

test("one request can honour keep, and settings that are switched off", () => {
  expect(fitsSingleMode(read("roles:\n  A: { keep: a, approve: false, tools: [] }").settings)).toBe(true);
  expect(fitsSingleMode(read("roles:\n  A: { receives: [] }").settings)).toBe(false);
});
