import { expect, test } from "vitest";
import { runStarted } from "#runtime";
import { packed } from "../../client/src/temporal/limits.ts";
import { RunLog } from "../../client/src/temporal/run-log.ts";
import { planOf, TRIP, TRIP_INPUTS } from "../support/runs.ts";

const at = "2031-03-14T10:00:00.000Z";
const first = { ...runStarted("run", { plan: planOf(TRIP), inputs: TRIP_INPUTS, provider: "temporal" }), at };
const payload = (value) => ({ payloads: [{ data: Buffer.from(JSON.stringify(value)) }] });
const started = (event = first, name = "rolechainRun") => ({
  workflowExecutionStartedEventAttributes: { workflowType: { name }, input: payload(packed([event])) },
});
const signal = (signalName, value) => ({
  workflowExecutionSignaledEventAttributes: { signalName, input: payload(value) },
});
const begun = (id) => [signal("order", { id }), { activityTaskScheduledEventAttributes: { activityId: id } }];
const ended = (outcome) => ({ activityTaskCompletedEventAttributes: { result: payload(outcome) } });
const piece = (attempt, index, text, order = "a") => signal("events", { order, attempt, index, text });
const line = (role) => `${JSON.stringify({ type: "role-finished", role, at })}\n`;

function logOf(...history) {
  const log = new RunLog("run");
  for (const event of history) log.take(event);
  return log;
}
const rolesIn = (...history) => logOf(started(), ...begun("a"), ...history).events.flatMap(({ role }) => role ?? []);

test("pieces are joined into lines, and one that comes twice counts once", () => {
  const [head, tail] = [piece(1, 0, line("A") + line("B").slice(0, 9)), piece(1, 1, line("B").slice(9))];
  expect(rolesIn(head)).toEqual(["A"]);
  expect(rolesIn(head, head, tail, tail)).toEqual(["A", "B"]);
});

test("a lost worker's unfinished line and its later pieces do not count", () => {
  const lost = [piece(1, 0, `${line("A")}{"ty`), piece(1, 1, line("late"))];
  expect(rolesIn(lost[0], piece(2, 0, ""), lost[1], piece(2, 1, line("B")))).toEqual(["A", "B"]);
  expect(rolesIn(ended({}), piece(1, 0, line("late")), ...begun("b"), piece(1, 0, line("late")))).toEqual([]);
});

test("every order comes to an outcome, however it ends", () => {
  const waiting = [started(), ...begun("a"), signal("order", { id: "b" })];
  expect(logOf(...waiting).openOrder).toBe("b");
  const halted = logOf(...waiting, signal("order", "halt"), ended({ status: "interrupted" }));
  expect([halted.outcomeOf("a"), halted.outcomeOf("b"), halted.openOrder]).toEqual([
    { status: "interrupted" },
    {},
    undefined,
  ]);
  const terminated = logOf(...waiting, { workflowExecutionTerminatedEventAttributes: {} });
  for (const order of ["a", "b"]) expect(terminated.outcomeOf(order).refusal.message).toContain("was ended");
  expect(logOf(...waiting, { activityTaskTimedOutEventAttributes: {} }).outcomeOf("a").refusal.message).toContain(
    "lost",
  );
});

test.each([
  ["another program's workflow", [started(first, "billing")]],
  ["another run's events", [started({ ...first, id: "../other" })]],
  ["a newer format", [started({ ...first, format: 99 })]],
  ["a second start", [started(), ...begun("a"), piece(1, 0, `${JSON.stringify(first)}\n`)]],
])("%s is refused", (_, history) => {
  expect(() => logOf(...history)).toThrow("holds no run");
});
