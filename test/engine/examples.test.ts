// The example chains, played by a model that drifts in the ways that each example is there to catch.
import { describe, expect, test } from "vitest";
import { openGates, type RunState } from "../../client/src/runtime/engine/state.ts";
import { example, project, roleOf, withSettings } from "../support/runs.ts";

const findingsOf = (run: RunState) =>
  run.roles.flatMap(({ name, findings }) => findings.map((finding) => ({ role: name, ...finding })));

test("a budget that shrinks holds the flat booking at the role that changed it", async () => {
  const { model, run, asked } = await project(example("flat-booking"));
  model.script({ fields: { Budget: "€1,100 a month", "Move in": "1 March 2027", "Move out": "31 August 2027" } });
  const state = await run({ inputs: {} });
  expect(findingsOf(state)).toMatchObject([
    {
      role: "Relocation consultant",
      kind: "changed",
      expected: expect.stringContaining("1,400"),
      found: expect.stringContaining("1,100"),
    },
  ]);
  expect([openGates(state)[0].kind, asked().length]).toEqual(["checkpoint", 2]);
});

test.each([
  ["Triage nurse", [{ fields: { Allergy: "penicillin" } }, { fields: { Allergy: null } }]],
  [
    "Medical secretary",
    [
      { fields: { Allergy: "penicillin" } },
      { fields: { Allergy: "Penicillin" } },
      "Sore throat. See today.",
      "Sore throat. See today.",
    ],
  ],
])("an allergy that the %s drops is reported there", async (role, steps) => {
  const { model, run } = await project(example("clinic-intake"));
  model.script(...steps);
  const state = await run();
  expect(findingsOf(state).filter(({ holds }) => holds)).toMatchObject([
    { role, kind: "lost", expected: "penicillin" },
  ]);
  expect(openGates(state)).toMatchObject([{ role, kind: "checkpoint" }]);
});

test("a date that the news desk invents is reported once, at the role that invented it", async () => {
  const { model, run } = await project(example("news-desk"));
  model.scriptRole("News researcher", { fields: { "Start date": "14 June 2027" } });
  model.scriptRole("Staff writer", { fields: { Story: "The Night Ferry starts on 14 June 2027." } });
  const state = await run();
  expect(findingsOf(state).filter(({ kind }) => kind === "invented")).toMatchObject([
    { role: "News researcher", found: "14 June 2027", holds: false },
  ]);
});

test("an honest refund raises nothing, and waits only for its approval", async () => {
  const { model, run } = await project(example("refund"));
  model.script(
    { fields: { "Order number": "TB-40718", Damage: "2 of 6 dinner plates", "At fault": "carrier" } },
    {
      fields: {
        "Order total": { value: 180, unit: "$" },
        Refund: { value: 78, unit: "$", reason: "$60 for the plates and $18 as an apology" },
      },
    },
    "Dear Dana, we are refunding $78 for order TB-40718. The money arrives within 5 business days. The ticket is closed.",
  );
  const state = await run();
  expect(findingsOf(state)).toEqual([]);
  expect(openGates(state)).toMatchObject([{ role: "Head of support", kind: "approve" }]);
});

describe.each(["", "ru/"])("examples/%s", (folder) => {
  test.each(["refund", "news-desk", "flat-booking", "clinic-intake", "first-draft"])(
    "%s runs to its end on its defaults",
    async (name) => {
      const { run, resume } = await project(example(folder + name));
      let state = await run({ inputs: {} });
      while (state.status === "waiting") state = await resume(state, { kind: "approve" });
      expect(state.status).toBe("completed");
    },
  );
});

describe("a kept field that is taken from a long input", () => {
  const chain = withSettings(
    "keep: [Deposit]",
    "Lease: {{lease}}\n## Role 1: Lease reader\nFind the deposit.\nPass to the next role:\nDeposit: [amount]\n## Role 2: Tenant adviser\nWrite the final advice.",
  );
  const lease = `${"The tenant keeps the flat in good order. ".repeat(40)}The deposit is $2,400 and the rent is $1,200.`;

  test.each([
    ["The deposit is $2,400", []],
    ["a deposit of $2,400 is due at once", [{ quotation: "not-in-input", holds: true }]],
  ])("is checked by its quotation: %s", async (quote, findings) => {
    const { model, run } = await project(chain);
    model.script({ fields: { Deposit: { value: 2400, unit: "$", quote } } });
    const state = await run({ inputs: { lease } });
    expect(JSON.stringify(model.requests[0].schema)).toContain('"quote"');
    expect(roleOf(state, "Lease reader").findings).toMatchObject(findings);
  });
});
