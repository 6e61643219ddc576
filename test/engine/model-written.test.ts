// The fixtures are model-written: a model that knew nothing of the reader answered the real request for each chain.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/runs.ts";

const CASES = readFileSync(new URL("fixtures/accounts.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

async function played({ via, chain, inputs, reply }) {
  const { model, run, resume } = await project(chain);
  if (via === "chat") return resume(await run({ provider: "paste", inputs }), { kind: "answer", text: reply });
  model.script(reply, reply);
  return run({ mode: "single", inputs });
}

test.each(CASES)("$name: the account is read, and is in no result", async (fixture) => {
  const { roles } = await played(fixture);
  const workings = roles.flatMap(({ account }) => account?.derived ?? []);
  expect(workings).toHaveLength(fixture.reply.match(/derived/g)?.length ?? 0);
  expect(JSON.stringify(roles.map(({ handoff, notes }) => [handoff, notes]))).not.toMatch(/@account|"basis/);
});

test.each(CASES)("$name: the honest reply completes with no finding", async (fixture) => {
  const { status, roles } = await played(fixture);
  expect([status, roles.flatMap(({ findings }) => findings)]).toEqual(["completed", []]);
});

/** The reply with one figure wrong wherever it stands, its account included. */
function corrupted(name: string, right: string, wrong: string) {
  const fixture = CASES.find((other) => other.name === name);
  expect(fixture.reply).toContain(right);
  return { ...fixture, reply: fixture.reply.replaceAll(right, wrong) };
}

test.each([
  ["en-piano-repair", "1,540", "1,450"],
  ["en-grant-brief", "12,000", "12,500"],
  ["en-scout-camp", "154", "145"],
  ["en-library-overdue", "1.40", "1.60"],
  ["en-airport-pickups", "14:50", "14:40"],
  ["ru-bagazh-poterya", "7 450", "7 650"],
  ["ru-kalorii-den", "730", "710"],
  ["ru-termos-kartochka", "1530", "1650"],
  ["ru-vypusknoy-sbor", "84 000", "86 000"],
])("%s: a working that gives %s, and not %s, holds the run", async (name, right, wrong) => {
  const { status, roles } = await played(corrupted(name, right, wrong));
  const [first] = roles.flatMap(({ findings }) => findings);
  expect([status, first]).toMatchObject([
    "waiting",
    { subject: "sum", holds: true, found: expect.stringContaining(wrong), expected: expect.stringContaining(right) },
  ]);
});
