import fc from "fast-check";
import { expect, test } from "vitest";
import { distinctNames } from "../../client/src/mcp/names.ts";

test("a name is the text, in Latin letters", () => {
  const texts = ["first-draft", "ru/Приём пациента", "café", "2026 план", "orderTotal"];
  expect(distinctNames(texts)).toEqual(["first-draft", "ru_priyom_patsienta", "cafe", "x2026_plan", "orderTotal"]);
});

test("any texts get valid names, which differ and do not depend on their order", () => {
  const letters = fc.constantFrom(..."еэъь_- /1a票🙂");
  const text = fc.oneof(
    fc.string({ unit: letters, maxLength: 3 }),
    fc.string({ unit: "grapheme", maxLength: 120, size: "max" }),
  );
  fc.assert(
    fc.property(fc.uniqueArray(text), (texts) => {
      const names = distinctNames(texts, ["e"]);
      for (const name of names) expect(name).toMatch(/^[A-Za-z][\w-]{0,43}$/);
      expect(new Set([...names, "e"]).size).toBe(texts.length + 1);
      expect(distinctNames(texts.toReversed(), ["e"])).toEqual(names.toReversed());
    }),
    { seed: 1 },
  );
});
