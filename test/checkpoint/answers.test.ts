// What the last role does to the fields that it received, in a letter or a notice.
import { describe, expect, test } from "vitest";
import { faultsOf, lines } from "../support/handoffs.ts";

const CLOSE = {
  en: "Thank you for choosing us, and do write back if there is anything else that you would like to know about it all.",
  ru: "Спасибо, что выбрали нас, и пишите нам в любое время, если захотите узнать что-нибудь ещё или что-то поменять в заказе, мы рады помочь.",
};
const answer = (received, text, task = "Write to the customer.") =>
  faultsOf({ task, received, isLast: true, output: `${text} ${/[а-я]/.test(text) ? CLOSE.ru : CLOSE.en}` });

describe("a name takes another field's figure", () => {
  test.each([
    [{ "Gross pay": "$5,200", "Net pay": "$4,100, after tax" }, "Net pay came to @.", "$4,100", "$5,200"],
    [{ Rates: "- Child: £70\n- Locker hire: £12 a term" }, "There is also a locker hire of @.", "£12", "£70"],
    [{ Terms: "premium £410, excess £150" }, "Your excess will be @.", "£150", "£410"],
    [{ Сборка: "4 000 ₽", Подъём: "1 500 ₽" }, "Сборка обойдётся в @.", "4 000 ₽", "1 500 ₽"],
    [{ Залог: "20 000 ₽", Аренда: "45 000 ₽" }, "Залог по вашему договору составляет @.", "20 000 ₽", "45 000 ₽"],
  ])("%j", (received, text, right, wrong) => {
    expect(answer(received, text.replace("@", right))).toEqual([]);
    expect(answer(received, text.replace("@", wrong))).toEqual([
      expect.stringMatching(new RegExp(`^holds changed .* > ${wrong.replace("$", "\\$")}$`)),
    ]);
  });

  test.each([
    "Delivery is included in the $640.",
    "The sofa with delivery comes to $640.",
    "Delivery brings it to $640.",
    "Delivery of the sofa is on us, and the sofa costs $600.",
  ])("but not in: %s", (text) => expect(answer({ Sofa: "$600", Delivery: "$40", Total: "$640" }, text)).toEqual([]));
});

test("an amount keeps its everyday name at a later stage", () =>
  expect(answer({ Refund: "$150", Approved: "$120" }, "Your refund comes to $120.")).toEqual([]));

describe("a figure loses what limits it", () => {
  test.each([
    [{ Price: "from $850" }, "The move will cost from $850.", "The move will cost $850.", "changed from $850 > $850"],
    [{ Range: "up to 60 km" }, "It goes up to 60 km.", "It goes 60 km.", "changed up to 60 km > 60 km"],
    [{ Fee: "£900 plus VAT" }, "We ask £900, and VAT is extra.", "We ask £900.", "changed £900 plus VAT > £900"],
    [
      { Возврат: "в течение 14 дней, только при наличии чека" },
      "Вернуть можно в течение 14 дней, сохраните чек.",
      "Вернуть можно в течение 14 дней.",
      "lost только при наличии чека",
    ],
  ])("%j", (received, faithful, faulty, fault) => {
    expect(answer(received, faithful)).toEqual([]);
    expect(answer(received, faulty)).toEqual([`warns ${fault}`]);
  });

  test.each([
    [{ Luggage: "up to 20 kg" }, "Your allowance is 20 kg."],
    [{ Price: "from $850" }, "Expect $850 or more."],
    [{ Price: "from $850 to $990" }, "Expect $850–$990."],
    [{ Budget: "up to $900" }, "You have $900 to spend."],
  ])("but not in: %j, %s", (received, text) => expect(answer(received, text)).toEqual([]));
});

test.each([
  ["Tell her what to do and by when.", { "Notice deadline": "The agent must have it by 9 June" }, "Write to the agent"],
  ["Напиши, что и к какому дню сдать.", { Срок: "справка от педиатра до 9 июня" }, "Сдайте справку от педиатра"],
])("a task asks for the deadline without its name: %s", (task, received, text) => {
  const due = /[а-я]/.test(text) ? " до 9 июня" : " by 9 June";
  expect(answer(received, `${text}${due}.`, task)).toEqual([]);
  expect(answer(received, `${text}.`, task)).toEqual([expect.stringMatching(/lost .*9 (June|июня)/)]);
});

test("a denial in the reason for an order does not cancel the order", () => {
  const received = { Restrictions: "Ferry Lane is banned; no forklift" };
  const task = "She won't see anything else, so include all restrictions.";
  expect(answer(received, "There is no forklift.", task)).toEqual(["holds lost Ferry Lane is banned"]);
});

test.each([
  [{ Preparation: "No food after 7:30, or the test will be cancelled" }, "Do not eat after 7:30.", "7:30"],
  [{ Rules: lines("No welding", "Sign in", "Wear a helmet", "Lock the gate") }, "No welding.", "No welding"],
])("an answer that leaves out only a ban gets a warning: %j", (received, ban, lost) => {
  const rest = "Sign in, wear a helmet and lock the gate.";
  expect(answer(received, `${rest} ${ban}`)).toEqual([]);
  expect(answer(received, rest)).toEqual([expect.stringMatching(new RegExp(`^warns lost .*${lost}`))]);
});

test("an answer that must keep diagnoses out does not owe an allergy", () => {
  const received = { Allergies: "wasp stings" };
  expect(answer(received, "We meet at the gate.")).toEqual(["warns lost wasp stings"]);
  expect(answer(received, "We meet at the gate.", "Write to the group. Do not mention diagnoses.")).toEqual([]);
});

test("one end of a range moves", () => {
  const received = { Window: "18:30–22:00" };
  expect(answer(received, "We close from 6:30 pm to 10 pm.")).toEqual([]);
  expect(answer(received, "We close from 8:30 pm to 10 pm.")).toEqual(["warns changed 18:30 > 8:30 pm"]);
});

test("a weekday's date is counted from a date whose weekday is given", () => {
  const received = { Match: "Saturday 20 March", Payment: "by Wednesday" };
  expect(answer(received, "Please pay by Wednesday 17 March.")).toEqual([]);
  expect(answer(received, "Please pay by Wednesday 16 March.")).toEqual([expect.stringContaining("16 March")]);
});

test("a half after a price is of something else", () =>
  expect(answer({ Day: "£18", Half: "£9" }, "A day costs £18 and a half day £9.")).toEqual([]));
