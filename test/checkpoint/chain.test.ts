import { describe, expect, test } from "vitest";
import { checkTurn, describeFinding, fieldsToQuote } from "../../client/src/runtime/checkpoint/index.ts";

const rows = (...records) => ({
  records: records.map((record) =>
    Object.fromEntries(Object.entries(record).map(([field, value]) => [field, value?.value ? value : { value }])),
  ),
});
const prose = (text) => ({ records: [], text });
const brief = (turn) =>
  checkTurn({ task: "Pass it on.", inputs: {}, ...turn }).findings.map(
    ({ kind, holds, source, found }) => `${kind}${holds ? "!" : ""} ${source?.input ?? source?.field ?? found}`,
  );

describe("the chain's keep", () => {
  const inputs = {
    budget: "€1,400 a month",
    move_in: "2027-03-01",
    move_out: "2027-08-31",
    allergy: "penicillin",
    listings: "Elm Row: €1,250 a month plus €120 for bills, free from 15 March 2027. Dock Lane: €1,500 a month.",
  };
  const keep = ["budget", "move_in", "move_out", "allergy"].map((input) => ({ input }));
  const check = (output) => brief({ inputs, keep, output });

  test.each(["The budget is €1,250 a month.", "Your budget is €1,370 a month: €1,250 plus €120."])(
    "is not replaced by another received figure, or by a sum: %s",
    (text) => expect(check(prose(text))).toEqual(["changed! budget"]),
  );

  test("gives both values and the place", () => {
    const output = rows({ Flat: "Elm Row", Budget: "€1,200 a month" });
    const { findings } = checkTurn({ role: "Agent", task: "", inputs, keep, output });
    expect(findings).toEqual([
      {
        role: "Agent",
        kind: "changed",
        holds: true,
        source: { input: "budget" },
        expected: "€1,400 a month",
        found: "€1,200 a month",
        range: { start: 0, end: 14 },
        field: "Budget",
        record: 0,
      },
    ]);
    expect(describeFinding(findings[0])).toBe(
      'The role "Agent" changed "€1,400 a month" to "€1,200 a month" (budget).',
    );
  });

  test.each([
    [rows({ Flat: "Elm Row", Rent: "€1,250 a month", "Free from": "15 March 2027" })],
    [rows({ "Budget left": "€30", "Within budget": "yes" })],
    [rows({ Budget: 1400, "Move in": "1 March 2027", "Move out": "31.08.2027" })],
    [prose("Elm Row costs €1,370 a month and is free from 15 March.")],
    [prose("Dock Lane is over budget by €100, and Elm Row is €30 under budget.")],
    [prose("Within your budget: €1,250 a month at Elm Row.")],
    [prose("Budget: fits.")],
    [prose("The remaining budget is €150 a month.")],
    [prose("Avoid penicillin. She has no other allergies.")],
  ])("is silent where the value is not owed, or is the same: %j", (output) => {
    expect(check(output)).toEqual([]);
  });

  test.each([
    [rows({ "Monthly budget": "€1,250" }), "changed! budget"],
    [rows({ Budget: 14000 }), "changed! budget"],
    [rows({ Budget: null }), "lost! budget"],
    [rows({ Allergy: "not stated" }), "lost! allergy"],
    [rows({ Allergies: "none" }), "changed! allergy"],
    [rows({ "Move in": "2027-08-31" }), "changed! move_in"],
    [prose("With a budget of €1,900 you have a wide choice."), "changed! budget"],
    [prose("The tenant can pay €1,400 a week."), "changed! budget"],
    [prose("The tenant arrives on 4 March 2027."), "changed! move_in"],
    [prose("**Allergy:** amoxicillin"), "changed! allergy"],
    [prose("She is allergic to amoxicillin."), "changed! allergy"],
    [prose("No known allergies."), "changed! allergy"],
    [prose("The agency charges €65."), "invented €65"],
  ])("%j is %s", (output, finding) => {
    expect(check(output)).toEqual([finding]);
  });

  test("a kept value is lost only by the role that owes it", () => {
    const output = prose("The note is ready.");
    expect(brief({ inputs, keep, output })).toEqual([]);
    expect(brief({ inputs, owes: [{ input: "allergy" }], output })).toEqual(["lost! allergy"]);
  });

  test("a kept value that the role did not receive is not its fault", () => {
    expect(brief({ owes: [{ input: "budget" }], output: prose("Done.") })).toEqual([]);
  });

  test("being told to choose does not license changing a kept value", () => {
    expect(brief({ task: "Set the budget.", inputs, keep, output: rows({ Budget: "€999" }) })).toEqual([
      "changed! budget",
    ]);
  });
});

