import { describe, expect, test } from "vitest";
import { lint, plan } from "../../server/src/index.ts";
import { CLEAN, HEDGED } from "../support/prompts.ts";
import { stage } from "../support/rule-tester.ts";
import { read } from "./support.ts";

const INCLUDED = { path: "prompts/trip.txt", config: { isIncluded: true } };
const LONE = "You are a freight dispatcher. Plan the trip to ${input:address:Where to} for ${selection}.\n";

describe.each([
  ["a prompt file", { path: ".github/prompts/trip.prompt.md" }],
  ["a file that the config includes", INCLUDED],
])("%s", (_, scene) => {
  test("is a chain where it has role headers", () => {
    const { roles } = read(`---\ndescription: Plans: a trip\n---\n${CLEAN}`, scene).chain;
    expect(roles.map(({ name, owes }) => `${name.text}: ${owes}`)).toEqual([
      "Freight dispatcher: handoff",
      "Fleet cost accountant: closure",
    ]);
    expect(lint(...stage(HEDGED, scene))).toMatchObject([{ rule: "hedging", severity: "info" }]);
  });

  test.each(["", "---\nmode: agent\nmodel: { api: chat }\ninputs:\n  address: { type: string }\n---\n"])(
    "is otherwise one role, below the front matter %j",
    (settings) => {
      expect(read(settings + LONE, scene).chain.roles).toMatchObject([{ owes: "nothing" }]);
      expect(lint(...stage(settings + LONE, scene))).toEqual([]);
    },
  );
});

test("an included chain keeps its safeguards", () => {
  const text = `---\nroles:\n  Fleet cost accountant: { approve: true }\n---\n${CLEAN}`;
  expect(plan(...stage(text, INCLUDED)).plan.roles.map(({ approve }) => approve)).toEqual([false, true]);
});
