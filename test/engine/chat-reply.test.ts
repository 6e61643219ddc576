import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { briefFor } from "../../client/src/runtime/engine/brief.ts";
import { startState } from "../../client/src/runtime/engine/fold.ts";
import { cellText } from "../../client/src/runtime/engine/handoff.ts";
import { readReply } from "../../client/src/runtime/engine/reply/read.ts";
import { runStarted } from "../../client/src/runtime/engine/start.ts";
import { readableText } from "../../client/src/runtime/engine/streaming.ts";
import type { Plan, PlanField } from "../../server/src/protocol.ts";
import { planOf, TRIP } from "../support/runs.ts";

const field = (name: string, rest: Partial<PlanField> = {}): PlanField => ({
  name,
  line: 1,
  type: "text",
  withReason: false,
  ...rest,
});
const RISK = field("Risk", { type: "choice", choices: ["high", "low"], withReason: true });
const FIELDS = [field("Hotel name"), field("Total cost", { type: "number" }), RISK];

function read(text: string, plan: Plan, mode: "chain" | "single") {
  const run = startState({ ...runStarted("", { plan, inputs: {}, provider: "paste", mode }, true), at: "" });
  const reading = readReply(text, briefFor(run, plan.roles[0]));
  if (reading.kind !== "result") throw new Error(`The reply was read as a ${reading.kind}`);
  return reading;
}

function readFields(text: string, fields = FIELDS) {
  const plan = planOf(TRIP);
  Object.assign(plan.roles[0], { handoff: fields, allowsRows: true });
  const { drafts, faults } = read(text, plan, "chain");
  const { records } = drafts[0].handoff;
  return {
    records,
    values: records.map((record) => Object.values(record).map(cellText)),
    faults: faults.map((fault) => fault.field?.name),
  };
}

test.each([
  ["plain lines", "Hotel name: Casa Azul\nTotal cost: $1,200\nRisk: low — it is refundable"],
  [
    "bold names",
    "Sure!\r\n\r\n**Hotel name:** Casa Azul\r\n**Total cost**: **$1,200**\r\n**Risk:** Low (it is refundable)\r\n\r\nAnything else?",
  ],
  [
    "bullets and emoji",
    "- 🏨 *Hotel name*: Casa Azul\n* 💰 __Total cost__ — $1,200.\n• ⚠️ Risk: LOW - it is refundable",
  ],
  [
    "a numbered list",
    "1. Hotel name: Casa Azul\n2) Total cost (with tax): 3 × $400 = $1,200\n3. Risk: low, since it is refundable",
  ],
  ["headings", "### Hotel name\nCasa Azul\n\n### Total cost\n\n$1,200\n\n### Risk\nLow\nIt is refundable."],
  [
    "a table of fields",
    "| Field | Value | Why |\n|---|---|---|\n| **Hotel name** | Casa Azul | |\n| Total cost | $1,200 | |\n| Risk | low | it is refundable |",
  ],
  [
    "a table of columns",
    "| Hotel name | Total cost | Risk |\n|:--|--:|---|\n| Casa Azul | $1,200 | low — it is refundable |",
  ],
  ["a table copied as drawn", "Hotel name\tTotal cost\tRisk\nCasa Azul\t$1,200\tlow — it is refundable"],
  [
    "fenced JSON",
    'Here:\n```json\n{"hotel_name": "Casa Azul", "totalCost": "$1,200", "risk": {"value": "Low", "reason": "it is refundable"}}\n```',
  ],
  [
    "JSON in prose",
    'Result: {"result": {"Hotel name": "Casa Azul", "Total cost": "$1,200", "Risk": "low — it is refundable"}} Enjoy.',
  ],
  ["fenced lines", "```\nHotel name: Casa Azul\nTotal cost: $1,200\nRisk: low — it is refundable\n```\nDone."],
  [
    "thinking first",
    "<think>Risk: high</think>Hotel name: Casa Azul\nTotal cost: $1,200\nRisk: low — it is refundable",
  ],
  [
    "working that uses a label",
    "Total cost: $990 before tax.\n\nHotel name: Casa Azul\nTotal cost: $1,200\nRisk: low — it is refundable",
  ],
  [
    "working that uses every label",
    "Hotel name: to be found\nTotal cost: some\nRisk: unclear\n\n**Handoff:**\nHotel name: Casa Azul\nTotal cost: $1,200\nRisk: low — it is refundable",
  ],
])("reads %s", (_, text) => {
  const { records, values, faults } = readFields(text);
  expect([values, faults]).toEqual([[["Casa Azul", "$1,200", "low"]], []]);
  expect(records[0].Risk.reason).toMatch(/it is refundable/i);
});

test.each([
  "Hotel name: Casa Azul\nTotal cost: 1200\nRisk: low\n\nHotel name: Villa Sol\nTotal cost: not stated\nRisk: high",
  "| Hotel name | Total cost | Risk |\n|-|-|-|\n| Casa Azul | 1200 | low |\n| Villa Sol | — | high |",
  '[{"Hotel name": "Casa Azul", "Total cost": 1200, "Risk": "low"}, {"Hotel name": "Villa Sol", "Total cost": null, "Risk": "high"}]',
])("reads rows: %j", (text) => {
  expect(readFields(text).values).toEqual([
    ["Casa Azul", "1200", "low"],
    ["Villa Sol", undefined, "high"],
  ]);
});