describe("earlier handoffs", () => {
  const offers = rows(
    { Vendor: "Ash", Price: "$410" },
    { Vendor: "Box", Price: "$530" },
    { Vendor: "Cob", Price: "$275" },
  );
  const handoffs = [{ role: "Buyer", output: offers }];
  const price = [{ role: "Buyer", field: "Price" }];

  test("rows may be sorted, and dropped by a role that is to choose", () => {
    const output = rows({ Vendor: "Cob", Price: 275 }, { Vendor: "Ash", Price: "410 USD" });
    expect(brief({ task: "Pick the two cheapest.", handoffs, keep: price, output })).toEqual([]);
    expect(brief({ handoffs, keep: price, output })).toEqual(["lost! Vendor"]);
  });

  test("a price that moves to another row has changed", () => {
    const output = rows({ Vendor: "Ash", Price: "$410" }, { Vendor: "Cob", Price: "$530" });
    const { findings } = checkTurn({ task: "Pick two.", inputs: {}, handoffs, keep: price, output });
    expect(findings).toMatchObject([{ kind: "changed", holds: true, expected: "$275", found: "$530", record: 1 }]);
    expect(brief({ task: "Pick two.", handoffs, output })).toEqual(["changed! Price"]);
  });

  test("a role that owes a column owes every row", () => {
    expect(brief({ handoffs, owes: price, output: prose("Ash asks $410 and Box $530.") })).toEqual(["lost! Price"]);
  });

  test("with no keep, a date under the same name holds, and a judgement is left alone", () => {
    const earlier = [{ role: "Clerk", output: rows({ Due: "4 May 2027", Risk: "high" }) }];
    expect(brief({ handoffs: earlier, output: rows({ Due: "2027-05-14", Risk: "low" }) })).toEqual(["changed! Due"]);
  });

  test("with no keep, a restated input holds", () => {
    expect(brief({ inputs: { guests: "40" }, output: rows({ Guests: 45 }) })).toEqual(["changed! guests"]);
  });

  test("a chosen value is proposed once, and is a source from then on", () => {
    const output = rows({ Discount: "12%" });
    expect(checkTurn({ task: "Choose the discount.", inputs: {}, output })).toEqual({
      findings: [],
      proposed: [{ text: "12%", why: "chosen", field: "Discount", record: 0 }],
    });
    expect(brief({ handoffs: [{ role: "Manager", output }], output: prose("You get twelve percent off.") })).toEqual(
      [],
    );
  });

  test("the shared text and tool results are sources", () => {
    expect(brief({ background: ["Ship by 9 June."], output: prose("It ships by June 9.") })).toEqual([]);
  });
});

describe("quotations", () => {
  const inputs = {
    letter: `${"We write about the lease. ".repeat(10)}The rent is £980 a month, and the deposit £1,130.`,
  };
  const check = (cell) =>
    checkTurn({ task: "", inputs, quoted: ["Rent"], output: { records: [{ Rent: cell }] } }).findings;

  test("a kept field needs one when its role reads a long input", () => {
    const handoff = [
      { name: "Rent", type: "number" },
      { name: "Tone", type: "text" },
    ];
    const role = {
      name: "Reader",
      section: [{ input: "letter" }],
      receives: { inputs: ["letter"] },
      handoff,
      keep: [],
    };
    const plan = { shared: [], keep: [{ role: "Reader", field: "Rent" }], roles: [role] };
    expect(fieldsToQuote(plan, role, inputs)).toEqual(["Rent"]);
    expect(fieldsToQuote(plan, role, { letter: "Rent £980." })).toEqual([]);
  });

  test("case, punctuation and an ellipsis do not spoil one", () => {
    expect(check({ value: 980, quote: "“the rent is … £980 a month”" })).toEqual([]);
    expect(check({ value: null })).toEqual([]);
  });

  test.each([
    [{ value: 980 }, { kind: "invented", quotation: "missing" }],
    [
      { value: 980, quote: "The rent comes to £980" },
      { kind: "invented", quotation: "not-in-input" },
    ],
    [
      { value: 1130, quote: "The rent is £980 a month" },
      { kind: "changed", found: "1130" },
    ],
  ])("%j holds the run", (cell, finding) => {
    expect(check(cell)).toMatchObject([{ ...finding, holds: true, field: "Rent" }]);
  });
});
