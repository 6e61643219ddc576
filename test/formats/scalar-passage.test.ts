import fc from "fast-check";
import { expect, test } from "vitest";
import { readJsonc } from "../../server/src/formats/data/jsonc.ts";
import { scalarPassage } from "../../server/src/formats/data/scalar-passage.ts";
import { filled, nameOf, valueAt } from "../../server/src/formats/data/tree.ts";
import { readYaml } from "../../server/src/formats/data/yaml.ts";
import { applied, fileOf, textAt } from "./support.ts";

const inTask = (scalar) => `# head\ntask:\n  text: ${scalar}\n  # why\n  next: 1\n`;

function read(source) {
  const file = fileOf(source);
  const { root, error } = source.startsWith("{") ? readJsonc(file) : readYaml(file);
  const scalar = valueAt(valueAt(root, "task"), "text");
  return { root, error, scalar, passage: scalarPassage(file, scalar) };
}

function replaced(source, old, text) {
  const { passage } = read(source);
  const start = passage.text.indexOf(old);
  return applied(source, passage.replace({ start, end: start + old.length }, text));
}

test.each([
  ["Sift it\n    if   possible now", "if   possible", "if   possible"],
  ["Sift it if\n    possible now", "if possible", "if\n    possible"],
  ["'It''s 🍰, it''s fine'", "it's", "it''s"],
  ['"\\u00e9\\t\\"a\\" \\\n    few"', '"a" few', '\\"a\\" \\\n    few'],
  [">  # note\n    Sift it\n\n    if\n    possible", "if possible", "if\n    possible"],
  ["|2\n      Sift it\n    если можно", "если можно", "если можно"],
])("locates a phrase in %j", (scalar, phrase, written) => {
  const source = inTask(scalar);
  const { passage } = read(source);
  const start = passage.text.indexOf(phrase);
  expect(textAt(source, passage.locate({ start, end: start + phrase.length }))).toBe(written);
});

test.each([
  ["Sift it well # note", "well", "twice", "Sift it twice # note"],
  ["Sift it\n    well # note", "well", "thus: twice", '"Sift it\n    thus: twice" # note'],
  ["Maybe {flour} first", "Maybe ", "", '"{flour} first"'],
  ["'Sift it'", "it", "Ann's\nflour", "'Sift Ann''s\n\n    flour'"],
  ['"Sift it"', "it", '"it"\nnow', '"Sift \\"it\\"\\nnow"'],
  ["|\n    Sift it\n    Bake", "it", "it:\n- rye\n\n- oat", "|\n    Sift it:\n    - rye\n\n    - oat\n    Bake"],
  [">\n   Sift it\n   well", "well", "well.\nFlour: [kind]", ">\n   Sift it\n   well.\n\n   Flour: [kind]"],
  [">\n    Sift it\n    if possible.\n    Bake.", " if possible", "", ">\n    Sift it.\n    Bake."],
  [">\n    Maybe sift it\n    well", "Maybe", "", ">\n    sift it\n    well"],
])("edits %j in its own style", (before, old, text, after) => {
  expect(replaced(inTask(before), old, text)).toBe(inTask(after));
  const crlf = (source) => source.replaceAll("\n", "\r\n");
  expect(replaced(crlf(inTask(before)), old, text)).toBe(crlf(inTask(after)));
});

test("edits a JSON string and leaves its other escapes and the comments alone", () => {
  const source = (text) => `{ "task": { "text": "\\u0421\\/\\n${text}", }, // why\n}`;
  expect(replaced(source("maybe"), "maybe", '"a"\nb')).toBe(source('\\"a\\"\\nb'));
});

test("keeps the lines of a list that YAML would fold into one", () => {
  expect(read(inTask(">\n    Parts:\n    - rye\n    flour\n    2. oat")).passage.text).toBe(
    "Parts:\n- rye flour\n2. oat\n",
  );
});

const RUNS = { seed: 3, numRuns: Number(process.env.PROPERTY_RUNS ?? 3000) };
const soup = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 9 }).map((each) => each.join(""));
const WORDS = ["rye", "мука", "no", " ", " ", ":", "#", "{x}", "'", '"', "\\", "7", "-", "\t"];
const sources = fc
  .tuple(
    fc.constantFrom("_", "'_'", '"_"', "|\n    _", ">\n    _", ">-\n    _", "|+\n    _", ">2\n    _", "| # c\n    _"),
    soup(...WORDS, "\n    ", "\n    ", "\n\n    ", "\n      ", "\\n", "''", "\\ ", "\\\n    "),
    fc.constantFrom("\n", "\r\n"),
  )
  .map(([frame, text, lineEnd]) => inTask(frame.replace("_", () => text)).replaceAll("\n", lineEnd))
  .filter((source) => {
    const { root, error } = readYaml(fileOf(source));
    return !error && typeof filled(valueAt(valueAt(root, "task"), "text"))?.value === "string";
  });
const words = (text) => text.split(/\s+/).filter(Boolean);

test("reads any scalar as the YAML library does", () => {
  fc.assert(
    fc.property(sources, (source) => {
      const { scalar, passage } = read(source);
      // The library departs from the standard on a blank line after an escaped line break.
      fc.pre(scalar.style !== "double" || !/\\\r?\n\s*\n/.test(source));
      const folded = (text) => text.trimEnd().replace(/\n(?=-)/g, " ");
      expect(folded(passage.text)).toBe(folded(scalar.value));
    }),
    RUNS,
  );
});

test("any edit gives the wanted words, and leaves the rest of the file as it was", () => {
  fc.assert(
    fc.property(sources, fc.nat(30), fc.nat(8), soup(...WORDS, "\n"), (source, from, length, text) => {
      const { passage, scalar } = read(source);
      const start = Math.min(from, passage.text.length);
      const end = Math.min(start + length, passage.text.length);
      const result = applied(source, passage.replace({ start, end }, text));
      const after = read(result);
      expect(after.error).toBeUndefined();
      expect(words(after.scalar.value)).toEqual(words(passage.text.slice(0, start) + text + passage.text.slice(end)));
      expect(result.startsWith(source.slice(0, scalar.span.start))).toBe(true);
      expect(result.endsWith(source.slice(scalar.span.end))).toBe(true);
      expect(valueAt(valueAt(after.root, "task"), "next").value).toBe(1);
    }),
    RUNS,
  );
});

test.each([
  'task:\n  text: "auditor"\n',
  'task:\n  text: "auditor\n',
  "task:\n  text: 'auditor",
  '{"task": {"text": "auditor',
])("a name is marked whole, whether its quote is closed or not: %j", (source) => {
  const { text, span } = nameOf(read(source).scalar);
  expect([text, source.slice(span.start, span.end)]).toEqual(["auditor", "auditor"]);
});
