import { expect, test } from "vitest";
import { planOf } from "../support/plans.ts";

const BODY = `Sell {{boat}} for at least \${{floor}}.
<!-- ask the owner first -->

## Role 1: Surveyor
Pass on:
Grade: [A / B]
Berth: [number]

## Role 2: Insurer
Price grade {{Grade}}.
Pass on: Premium, Excess.

## Role 3: Broker
Quote {{Insurer.Premium}}.
Return the sections Offer and Terms.
`;

test("cuts slots out of the text and leaves comments behind", () => {
  const { shared, roles } = planOf(BODY);
  expect(shared).toEqual(["Sell ", { input: "boat" }, " for at least $", { input: "floor" }, "."]);
  expect(roles[1]?.section).toContainEqual({ role: "Surveyor", field: "Grade" });
  expect(roles[2]?.section).toContainEqual({ role: "Insurer", field: "Premium" });
});

test("gives each role all inputs and all earlier roles", () =>
  expect(planOf(BODY).roles[2]).toMatchObject({
    line: 13,
    handoff: [],
    answerParts: ["Offer", "Terms"],
    receives: { inputs: ["boat", "floor"], roles: [{ role: "Surveyor" }, { role: "Insurer" }] },
  }));

test("resolves the names in the settings", () => {
  const plan = planOf(`---
inputs:
  floor: { type: number, default: 900 }
keep: [floor, Grade]
roles:
  insurer: { receives: [Grade], approve: true }
  Role 3: { receives: [boat, Insurer], returns_to: Surveyor, verify: [boat] }
---
${BODY}`);
  expect(plan.inputs[0]).toMatchObject({ name: "floor", type: "number", default: "900" });
  expect(plan.keep).toEqual([{ input: "floor" }, { role: "Surveyor", field: "Grade" }]);
  expect(plan.roles[1]).toMatchObject({
    approve: true,
    receives: { inputs: ["floor", "boat"], roles: [{ role: "Surveyor", fields: ["Grade"] }] },
  });
  expect(plan.roles[2]).toMatchObject({
    returnsTo: "Surveyor",
    verify: ["boat"],
    receives: { inputs: ["boat"], roles: [{ role: "Insurer" }] },
  });
});

test("tells apart two turns of one role", () =>
  expect(
    planOf("Role 1: Writer\nWrite.\n\nRole 2: Editor\nCut.\n\nRole 3: Writer\nMend.\n").roles.map(({ name }) => name),
  ).toEqual(["Writer", "Editor", "Writer (2)"]));

test("is the same with CRLF", () => expect(planOf(BODY.replaceAll("\n", "\r\n"))).toEqual(planOf(BODY)));
