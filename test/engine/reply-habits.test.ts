import { expect, test } from "vitest";
import { CLERK, MANAGER, parsed, read, rental, russianRental } from "../support/replies.ts";

const PLAN = rental();
const RUSSIAN = russianRental();
const INES = "Renter: Ines\nCharge: $84";
const OTHER = "Renter: Nobody\nCharge: $112";
const LETTER = "Dear Ines,\n\nWe charged $84.";
const table = (...rows: string[]) =>
  ["| Renter | Charge |", "|---|---|", ...rows.map((row) => `| ${row} |`)].join("\n");
const ROWS = ["Ines | $84", "Omar | $56"];
const single = (reply: string) => read(reply, PLAN, { mode: "single" });
const whole = (answer: string) => `## ${CLERK}\n${INES}\n\n## ${MANAGER}\n${answer}`;

test.each([
  "1. **Renter**: Ines\n2. **Charge**: $84",
  "Renter name: Ines\nTotal charge: $84",
  "Our renter: Ines\nCharge (rate: standard): $84",
  "\\*\\*Renter:\\*\\* Ines\n\\*\\*Charge:\\*\\* \\$84",
  "| Renter name | Charge, USD |\n|-|-|\n| Ines | 84 |",
  "Renter: Ines\nCharge:\n- Bike: $70\n- Lock: $14\n- **Total: $84**",
  "Charge: $84\nRenter: Ines\nShe has asked us to send the receipt by post.",
  `Renter: [name]\nCharge: [amount]\n\n${INES}`,
  `~~${OTHER}~~\n\n${INES}`,
  `${OTHER}\n\nFixed:\n${INES}`,
  `${INES}\n\nJust to illustrate:\n${OTHER}`,
  `${INES}\n\nUpdate the file if the price rises above $200.`,
  '{"Renter": "Ines", "Charge": {"amount": 84, "working": "3 x 28"}}',
])("reads the one record of %j", (reply) =>
  expect(read(reply, PLAN)).toMatchObject({ rows: [["Ines", 84]], kinds: [] }),
);

test.each([
  "### Ines\nCharge: $84\n\n### Omar\nCharge: $56",
  "Renter 1: Ines\nCharge: $84\n\nRenter 2: Omar\nCharge: $56",
  table(...ROWS, "Total due | $140"),
  `${table(...ROWS)}\n\nSorted by charge:\n\n${table(...ROWS.toReversed())}`,
])("reads the two rows of %j", (reply) => {
  expect(read(reply, PLAN)).toMatchObject({
    rows: [
      ["Ines", 84],
      ["Omar", 56],
    ],
    kinds: [],
  });
});

test("a firm may be called Total, and a list that is given again with one more row is one list", () => {
  expect(read(table(...ROWS, "Total Sports | $28"), PLAN).rows).toHaveLength(3);
  expect(read(`${table(...ROWS)}\n\nWith Kai:\n\n${table(...ROWS, "Kai | $28")}`, PLAN).rows).toHaveLength(3);
});

test("a longer label is another thing where the field has its own, and a heading's scale counts", () => {
  expect(read(`Estimated charge: $100\n\n${INES}`, PLAN)).toMatchObject({
    rows: [["Ines", 84]],
    notes: "Estimated charge: $100",
  });
  expect(read("| Клиент | Плата (тыс. руб.) |\n|-|-|\n| Инна | 4,2 |", RUSSIAN).rows).toEqual([["Инна", 4200]]);
});

test.each([
  [`${INES}\n\nThe figure above is wrong. Use $56.`, "two-versions"],
  [`${INES}\n\nHmm, it comes to $56.`, "two-versions"],
  [`${INES}\n\nLast year's rental\n${OTHER}`, "two-versions"],
  [`Draft:\n${OTHER}\n\nResult:\n${INES}`, "two-versions"],
  [`${table(...ROWS)}\n\n(other rows omitted)`, "cut-off"],
  [`${table(...ROWS)}\n| Kai | $2`, "cut-off"],
  ["Renter: Not given in the form.\nCharge: not stated (no receipt)", "nothing-stated"],
])("asks about %j", (reply, kind) => expect(read(reply, PLAN).kinds).toEqual([kind]));

