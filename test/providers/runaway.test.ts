import { expect, test } from "vitest";
import { stoppingRunaways } from "../../client/src/runtime/engine/runaway.ts";
import { PLANNER, project, roleOf, TRIP } from "../support/runs.ts";

/** Streams `count` pieces, or fewer if it is stopped. */
function replyOf(piece: (index: number) => string, count = Number.POSITIVE_INFINITY) {
  const model = stoppingRunaways({
    async send(_, { onText, signal }) {
      for (let index = 0; index < count && !signal.aborted; index++) onText(piece(index));
      return { text: "", stop: "end" };
    },
  });
  return model.send({ model: "", system: [], messages: [] }, { signal: new AbortController().signal, onText() {} });
}

test.each([
  ["spaces", () => " \n", 4500],
  ["a sentence", () => "The refund is due to the customer. ", 4600],
  ["a paragraph", () => `${Array.from({ length: 200 }, (_, index) => index).join(" ")}\n`, 8000],
  ["numbered rows", (index) => `{"Allergy":${" ".repeat(index % 7)}{"value": "penicillin"}, "#": ${index}},`, 7000],
  ["a count that never repeats", (index) => `${index}, `, 601_000],
])("an endless reply of %s is stopped", async (_, piece, longest) => {
  const { stop, text } = await replyOf(piece);
  expect([stop, text.startsWith(piece(0)), text.length < longest]).toEqual(["runaway", true, true]);
});

test.each([
  ["a long table", (index) => `| ${index} | paid | $30 |\n`, 5000],
  ["a form with sixty empty rows", () => "|      |      |      |\n", 60],
  ["five copies of a letter", () => `${Array.from({ length: 250 }, (_, index) => index).join(" ")}\n`, 5],
])("%s is left to end", async (_, piece, count) => {
  expect((await replyOf(piece, count)).stop).toBe("end");
});

test.each(["content", "reasoning_content"])("a loop in `%s` fails the role, and a resume asks again", async (key) => {
  const { run, resume, model } = await project(TRIP);
  const frame = `data: ${JSON.stringify({ choices: [{ delta: { [key]: "Wait, let me check. " } }] })}\n\n`;
  model.script({ raw: frame.repeat(300), holds: true });
  const failed = await run({ provider: "openai", model: "small" });
  const { problem, exchanges } = roleOf(failed, PLANNER);
  expect([failed.status, problem.code]).toEqual(["failed", "runaway"]);
  expect(JSON.stringify(exchanges[0].reply)).toContain("Wait, let me check.");
  await expect.poll(() => model.requests[0].aborted).toBe(true);
  expect((await resume(failed)).status).toBe("completed");
});
