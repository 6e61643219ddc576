import fc from "fast-check";
import { expect, test } from "vitest";
import { lint, plan } from "../../server/src/compile.ts";
import { completionsAt } from "../../server/src/features/completion.ts";
import { definitionAt } from "../../server/src/features/definition.ts";
import { foldsOf } from "../../server/src/features/folding.ts";
import { hoverAt } from "../../server/src/features/hover.ts";
import { outlineOf } from "../../server/src/features/outline.ts";
import { referencesAt } from "../../server/src/features/references.ts";
import { renameAt } from "../../server/src/features/rename.ts";
import { suppressionFixes } from "../../server/src/features/suppress.ts";
import type { Span } from "../../server/src/language/span.ts";
import { analyse } from "../../server/src/lint/analyse.ts";
import { fixFile, spellFix, unattendedFix } from "../../server/src/lint/fixes.ts";
import { fixesOf } from "../../server/src/model/chain.ts";
import { stage } from "../support/rule-tester.ts";
import { type Draft, drafts, PAST_FAILURES, PATIENCE, SEARCH } from "./drafts.ts";

const forAnyDraft = (check: (draft: Draft) => void) =>
  fc.assert(fc.property(drafts, check), { ...SEARCH, examples: PAST_FAILURES.map((draft) => [draft]) });
const fixed = (text: string, draft: Draft) => fixFile(...stage(text, draft), { unsafe: true }).analysis.file.text;
const crlf = (text: string) => text.replaceAll("\n", "\r\n");

/** Every span anywhere in a value. */
function spansIn(value: unknown, seen = new Set<unknown>()): Span[] {
  if (typeof value !== "object" || value === null || seen.has(value)) return [];
  seen.add(value);
  if ("file" in value && "start" in value && "end" in value) return [value as Span];
  return Object.entries(value).flatMap(([key, inner]) =>
    /^(tokens|lines|lexicon)$/.test(key) ? [] : spansIn(inner, seen),
  );
}

function expectInsideFiles(value: unknown, draft: Draft) {
  const [, { neighbours }] = stage(draft.text, draft);
  const isInside = ({ file, start, end }: Span) =>
    Number.isInteger(start) && start >= 0 && start <= end && end <= (neighbours.read(file)?.text.length ?? -1);
  expect(spansIn(value).filter((span) => !isInside(span))).toEqual([]);
}

test("every span of a chain, a finding or a fix lies inside its file", PATIENCE, () =>
  forAnyDraft((draft) => {
    const analysis = analyse(...stage(draft.text, draft));
    const { reading, faults } = analysis;
    const fixes = faults.flatMap(({ report }) => fixesOf(report)).map((fix) => spellFix(reading, fix));
    const answers = reading.chain.roles.map((role) => role.answer?.());
    expectInsideFiles(
      [reading, answers, faults, fixes, faults.map((fault) => suppressionFixes(analysis, fault))],
      draft,
    );
  }),
);

test("no reader throws, whatever the text", PATIENCE, () => {
  const noise = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.json(),
    fc.string().map((text) => `---\n${text}\n---\n`),
  );
  const mixed = fc
    .tuple(
      drafts,
      fc.oneof(
        noise,
        drafts.map(({ text }) => text),
      ),
    )
    .map(([draft, text]) => ({ ...draft, text }));
  const property = fc.property(mixed, (draft) => {
    expectInsideFiles(analyse(...stage(draft.text, draft)), draft);
    expect(plan(...stage(draft.text, draft)).plan.roles).toBeInstanceOf(Array);
  });
  fc.assert(property, SEARCH);
});

test("the editor's features answer at any offset", PATIENCE, () => {
  const property = fc.property(drafts, fc.noBias(fc.nat()), (draft, start) => {
    const analysis = analyse(...stage(draft.text, draft));
    const names = analysis.reading.chain.references.map(({ name }) => name.span.start);
    const offsets = [start, names[start % names.length] ?? 0, draft.text.length].map(
      (at) => at % (draft.text.length + 1),
    );
    const answers = offsets.map((at) => [
      completionsAt(analysis, at),
      hoverAt(analysis, at),
      definitionAt(analysis, at),
      referencesAt(analysis, at, true),
      renameAt(analysis, at, "New name"),
    ]);
    expectInsideFiles([answers, outlineOf(analysis), foldsOf(analysis)], draft);
  });
  fc.assert(property, SEARCH);
});

test("fixes settle", PATIENCE, () =>
  forAnyDraft((draft) => {
    // A file on which they would never settle is left as it was, with its fixes still on offer.
    const { analysis } = fixFile(...stage(draft.text, draft), { unsafe: true });
    expect(analysis.faults.flatMap((fault) => unattendedFix(analysis, fault, true)?.title ?? [])).toEqual([]);
  }),
);

test("LF and CRLF give the same findings, the same roles and the same fixes", PATIENCE, () =>
  forAnyDraft((draft) => {
    const outcome = (text: string) => {
      const { roles, inputs } = plan(...stage(text, draft)).plan;
      const handoffs = roles.map(({ name, line, handoff }) => ({ name, line, handoff }));
      return { findings: lint(...stage(text, draft)), handoffs, inputs: inputs.map(({ name }) => name) };
    };
    expect(outcome(crlf(draft.text))).toEqual(outcome(draft.text));
    // A text of one line does not say which line end it would use.
    if (draft.text.includes("\n")) expect(fixed(crlf(draft.text), draft)).toBe(crlf(fixed(draft.text, draft)));
  }),
);
