import fc from "fast-check";
import { expect, test } from "vitest";
import { readFlatYaml } from "../../server/src/formats/data/flat-yaml.ts";
import { readAnyYaml } from "../../server/src/formats/data/yaml.ts";
import { PATIENCE, SEARCH } from "./drafts.ts";

const scrap = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom("Read", "web/fetch", "a b", "Пеки", "true", "Null", "e5", ", ", "it's") },
  {
    weight: 2,
    arbitrary: fc.constantFrom(..."'\"\\:#[]{},-*&!|>%@ \t\r\n\u00a0\u0085\u2028\ufeff1.", "''", "\\n", "😀"),
  },
);
const words = fc.array(scrap, { minLength: 1, maxLength: 3 }).map((scraps) => scraps.join(""));
const scalar = fc.tuple(fc.constantFrom("", "'", '"'), words).map(([quote, text]) => quote + text + quote);
const list = fc
  .tuple(fc.array(scalar, { maxLength: 3 }), fc.constantFrom(", ", ","), fc.constantFrom("]", "]", "]", ",]", ""))
  .map(([items, comma, end]) => `[${items.join(comma)}${end}`);
const line = fc
  .tuple(fc.constantFrom("name", "argument-hint", "true", "null"), fc.constantFrom(": ", ":  "), fc.oneof(scalar, list))
  .map((parts) => parts.join(""));
const header = fc
  .tuple(fc.array(line, { minLength: 1, maxLength: 2 }), fc.constantFrom("\n", "\r\n"), fc.boolean())
  .map(([lines, lineEnd, isEnded]) => lines.join(lineEnd) + (isEnded ? lineEnd : ""));

test("the reader of flat YAML gives up, or agrees with the library", PATIENCE, () => {
  let read = 0;
  const property = fc.property(header, (text) => {
    const [file, range] = [
      { path: "/a.md", text: `---\n${text}` },
      { start: 4, end: 4 + text.length },
    ];
    const root = readFlatYaml(file, range);
    if (!root) return;
    read++;
    expect({ root }).toEqual(readAnyYaml(file, range));
  });
  fc.assert(property, { ...SEARCH, numRuns: SEARCH.numRuns * 10 });
  expect(read).toBeGreaterThan(SEARCH.numRuns);
});
