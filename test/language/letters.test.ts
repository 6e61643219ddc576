import fc from "fast-check";
import { expect, test } from "vitest";
import { letterPattern } from "../../server/src/language/letters.ts";
import { tokenize } from "../../server/src/language/tokens.ts";

test.each(["L", "Lu", "Ll", "N", "M"])("the narrow twin of \\p{%s} agrees with it on every character", (name) => {
  const source = `[\\p{${name}}]`;
  const [twin, whole] = [letterPattern(source), new RegExp(source, "u")];
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((character) => twin(character).test(character) !== whole.test(character))).toEqual([]);
});

test("a word is read alike beside plain and unusual letters", () => {
  const word = fc.stringMatching(/^[A-Za-zА-яЁё0-9][A-Za-zА-яЁё0-9'.,:-]{0,18}$/);
  const property = fc.property(word, (text) => {
    // No plain token begins with "é", so the general reader reads the whole of that word.
    const [plain, unusual] = ["e", "é"].map((first) =>
      tokenize(first + text).map(({ key, end }) => [key.slice(1), end]),
    );
    expect(plain).toEqual(unusual);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
