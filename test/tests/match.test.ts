import { expect, test } from "vitest";
import { meets } from "../../client/src/runtime/tests/match.ts";

const cell = (value) => (value !== null && typeof value === "object" ? value : { value });
const DOLLARS = { value: 60, unit: "$" };

test.each([
  ["equals", "60", [DOLLARS], true],
  ["equals", "60.00", ["60 dollars"], true],
  ["equals", "60,00", [DOLLARS], true],
  ["equals", "$60", [{ value: 60, unit: "USD" }], true],
  ["equals", "€60", [DOLLARS], false],
  ["equals", "60", [-60], false],
  ["equals", "60", ["between 60 and 70"], false],
  ["equals", "3900", [{ value: 3900, unit: "₽", text: "3 900 ₽" }], true],
  ["equals", "3 900 руб.", [{ value: 3900, unit: "₽" }], true],
  ["equals", "0012", ["0012"], true],
  ["equals", "0012", [12], false],
  ["equals", "12", ["0012"], false],
  ["equals", "40718", ["TB-40718"], false],
  ["equals", "12345678901234567890", ["12345678901234567891"], false],
  ["equals", "2026-05-14", ["14 May 2026"], true],
  ["equals", "2026-05-14", ["15 May 2026"], false],
  ["equals", "2 of 6 plates", ["2 of 6 cups"], false],
  ["equals", "approved", ["Approved."], true],
  ["equals", "approved", ["not approved"], false],
  ["equals", "учтён", ["Учтен"], true],
  ["equals", "true", ["Да"], true],
  ["equals", "false", ["yes"], false],
  ["equals", null, [null], true],
  ["equals", "0", [null], false],
  ["equals", "a", ["a", "b"], false],
  ["equals", ["a", null], ["a", null], true],
  ["equals", ["a"], ["a", "b"], false],
  ["contains", "$60", ["We refund **$60.00**."], true],
  ["contains", "$60", ["We refund $600, $60.50 or $60,000."], false],
  ["contains", "60", ["We refund 160 or 1.60."], false],
  ["contains", "3900", ["Вернём 3\u00a0900 ₽."], true],
  ["contains", "180", ["Plates: 2\n180 is the total."], true],
  ["excludes", "180", ["2\t180"], false],
  ["contains", "2180", ["Plates: 2\n180 is the total."], false],
  ["contains", "5 business days", ["5 Business\ndays"], true],
  ["excludes", "ваучер", ["Дарим Ваучеры."], false],
  ["pattern", "/^\\p{L}+$/i", ["Ёж"], true],
  ["min", "60", ["$60"], true],
  ["max", "60", [60, 61], false],
  ["max", "60", [null], false],
  ["max", "60", [], false],
  ["rows", "2", ["a", "b"], true],
])("%s %j of %j is %s", (kind, value, cells, isMet) => {
  expect(meets({ kind, value }, cells.map(cell))).toBe(isMet);
});