test("reads a number in the place of a stand-in, and keeps it", () => {
  const fields = [
    field("Выручка при наценке X%", { type: "number" }),
    field("Спрос", { type: "choice", choices: ["высокий", "низкий"] }),
  ];
  const { records } = readFields("**Выручка при наценке 7,5%:** 1,2 млн ₽\n**Спрос:** Высокая", fields);
  expect(records).toEqual([
    {
      "Выручка при наценке X%": { value: 1_200_000, unit: "₽", text: "1,2 млн ₽", reason: "Выручка при наценке 7,5%" },
      Спрос: { value: "высокий", text: "Высокая" },
    },
  ]);
});

test("loses neither value when a field with a stand-in is given for two numbers", () => {
  const fields = [field("Profit at X% off", { type: "number" }), field("Hotel name"), RISK];
  const text = "Profit at 15% off: $400\nProfit at 20% off: $300\nHotel name: Casa Azul\nRisk: low";
  expect(readFields(text, fields).records).toMatchObject([
    { "Profit at X% off": { value: 300, reason: "Profit at 20% off; Profit at 15% off: $400" } },
  ]);
});

test("keeps the paragraphs of a text field", () => {
  expect(readFields("Story: One.\n\nTwo: more.\nRisk: low", [field("Story"), RISK]).values).toEqual([
    ["One.\n\nTwo: more.", "low"],
  ]);
});

test.each([
  ["Hotel name: Casa Azul\nRisk: low", "Total cost"],
  ["Hotel name: Casa Azul\nTotal cost: $1,000–1,200\nRisk: low", "Total cost"],
  ["Hotel name: Casa Azul\nTotal cost: 1000 - 1200\nRisk: low", "Total cost"],
  ["Hotel name: Casa Azul\nTotal cost: 5\nRisk: not high", "Risk"],
  ["Hotel name: Casa Azul\nTotal cost: 5\nRisk: high or low", "Risk"],
])("does not guess at %j", (text, name) => {
  expect(readFields(text).faults).toEqual([name]);
});

describe("a reply that plays every role", () => {
  const first = "Hotel: Casa Azul\nBudget: $900\nComfort: high — a pool";
  test.each([
    [
      "headings",
      `## Travel planner\n${first}\n\n---\n\n## Trip accountant\nVerdict: fits\n\n## Booking agent\nPlease book it.\n\nThanks.`,
    ],
    [
      "numbered roles",
      `**ROLE 1 — Planner:**\n${first}\nRole 2 will check this.\n**ROLE 2**\nVerdict: fits\n**ROLE 3 — Booking agent:**\nPlease book it.\n\nThanks.`,
    ],
    [
      "names before the text",
      `Travel planner:\n${first}\nTrip accountant:\nVerdict: fits\nBooking agent: Please book it.\n\nThanks.`,
    ],
    ["no headings", `${first}\n\nVerdict: fits\n\nPlease book it.\n\nThanks.`],
    ["a heading for the answer alone", `${first}\nVerdict: fits\n### Final answer\nPlease book it.\n\nThanks.`],
    [
      "JSON by role",
      JSON.stringify({
        "Travel planner": { Hotel: "Casa Azul", Budget: "$900", Comfort: "high" },
        role_2: { Verdict: "fits" },
        answer: "Please book it.\n\nThanks.",
      }),
    ],
  ])("is cut up by %s", (_, text) => {
    const { drafts, faults } = read(text, planOf(TRIP), "single");
    expect(faults).toEqual([]);
    expect(drafts.map(({ handoff }) => handoff)).toMatchObject([
      { records: [{ Hotel: { value: "Casa Azul" }, Comfort: { value: "high" } }] },
      { records: [{ Verdict: { value: "fits" } }] },
      { text: "Please book it.\n\nThanks." },
    ]);
  });

  test("never makes the reader throw", () => {
    const plan = planOf(TRIP);
    const pieces = [
      "Hotel",
      "Verdict",
      "Role 2",
      ": ",
      "\n",
      "|",
      "**",
      "```",
      "{",
      "}",
      "[",
      "]",
      '"',
      "handoff",
      "null",
      " — ",
      "7",
      "\t",
    ];
    const texts = fc.oneof(
      fc.json(),
      fc.array(fc.constantFrom(...pieces), { maxLength: 60 }).map((parts) => parts.join("")),
    );
    fc.assert(
      fc.property(texts, (text) => void expect(read(text, plan, "single").drafts).toHaveLength(3)),
      { seed: 1, numRuns: 500 },
    );
  });
});

test("the readable part of a streaming JSON reply is its prose so far", () => {
  expect(
    ['{"sum', '{"summary":"It \\"fits\\" \\u04', '{"summary":"Done.","handoff":{', "Plain text"].map(readableText),
  ).toEqual(["", 'It "fits" ', "Done.", "Plain text"]);
});

test("a label may keep the words that followed its name in the prompt", () => {
  const { values, faults } = readFields("Windows: five\nWidths in all: 14", [field("Windows"), field("Widths")]);
  expect([values, faults]).toEqual([[["five", "14"]], []]);
});
