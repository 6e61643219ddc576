import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkCase } from "../../client/src/runtime/checkpoint/index.ts";
import { parseRun } from "../../client/src/runtime/journal/parse.ts";
import { APPROVE, PLANNER, project, withSettings } from "../support/runs.ts";
import { PATIENCE, SEARCH } from "./drafts.ts";

test("any prefix of a run file loads, as the run stood after its last whole event", PATIENCE, async () => {
  const { model, run, resume, fileOf } = await project(withSettings(`roles:\n  ${PLANNER}: { approve: true }`));
  model.script("not a handoff", { fields: { Hotel: "«Приморская» 🏨" } });
  const finished = await resume(await run(), APPROVE);
  expect(finished.status).toBe("completed");
  const bytes = readFileSync(fileOf(finished));

  const property = fc.property(fc.noBias(fc.nat(bytes.length)), (length) => {
    const prefix = bytes.subarray(0, length);
    const whole = prefix.subarray(0, prefix.lastIndexOf("\n") + 1);
    const { state } = parseRun(prefix, "run.jsonl");
    expect(state?.id).toBe(whole.length > 0 ? finished.id : undefined);
    expect(state).toEqual(parseRun(whole, "run.jsonl").state);
  });
  fc.assert(property, SEARCH);
});

const WORDS =
  `$ ₽ % € руб. тыс. млн k million dollars days weeks дней kg км per from to до не no about total budget half
  twenty one двести полтора March марта Friday tomorrow завтра pm 2031 12:30 1,5 1.000,50 31.02.2031 2031-03-14 1e999
  AB-123 a@b.co + - – × / = ( ) , . : constructor __proto__`.split(/\s+/);
const figures = fc
  .array(fc.tuple(fc.oneof(fc.constantFrom(...WORDS), fc.nat(), fc.nat(31)), fc.constantFrom(" ", " ", "", "\n")))
  .map((parts) => parts.flat().join(""));

test("the checkpoint judges any figures, and accepts a kept value that is passed on word for word", PATIENCE, () => {
  const property = fc.property(figures, figures, figures, (task, budget, output) => {
    const inputs = { budget };
    expect(checkCase({ task, inputs, keep: ["budget"], output })).toHaveProperty("findings");
    expect(checkCase({ task: "", inputs, keep: ["budget"], output: { budget } })).toMatchObject({ findings: [] });
  });
  const pastFailures = ["не\ntotal ", "$\nno\n"];
  fc.assert(property, { ...SEARCH, examples: pastFailures.map((budget) => ["", budget, ""]) });
});
