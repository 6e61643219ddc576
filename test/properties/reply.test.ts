import fc from "fast-check";
import { expect, test } from "vitest";
import { CLERK, MANAGER, read, rental } from "../support/replies.ts";

const SETTINGS = { seed: Number(process.env.PROPERTY_SEED ?? 17), numRuns: Number(process.env.PROPERTY_RUNS ?? 300) };
const PLANS = [
  rental("Renter: [name]\nCharge: [amount]\nBike: [model]"),
  rental("Renter: [name]\nCharge: [amount] — [why]\nBike: [a description]"),
];

// Each `§` becomes a figure that occurs nowhere else in the reply, so that it can be looked for afterwards.
const name = fc.constantFrom("Guest §", "**Guest §**", "~~Guest §~~ Guest §");
const charge = fc.constantFrom(
  "$§",
  "§ €",
  "$§ (§ days)",
  "$§ or $§",
  "~~$§~~ $§",
  "§ × $§ = $§",
  "§ days at $§, $§ in total",
  "not stated — see §",
  "0§",
  "§§§§",
);
const bike = fc.constantFrom("Model §", "Model §, size §", "Model § — new in §");
const row = fc.tuple(name, charge, bike);
const rows = fc.array(row, { minLength: 1, maxLength: 3 });
const LABELS = ["Renter", "Charge", "Bike"];

const lines = fc
  .tuple(
    row,
    fc.subarray([0, 1, 2], { minLength: 1 }),
    fc.constantFrom("", "- ", "### "),
    fc.constantFrom("\n", "\n\n", ", "),
  )
  .map(([cells, kept, mark, gap]) => kept.map((at) => `${mark}${LABELS[at]}: ${cells[at]}`).join(gap));
const table = fc
  .tuple(
    rows,
    fc.constantFrom("", "\n| Total | $§ | |", "\n| Guest § |", "\n| a | § | b | § | § |"),
    fc.constantFrom("", " Dock |"),
  )
  .map(
    ([body, end, extra]) =>
      `| ${LABELS.join(" | ")} |${extra}\n|---|---|---|\n${body.map((cells) => `| ${cells.join(" | ")} |${extra && " § |"}`).join("\n")}${end}`,
  );
const json = fc
  .tuple(
    rows,
    fc.constantFrom(
      "$",
      "```json\n$\n```",
      '{"rentals": $, "batch": §}',
      '{"summary": "§", "handoff": $, "message": "§"}',
    ),
    fc.constantFrom(0, 0, 0, 3),
  )
  .map(([body, frame, cut]) => {
    const list = JSON.stringify(body.map(([Renter, Charge, Bike]) => ({ Renter, Charge, Bike, dock: "§" })));
    return frame.replace("$", () => list.slice(0, list.length - cut));
  });
const prose = fc.constantFrom(
  ...[
    "Note: lock § is missing.",
    "Correction §:",
    "For example, in week §:",
    "Group §",
    "## Part §",
    "Handoff:",
    "---",
    "Paid: §",
  ],
  ...[
    "- item §\n- item §",
    "```\nline §\n```",
    "<think>§</think>",
    "Sure, here is list §:",
    "Would you like a shorter version of §?",
    "| a | b |\n|-|-|\n| § | § |",
  ],
);
const part = fc
  .array(fc.tuple(fc.oneof(lines, table, json, prose), fc.constantFrom("\n", "\n\n")), { maxLength: 6 })
  .map((pieces) => pieces.flat().join(""));

function numbered(template: string) {
  const figures: string[] = [];
  const text = template.replaceAll("§", () => {
    figures.push(String(70_001 + figures.length * 7));
    return figures.at(-1) as string;
  });
  return { text, figures };
}

test("no figure of a reply vanishes without a trace", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...PLANS),
      prose,
      part,
      part,
      fc.boolean(),
      (plan, preface, first, second, isSingle) => {
        const { text, figures } = numbered(
          isSingle ? `${preface}\n\n## ${CLERK}\n${first}\n## ${MANAGER}\n${second}` : first,
        );
        const kept = JSON.stringify(read(text, plan, { mode: isSingle ? "single" : "chain" }).drafts);
        expect(
          figures.filter((figure) => !kept.includes(figure)),
          text,
        ).toEqual([]);
      },
    ),
    SETTINGS,
  );
});

test("every row is passed on in its order, however the list is cut up", () => {
  const plain = fc.constant(["Guest §", "$§", "Model §"]);
  const asLines = fc
    .subarray([1, 2])
    .map((kept) => [0, ...kept].map((at) => `${LABELS[at]}: ${["Guest §", "$§", "Model §"][at]}`).join("\n"));
  const some = fc.array(plain, { minLength: 1, maxLength: 3 });
  const asTable = some.map((body) =>
    [LABELS, ["-", "-", "-"], ...body].map((cells) => `|${cells.join("|")}|`).join("\n"),
  );
  const asJson = some.map((body) => JSON.stringify(body.map(([Renter, Charge, Bike]) => ({ Renter, Charge, Bike }))));
  const caption = fc.constantFrom(
    "",
    "Overdue\n\n",
    "### Quay\n",
    "The shop was shut on Monday, so these came late.\n\n",
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(caption, fc.oneof(asLines, asTable, asJson)), { minLength: 1, maxLength: 4 }),
      (blocks) => {
        const { text } = numbered(blocks.map((block) => block.join("")).join("\n\n"));
        expect(
          read(text, PLANS[0]).records.map(({ Renter }) => Renter?.value),
          text,
        ).toEqual(text.match(/Guest \d+/g));
      },
    ),
    SETTINGS,
  );
});
