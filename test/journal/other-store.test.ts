import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { type EventStore, RunError, type RunEvent, type RunState, summaryOf } from "#runtime";
import { applyEvent, startState } from "../../client/src/runtime/engine/fold.ts";
import { ACCOUNTANT, AGENT, APPROVE, PLANNER, project, TRIP_INPUTS, withSettings } from "../support/runs.ts";

function memoryStore(): EventStore {
  const runs = new Map<string, RunEvent[]>();
  const writerOf = (id: string) => ({
    append: (event: RunEvent) => void runs.get(id)?.push(structuredClone(event)),
    close: () => {},
  });
  function stateOf(id: string): RunState {
    const [first, ...rest] = runs.get(id) ?? [];
    if (first?.type !== "run-started") throw new RunError("unknown-run", id);
    return rest.reduce(applyEvent, startState(first));
  }
  return {
    async create(first) {
      runs.set(first.id, [first]);
      return writerOf(first.id);
    },
    open: async (id) => ({ state: stateOf(id), writer: writerOf(id) }),
    load: async (id) => stateOf(id),
    list: async () => [...runs.keys()].reverse().map(stateOf).map(summaryOf),
    delete: async (id) => void runs.delete(id),
  };
}

test("a run starts, is decided elsewhere, is rerun and is deleted in a store that has no files", async () => {
  const { root, plan, open, asked } = await project(withSettings(`roles:\n  ${PLANNER}: { approve: true }`));
  const store = memoryStore();
  const waiting = await (await open(store).start({ plan, inputs: TRIP_INPUTS, provider: "anthropic" })).done;
  expect(waiting.status).toBe("waiting");

  const runs = open(store);
  const finished = await (await runs.resume(waiting.id, { decision: APPROVE })).done;
  expect(await runs.load(waiting.id)).toEqual({ ...finished, status: "completed" });
  const again = await (await runs.rerun(waiting.id, { plan, from: AGENT })).done;
  expect(asked()).toEqual([PLANNER, ACCOUNTANT, AGENT, AGENT]);

  await runs.delete(waiting.id);
  expect(await runs.list()).toMatchObject([{ id: again.id, status: "completed", origin: waiting.id }]);
  expect(readdirSync(root)).toEqual(["chain.roles.md"]);
});
