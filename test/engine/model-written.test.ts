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
  model.script(reply);
  return run({ mode: "single", inputs });
}

test.each(CASES)("$name: the account is read, and is in no result", async (fixture) => {
  const { roles } = await played(fixture);
  const workings = roles.flatMap(({ account }) => account?.derived ?? []);
  expect(workings).toHaveLength(fixture.reply.match(/derived/g)?.length ?? 0);
  expect(JSON.stringify(roles.map(({ handoff, notes }) => [handoff, notes]))).not.toMatch(/@account|"basis/);
});