test.each([
  ["$84—3 × $28", 84],
  ["$84 [3 × $28]", 84],
  ["$84 in total, of which $70 is the bike", 84],
  ["$84, since a day is $196 ÷ 7 = $28", 84],
  ["negative $84", -84],
])("reads the amount in %j", (written, value) => {
  expect(read(`Renter: Ines\nCharge: ${written}`, PLAN)).toMatchObject({ rows: [["Ines", value]], kinds: [] });
});

test.each([
  "$84 for a city bike, $112 for a racer",
  "$84 (city) or $112 (racer)",
  "at least $84, at most $112",
  "$84, rising to $112 if late",
  "$28, $56, $84",
  "$112 (should be $84)",
  "$28 each for 3 bikes",
  "$28 a day for 3 days, $84",
  "Under clause 4.2, $84",
  "half of $168",
  "84 — 112",
])("asks what %j means", (written) => {
  expect(read(`Renter: Ines\nCharge: ${written}`, PLAN).kinds).toEqual(["two-values"]);
});

test("a loss is asked about only where the field may be below zero", () => {
  expect(read("Profit: a loss of $84", rental("Profit: [amount]")).faults).toMatchObject([{ readings: ["84", "-84"] }]);
  expect(read("Damage: a loss of $84", rental("Damage: [amount]")).rows).toEqual([[84]]);
});

test.each([
  ["4,375%", 4.375],
  ["2.400 шт.", 2400],
  ["7 градусов мороза", -7],
  ["5024093117", 5_024_093_117],
  ["р/с 40702810900000054321", "40702810900000054321"],
  ["«00417».", "00417"],
  ["KZ-00417", "KZ-00417"],
])("reads the Russian number %j", (written, value) => {
  const plan = russianRental("Клиент: [имя]\nЗначение: [число]");
  expect(read(`Клиент: Инна\nЗначение: ${written}`, plan)).toMatchObject({ rows: [["Инна", value]], kinds: [] });
});

test.each([
  whole(`<thinking level="low">Hm.</thinking>\n${LETTER}`),
  whole(`<details>\n<summary>Thinking</summary>\nHm.\n</details>\n\n${LETTER}`),
  whole(`She may object.\n</think>\n${LETTER}`),
  whole(`${LETTER}\nWould you like it shorter?`),
  whole(`${LETTER}\n\n---\nI kept it short, so tell me if you want more.`),
  whole(`${LETTER}\n\nChatGPT can make mistakes.`),
  `\`\`\`markdown\n${whole(LETTER)}\n\`\`\``,
  `**As the ${CLERK}:**\n${INES}\n\n**As the ${MANAGER}:**\n${LETTER}`,
  `## ${CLERK} output\n${INES}\n\n## ${MANAGER} — final reply\n${LETTER}`,
])("finds the answer in %j", (reply) => {
  expect(single(reply)).toMatchObject({ rows: [["Ines", 84]], answer: LETTER, kinds: [] });
});

test("an offer is the chat's own after a text that speaks to nobody, and the letter's otherwise", () => {
  const offer = "Let me know if you need anything else.";
  expect(single(whole(`Ines owes $84.\n\n${offer}`)).answer).toBe("Ines owes $84.");
  expect(single(whole(`${LETTER}\n\n${offer}`)).answer).toBe(`${LETTER}\n\n${offer}`);
});

test("a title in bold at the foot of a letter is its signature", () => {
  const signed = `${LETTER}\n\nSincerely,\n\n**${MANAGER}**\nQuay Bikes`;
  expect(single(`## ${CLERK}\n${INES}\n\n## Final answer\n${signed}`).answer).toBe(signed);
});

test.each(["Shall I go on with the second role?", "Note: prices are without tax."])(
  "a reply that stops after its first role with %j has no answer",
  (remark) => expect(single(`## ${CLERK}\n${INES}\n\n${remark}`).kinds).toEqual(["no-text"]),
);

test.each(["<ask-person>Which card?", "One thing first: <ask-person>Which card?</ask-person> Then I can finish."])(
  "%j is a question",
  (text) => expect(parsed(whole(text), PLAN, { mode: "single" }).kind).toBe("question"),
);

test("JSON that a service wrote as a string is read", () => {
  const handoff = [{ Renter: { value: "Ines" }, Charge: { value: 84 } }];
  for (const reply of [JSON.stringify({ summary: "", handoff }), { summary: "", handoff: JSON.stringify(handoff) }])
    expect(read(JSON.stringify(reply), PLAN, { provider: "openai" })).toMatchObject({
      rows: [["Ines", 84]],
      kinds: [],
    });
});
