// The built command on a model whose replies nobody scripted. A poor answer passes, if it is read rightly or stopped.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { expectSound } from "./soundness.ts";
import { workFolder } from "./support.ts";

const examples = workFolder("examples", "../../examples");
// The default model knows no Russian and takes ten minutes to spell out a long example, so it gets only the short one.
const isNamedModel = Boolean(process.env.ROLECHAIN_LIVE_PROVIDER ?? process.env.ROLECHAIN_LIVE_MODEL);
const chains = readdirSync(examples.cwd, { recursive: true }).filter(
  (file) => file.endsWith(".roles.md") && (isNamedModel || !file.startsWith("ru") || file.includes("first-draft")),
);

/** Approves what can be approved, so that the later roles get their turn with whatever the earlier ones wrote. */
async function playOn(args: string[]) {
  let run = await examples.withModel(["run", ...args]);
  for (let gates = 0; gates < 8 && run.waiting[0] && run.waiting[0].kind !== "correction"; gates++) {
    expectSound(await examples.json(["runs", run.id]));
    run = await examples.withModel(["resume", run.id, "--gate", run.waiting[0].id, "--approve"]);
  }
  const saved = await examples.json(["runs", run.id]);
  console.log(saved.status, saved.waiting[0]?.description ?? saved.roles.find(({ error }) => error)?.error.code ?? "");
  return saved;
}

test.each(chains.sort())("%s", async (file) => expectSound(await playOn([file])));

test("one request for all roles", async () => expectSound(await playOn(["first-draft.roles.md", "--mode", "single"])));

test("a table keeps its rows, and each is a sound run", async () => {
  const { cwd, json, withModel } = workFolder("table", "premise/fixed");
  const messages = ["2 of 6 plates broke, at $30 each.", "Three cracked mugs, $8 a mug.", "The $45 teapot has no lid."];
  writeFileSync(join(cwd, "in.csv"), ["Message", ...messages.map((message) => `"${message}"`)].join("\n"));
  const counts = await withModel(["run", "broken-plates.roles.md", "--each", "in.csv", "--out", "out.csv"]);
  expect([counts.rows, counts.completed + counts.waiting + counts.failed]).toEqual([3, 3]);

  const rows = parse(readFileSync(join(cwd, "out.csv")), { bom: true, columns: true });
  expect(rows.map(({ Message }) => Message)).toEqual(messages);
  for (const row of rows) {
    const run = await json(["runs", row.run]);
    expectSound(run);
    expect(row.status).toBe(run.status);
  }
});

test("a test file is recorded, and its replay gives the same verdicts", async () => {
  const { json, withModel } = workFolder("tests", "premise/fixed");
  const verdictsOf = ({ cases }) => cases.map(({ status, role, misses, error }) => ({ status, role, misses, error }));
  const live = verdictsOf(await withModel(["test", "hotel-stay.tests.yaml"]));
  expect(live.map(({ error }) => error)).toEqual([undefined, undefined]);
  expect(verdictsOf(await json(["test", "hotel-stay.tests.yaml", "--replay"]))).toEqual(live);
});
