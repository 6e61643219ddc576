import { expect, test } from "vitest";
import { summaryOf } from "#runtime";
import { project, REJECT, TRIP } from "../support/runs.ts";

test("a long list is as the runs are, and can be cut to the newest of one prompt or status", async () => {
  const { runs, open, run, resume, plan, json, cli } = await project(TRIP);
  const begin = (index: number) =>
    run({
      provider: "paste",
      inputs: { city: "Lisbon ".repeat(index * 100), budget: "$900" },
      plan: index < 3 ? { ...plan, file: "/other.md" } : plan,
    });
  const all = [];
  for (let index = 1; index <= 52; index++) all.unshift(await begin(index));
  const byId = (list: { id: string }[]) => list.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(byId(await runs.list())).toEqual(byId(all.map(summaryOf)));

  await resume(all[40], REJECT);
  for (const lister of [runs, open()]) {
    expect(await lister.list({ status: "cancelled" })).toMatchObject([{ id: all[40].id }]);
    expect(await lister.list({ file: "/other.md", limit: 5 })).toHaveLength(2);
    expect(await lister.list({ limit: 5 })).toHaveLength(5);
  }
  expect((await json(["runs"])).runs).toHaveLength(52);
  const { stdout, stderr } = await cli(["runs"]);
  expect([stdout.trimEnd().split("\n").length, stderr]).toEqual([50, expect.stringContaining("--all")]);
});
