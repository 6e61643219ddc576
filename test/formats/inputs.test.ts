import { expect, test } from "vitest";
import { planOf } from "../support/plans.ts";

const inputsOf = (shared: string) =>
  planOf(
    `${shared}\n\nRole 1: Surveyor\nPass on:\nGrade: [letter]\nBerth: [number]\n\nRole 2: Broker\nSell it as {{Grade}}.\n`,
  ).inputs.map(({ name }) => name);

test.each([
  ["Survey {{boat}} for {owner} at ${berth_no}, <date>.", ["boat", "owner", "berth_no", "date"]],
  ["The price is ${{price}}, and again {{ Price }}.", ["price"]],
  ["Listing: [PASTE THE LISTING]", ["Listing"]],
  ["Listing:\n[paste it here]", ["Listing"]],
  ["We sell boats. Listing: [paste it here]", ["Listing"]],
  ["Дата: [ДАТА]\nОписание: [текст]", ["Дата", "Описание"]],
  ["Read [the logbook] first.", ["the logbook"]],
  ["Logs: [[logs]] and <<RECORDS>>, for $ARGUMENTS.", ["logs", "RECORDS", "ARGUMENTS"]],
  ["<listing>\n{{listing}}\n</listing>", ["listing"]],
])("%s has inputs", (shared, names) => expect(inputsOf(shared)).toEqual(names));

test.each([
  'Rows look like {"id": 1, "name": "Gull"}.',
  "See [the rules](https://example.com).",
  "- [ ] hull\n- [x] mast",
  "<notes>\nBe kind.\n</notes>",
  "Mark doubts as [CHECK].",
  "Tokens such as `{player}` stay as they are.",
  "Пометки [нрзб] оставь.",
  "```js\nconst a = { b };\nlog(`${a}`);\n```",
])("%s has none", (shared) => expect(inputsOf(shared)).toEqual([]));
