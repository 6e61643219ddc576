// Chains whose few names collide in every way: fields that repeat, inputs and roles named like fields, near misses.
import fc from "fast-check";
import { expect, test } from "vitest";
import { rename, withoutGuesses } from "../../server/src/features/rename.ts";
import { declarationOf, targetsOf } from "../../server/src/features/symbols.ts";
import { analyse } from "../../server/src/lint/analyse.ts";
import { applyEdits } from "../../server/src/lint/fixes.ts";
import type { Chain, Target } from "../../server/src/model/chain.ts";
import { stage } from "../support/rule-tester.ts";
import { PATIENCE, SEARCH } from "./drafts.ts";

const ENGLISH = {
  header: "Role",
  leadIn: "Pass to the next role:",
  roles: ["Claims analyst", "Editor", "Head of support", "Auditor"],
  fields: ["Refund", "Total", "Refund reason", "Risk", "order_total"],
  inputs: ["order_total", "complaint", "total", "risks"],
  fresh: ["Payout", "Amount due", "net_sum", "Loss adjuster", "Owner, night shift"],
  sentences: [
    "Pay exactly {{@}}.",
    "Work out the @.",
    "Use `@`.",
    "Check the #'s figures.",
    "Take {{#.@}} from the #.",
  ],
};
const RUSSIAN = {
  header: "Роль",
  leadIn: "Передай следующей роли:",
  roles: ["Аналитик", "Юрист по договорам", "Продавец", "Судья"],
  fields: ["Цена", "Срок", "Срок оплаты", "Риски"],
  inputs: ["жалоба", "срок", "цены"],
  fresh: ["Остаток", "Итоговая сумма", "Старшая медсестра", "Payout"],
  sentences: ["Возьми {{@}}.", "Проверь поле @.", "Возьми Цену у аналитика.", "Верни Срок продавцу.", "Учти {{#.@}}."],
};
const ODD_NAMES = ["Role 1", "Роль 2", "a: b", "Editor.Total", "x}}", "#1", "true", "Refunds", "TOTAL", "Цены", "[x]"];

const casesIn = (words: typeof ENGLISH) => {
  const pick = (list: string[]) => fc.constantFrom(...list);
  const value = pick([...words.fields, ...words.inputs]);
  const sentence = fc
    .tuple(pick(words.sentences), value, pick(words.roles))
    .map(([pattern, name, role]) => pattern.replaceAll("@", name).replaceAll("#", role));
  const role = fc.record({
    sentences: fc.array(sentence, { minLength: 1, maxLength: 3 }),
    fields: fc.shuffledSubarray(words.fields, { minLength: 1, maxLength: 3 }),
    receives: fc.option(fc.oneof(value, pick(words.roles))),
  });
  const text = fc
    .tuple(
      fc.array(role, { minLength: 2, maxLength: 4 }),
      fc.option(value),
      fc.option(pick(words.inputs)),
      fc.boolean(),
    )
    .map(([roles, kept, declared, isCrlf]) => {
      const settings = roles.flatMap(({ receives }, at) =>
        receives ? `  ${words.roles[at]}: { receives: [${receives}] }` : [],
      );
      const head = [
        declared && `inputs:\n  ${declared}: { type: text }`,
        kept && `keep: [${kept}]`,
        settings.length > 0 && "roles:",
        ...settings,
      ];
      const body = roles.map(({ sentences, fields }, at) =>
        [
          `## ${words.header} ${at + 1}: ${words.roles[at]}`,
          ...sentences,
          words.leadIn,
          ...fields.map((field) => `${field}: [...]`),
          "",
        ].join("\n"),
      );
      return ["---", "name: x", ...head.filter(Boolean), "---", ...body]
        .join("\n")
        .replaceAll("\n", isCrlf ? "\r\n" : "\n");
    });
  const name = fc.oneof(pick(words.fresh), pick([...words.roles, ...words.fields, ...words.inputs, ...ODD_NAMES]));
  return fc.record({ text, which: fc.nat(), name });
};

const placeOf = (chain: Chain, target: Target | undefined) =>
  target && targetsOf(chain).findIndex((each) => declarationOf(each) === declarationOf(target));
/** What a run acts on: slots and settings. */
const wiringOf = (chain: Chain) =>
  chain.references.filter(({ form }) => form !== "prose").map(({ form, target }) => [form, placeOf(chain, target)]);

/** For each mention in running text, what it meant and what the words in its place mean now. */
function mentionsOf(before: Chain, after: Chain, edits: ReturnType<typeof withoutGuesses>) {
  const now = [...after.references, ...(after.doubtfulReferences?.() ?? [])];
  return before.references
    .filter(({ form }) => form === "prose")
    .flatMap(({ name: { span, text }, target }) => {
      const earlier = edits.filter((edit) => edit.span.end <= span.end);
      const end = earlier.reduce((at, edit) => at + edit.text.length - (edit.span.end - edit.span.start), span.end);
      const twin = now.find(({ name }) => name.span.start < end && end <= name.span.end);
      // An input whose name has become an everyday word is not looked for in sentences.
      if (!twin && target?.kind === "input") return [];
      return { text, was: placeOf(before, target), is: placeOf(after, twin?.target) };
    });
}

test.each([
  ["English", ENGLISH],
  ["Russian", RUSSIAN],
])("after a rename each reference means what it did, or the rename is refused: %s", PATIENCE, (_, words) => {
  const outcomes = { made: 0, refused: 0 };
  fc.assert(
    fc.property(casesIn(words), ({ text, which, name }) => {
      const analysis = analyse(...stage(text));
      const before = analysis.reading.chain;
      const targets = targetsOf(before);
      const result = rename(analysis, targets[which % targets.length], name);
      outcomes[Array.isArray(result) ? "made" : "refused"]++;
      if (!Array.isArray(result)) return;
      // The author may tick every doubtful edit, or none.
      for (const edits of [result, withoutGuesses(result)]) {
        const after = analyse(...stage(applyEdits(text, edits))).reading.chain;
        expect(declarationOf(targetsOf(after)[which % targets.length]).text.toLowerCase()).toBe(name.toLowerCase());
        expect(wiringOf(after)).toEqual(wiringOf(before));
        expect(mentionsOf(before, after, edits).filter(({ was, is }) => was !== is)).toEqual([]);
      }
    }),
    SEARCH,
  );
  expect(outcomes.made).toBeGreaterThan(outcomes.refused / 2);
  expect(outcomes.refused).toBeGreaterThan(0);
});
