import { expect, test } from "vitest";
import { answerOf, openGates, readableText } from "#runtime";
import { cutAccount } from "../../client/src/runtime/engine/reply/account.ts";
import { ACCOUNTANT, AGENT, PLANNER, project, roleOf, TRIP } from "../support/runs.ts";

const NOTHING = { leftOut: [], changed: [], derived: [], taken: [] };
const LINE = "@account derived | $60 | 2 × 30";
const ENTRY = { kind: "derived", value: "$60", basis: "2 × 30" };

test.each([
  ["bare", LINE],
  ["under a heading and a rule", `---\n\n### Account\n${LINE}`],
  ["in a fence", `\`\`\`text\n${LINE}\n\`\`\``],
  ["as a bullet in bold", "- **@account derived** | $60 | 2 × 30"],
  ["as code", `\`${LINE}\``],
  ["beside a line that says there is no more", `${LINE}\n@account left_out: none`],
])("an account that a chat wrote %s leaves only the reply", (_, account) => {
  const { text, entries } = cutAccount(`Dear Dana,\n\nWe refund $60.\n\n${account}`, false);
  expect([text.trim(), entries]).toEqual(["Dear Dana,\n\nWe refund $60.", [ENTRY]]);
});

test("lines that a chat's page ran together are read apart", () => {
  const { entries } = cutAccount(`Done.\n${LINE} @account left\\_out | Bob | he has paid`, false);
  expect(entries).toEqual([ENTRY, { kind: "left_out", value: "Bob", basis: "he has paid" }]);
});

test.each([
  "Account: HB-7731\n\n| Account | Changed | By |\n|---|---|---|\n| 12 | yes | Ann |",
  "Write to billing@account.example, or ask @accountant.",
  '{"account": [], "owner": "Ann"}',
])("a role's own text about accounts stays: %s", (text) => {
  expect(cutAccount(text, false)).toEqual({ text, entries: [], unread: [] });
});

test("a JSON reply loses the key wherever it stands, and keeps a field of that name", () => {
  const account = JSON.stringify([ENTRY]);
  for (const reply of [`{"account": ${account}, "a": 1}`, `{"a": 1, "account": ${account}}`]) {
    const { text, entries } = cutAccount(reply, true);
    expect([JSON.parse(text), entries]).toEqual([{ a: 1 }, [ENTRY]]);
  }
  expect(cutAccount('{"account": ["HB-7731"]}', true).text).toBe('{"account": ["HB-7731"]}');
});

test("the account is not shown while a reply streams in", () => {
  expect(readableText(`We refund $60.\n${LINE}\n@account ta`)).toBe("We refund $60.\n");
});

test("a service is asked for an account, and no later role or answer gets it", async () => {
  const { model, run } = await project(TRIP);
  model.script({ merge: { account: [{ kind: "taken", value: "Lisbon", basis: '"Lisbon"' }] } });
  model.scriptRole(AGENT, { text: "Book the hotel in Lisbon.\n\n@account taken | Lisbon | Lisbon" });
  const state = await run();

  const account = { ...NOTHING, taken: [{ value: "Lisbon", quote: "Lisbon" }] };
  expect([roleOf(state, PLANNER).account, roleOf(state, AGENT).account]).toEqual([account, account]);
  expect(answerOf(state)).toBe("Book the hotel in Lisbon.");
  expect(model.requests[1].text).not.toContain("basis");
});

test("in one reply for all roles, each entry goes to the role that first states its value", async () => {
  const { run, resume } = await project(TRIP);
  const waiting = await run({ provider: "paste" });
  expect(openGates(waiting)).toMatchObject([{ message: expect.stringContaining("@account derived | <") }]);
  const text = `## ${PLANNER}
Hotel: Casa Azul
Budget: $900
Comfort: high — a pool
## ${ACCOUNTANT}
Verdict: fits
## ${AGENT}
Book Casa Azul, and hold $1,350 on the card.

@account taken | $900 | $900
@account derived | $450 | 900 / 2
@account derived | $1350 | 900 + 450`;
  const state = await resume(waiting, { kind: "answer", text });

  expect(state.roles.map(({ account }) => account)).toEqual([
    { ...NOTHING, taken: [{ value: "$900", quote: "$900" }] },
    undefined,
    { ...NOTHING, derived: [expect.objectContaining({ value: "$450" }), expect.objectContaining({ value: "$1350" })] },
  ]);
  expect(state.roles[2].handoff.text).toBe("Book Casa Azul, and hold $1,350 on the card.");
});

test("lines of an account that are no entries are set aside, and never lost", async () => {
  const { run, model } = await project(TRIP);
  const muddle = "@account account = 2 * Price, taken to be $60";
  model.scriptRole(AGENT, `Book the Lisbon flat.\n\n${muddle}`);
  const done = await run();
  expect([answerOf(done), roleOf(done, AGENT).setAside]).toEqual([
    "Book the Lisbon flat.",
    [{ kind: "reasoning", text: muddle }],
  ]);
});

test("a role that replies in text is given the account's form only with a fault to answer for", async () => {
  const { run, model } = await project(TRIP);
  model.scriptRole(AGENT, "Book it: 3 × $140 = $450.", "Book it: 3 × $140 = $420.");
  await run();
  const [first, second] = model.requests.slice(-2).map(({ text }) => text.includes("@account derived | <"));
  expect([first, second]).toEqual([false, true]);
});
