import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { APPROVE, planOf, REJECT, withSettings } from "../support/runs.ts";
import { CLAIM, CLERK, complaints, GATED, NOTE, tableProject, WRITER } from "./support.ts";

const statuses = ({ results }: { results: readonly { status: string }[] }) => results.map(({ status }) => status);

test("each row is a saved run, and the result keeps the rows' order whichever ends first", async () => {
  const { table, result, model, runs } = await tableProject(CLAIM, "id,Complaint\n0012,cup\n7,plate\n");
  let release = () => {};
  const secondDone = new Promise<void>((resolve) => {
    release = resolve;
  });
  const clerk = async ({ text }: { text: string }) => {
    if (text.includes("cup")) await secondDone;
    return { fields: { Item: text.includes("cup") ? "cup" : "plate" } };
  };
  model.scriptRole(CLERK, clerk, clerk);
  model.scriptRole(WRITER, "We replace the plate.", "We replace the cup.");
  const run = await table({ concurrency: 2, onRow: (_, { status }) => status === "completed" && release() });

  expect(await run.play()).toBeUndefined();
  const rest = { status: "completed", findings: "", run: expect.any(String) };
  expect(result()).toEqual([
    { id: "0012", Complaint: "cup", Item: "cup", answer: "We replace the cup.", ...rest },
    { id: "7", Complaint: "plate", Item: "plate", answer: "We replace the plate.", ...rest },
  ]);
  expect((await runs.load(result()[1].run)).inputs).toEqual({ complaint: "plate" });
});

test("the rows share one connection, so an option is refused only once", async () => {
  const { table, model } = await tableProject(CLAIM, complaints("cup", "plate"));
  model.script({ status: 400, message: "response_format is not supported" });
  const run = await table({ provider: "openai", model: "local" });
  await run.play();
  expect([run.counts().completed, model.requests.filter(({ body }) => body.response_format).length]).toEqual([2, 1]);
});

describe("inputs", () => {
  const PROMPT = withSettings(
    "inputs:\n  tone:\n    default: warm",
    NOTE.replace("Answer", "In a {{tone}} tone, answer"),
  );

  test("come from a mapped column or a default, and an empty cell with no default fails its row by name", async () => {
    const { table, result, runs } = await tableProject(PROMPT, "Text,TONE\ncup,\n,dry\nplate,dry\n");
    await (await table({ columns: { Complaint: "text" } })).play();
    const [first, second, third] = result();
    expect((await runs.load(first.run)).inputs).toEqual({ complaint: "cup", tone: "warm" });
    expect(second).toMatchObject({ status: "failed", findings: expect.stringContaining("complaint"), run: "" });
    expect(third.status).toBe("completed");
  });

  test.each([
    ["complant\ncup\n", {}, 'no column for "complaint". Its columns: "complant". The nearest: "complant".'],
    ["complaint\ncup\n", { columns: { tone: "mood" } }, 'no column for "mood"'],
    ["complaint\ncup\n", { columns: { mood: "complaint" } }, 'no input named "mood"'],
    ["Complaint,COMPLAINT\ncup,plate\n", {}, "two columns"],
    ["id\n1\n", { inputs: { complaint: "cup" } }, 'no column for "tone"'],
  ])("of %j with %j are refused before anything is sent", async (csv, options, cause) => {
    const { table, model } = await tableProject(PROMPT, csv);
    await expect(table(options)).rejects.toThrow(cause);
    expect(model.requests).toEqual([]);
  });

  test("take a folder's documents, whose text stays out of the result", async () => {
    const { table, result, root, model } = await tableProject(PROMPT, "", { "mail/a.txt": "A broken cup." });
    await (await table({ table: join(root, "mail") })).play();
    expect(Object.keys(result()[0])).toEqual(["file", "answer", "status", "findings", "run"]);
    expect(model.requests[0].text).toContain("A broken cup.");
  });
});

describe("the same table again", () => {
  test("pays only for what is new, edited or failed, wherever its rows have moved", async () => {
    const { table, root, model, result } = await tableProject(NOTE, complaints("cup", "cup", "plate", "fork"));
    model.script("One.", "Two.", { status: 400 }, "Four.");
    await (await table()).play();
    writeFileSync(join(root, "in.csv"), "id,complaint\n1,knife\n2,plate\n3,cup\n4,cup\n");
    model.script("Five.", "Six.");

    const again = await table();
    expect((await again.estimate()).rows).toBe(2);
    await again.play();
    expect(result().map(({ answer }) => answer)).toEqual(["Five.", "Six.", "One.", "Two."]);
    expect(model.requests).toHaveLength(6);
  });

  test("is run again for an edited prompt, another model, a deleted run or `fresh`, and not for a moved line", async () => {
    const { table, plan, runs, result } = await tableProject(NOTE, complaints("cup"));
    await (await table()).play();
    const due = async (options = {}) => (await (await table(options)).estimate()).rows;
    expect(await due({ plan: { ...plan, roles: plan.roles.map((role) => ({ ...role, line: 9 })) } })).toBe(0);
    expect(await due({ plan: planOf(NOTE.replace("Answer", "Briefly answer"), plan.file) })).toBe(1);
    expect(await due({ model: "claude-opus-5-6" })).toBe(1);
    expect(await due({ fresh: true })).toBe(1);
    await runs.delete(result()[0].run);
    expect(await due()).toBe(1);
  });

  test("goes on from the role at which it was stopped", async () => {
    const { table, model, asked } = await tableProject(CLAIM, complaints("cup", "plate"));
    const run = await table();
    model.scriptRole(WRITER, () => {
      run.stop();
      return { breaks: "hang" };
    });
    await run.play();
    expect(statuses(run)).toEqual(["pending", "pending"]);
    await run.play();
    expect(asked()).toEqual([CLERK, WRITER, WRITER, CLERK, WRITER]);
  });

  test("is refused while it is at work elsewhere", async () => {
    const { table, model } = await tableProject(NOTE, complaints("cup"));
    const [one, other] = [await table(), await table()];
    let refusal: unknown;
    model.script(async () => {
      refusal = await other.play().catch((error) => error);
      return "Done.";
    });
    await one.play();
    await other.play();
    expect([refusal, statuses(other), model.requests.length]).toMatchObject([{ code: "busy" }, ["completed"], 1]);
  });
});

describe("waiting rows", () => {
  test("are decided together, and one whose decision does not fit goes on waiting", async () => {
    const { table, result } = await tableProject(GATED, complaints("cup", "plate", "fork"));
    const run = await table();
    await run.play();
    expect(result()[0]).toMatchObject({
      status: "waiting",
      Item: expect.stringMatching(/./),
      findings: expect.stringContaining("approval"),
    });

    const decisions = [APPROVE, REJECT, { kind: "answer", text: "x" } as const];
    const refusals = await run.decide(decisions.map((decision, index) => ({ index, decision })));
    expect(refusals).toMatchObject([{ index: 2, code: "usage" }]);
    expect(result().map(({ status }) => status)).toEqual(["completed", "rejected", "waiting"]);
    expect(run.counts()).toEqual({ rows: 3, completed: 1, waiting: 1, failed: 1, pending: 0 });
  });

  test("take in a rerun that was made elsewhere", async () => {
    const { table, runs, plan, resume } = await tableProject(GATED, complaints("cup"));
    const run = await table();
    await run.play();
    await run.decide([{ index: 0, decision: REJECT }]);
    const rerun = await (await runs.rerun(run.results[0].run ?? "", { plan, from: CLERK, note: "Look again." })).done;
    await resume(rerun, APPROVE);
    expect((await table()).results).toMatchObject([{ status: "completed", run: rerun.id }]);
  });

  test("are read again only where their runs have moved on", async () => {
    const { table, runs, resume } = await tableProject(GATED, complaints("cup", "plate"));
    const run = await table();
    await run.play();
    expect(await run.refresh()).toEqual([]);
    const { id } = await resume(await runs.load(run.results[1].run ?? ""), APPROVE);
    expect(await run.refresh()).toMatchObject([{ run: id, status: "completed" }]);
    await runs.delete(id);
    await run.refresh();
    expect(statuses(run)).toEqual(["waiting", "pending"]);
  });

  test("hold the answer that waits for approval, which is not in the result yet", async () => {
    const prompt = `---\nroles:\n  ${WRITER}:\n    approve: true\n---\n${NOTE}`;
    const { table, model } = await tableProject(prompt, complaints("cup"));
    model.script("We replace the cup.");
    const run = await table();
    await run.play();
    expect(run.results).toMatchObject([{ answer: "", gate: { text: "We replace the cup." } }]);
  });

  test("can be begun and decided one at a time", async () => {
    const { table, result } = await tableProject(GATED, complaints("cup", "plate"));
    const run = await table();
    await run.play(1);
    expect(run.results).toMatchObject([{ status: "pending" }, { gate: { kind: "approve" } }]);
    const begun: string[] = [];
    await run.resume(1, { decision: APPROVE, gate: run.results[1].gate?.id }, ({ id }) => begun.push(id));
    expect(result()).toMatchObject([{ status: "pending" }, { status: "completed", run: begun[0] }]);
  });

  test("are all that copy and paste gives at first, with no key", async () => {
    const { table, model } = await tableProject(NOTE, complaints("cup", "plate"));
    const run = await table({ provider: "paste" });
    await run.play();
    await run.decide([{ index: 1, decision: { kind: "answer", text: "We replace the plate." } }]);
    expect(run.results).toMatchObject([
      { status: "waiting" },
      { status: "completed", answer: "We replace the plate." },
    ]);
    expect(model.requests).toEqual([]);
  });
});

describe("the table is halted", () => {
  const MANY = complaints(...Array.from({ length: 12 }, (_, index) => `cup ${index}`));

  test("at once by a bad key", async () => {
    const { table, model } = await tableProject(NOTE, MANY);
    model.script({ status: 401 });
    expect(await (await table()).play()).toMatchObject({ code: "bad-key" });
    expect(model.requests).toHaveLength(1);
  });

  test("by a service that refuses row after row", async () => {
    const { table, model } = await tableProject(NOTE, MANY);
    model.script(...Array(99).fill({ status: 429, retryAfter: 0 }));
    const run = await table();
    expect(await run.play()).toMatchObject({ code: "rate-limit" });
    expect(run.counts()).toMatchObject({ failed: 5, pending: 7 });
  });

  test.each([{ tokens: 6000 }, { usd: 0.04 }])(
    "within a budget of %j, which counts what was spent before",
    async (budget) => {
      const { table, model } = await tableProject(NOTE, MANY);
      model.script(...Array(12).fill({ text: "Done.", usage: { input: 200, output: 800 } }));
      const run = await table({ budget, concurrency: 8 });
      expect(await run.play()).toMatchObject({ code: "budget" });
      const { input, output, usd = 0 } = run.spending();
      expect("usd" in budget ? usd / 0.04 : (input + output) / 6000).toSatisfy(
        (share: number) => share > 0.7 && share <= 1,
      );
      expect(run.counts().failed).toBe(0);

      const paid = model.requests.length;
      expect(await (await table({ budget })).play()).toMatchObject({ code: "budget" });
      expect(model.requests).toHaveLength(paid);
      await (await table({ budget: { usd: 5 } })).play();
      expect(model.requests).toHaveLength(12);
    },
  );

  test("before it begins by a budget in dollars for a model with no price", async () => {
    const { table, root } = await tableProject(NOTE, MANY);
    await expect(table({ budget: { usd: 1 }, provider: "openai", model: "local" })).rejects.toThrow("in tokens");
    expect(existsSync(join(root, ".rolechain"))).toBe(false);
  });
});

test("the result does not name the service's address", async () => {
  const { table, model, result, text } = await tableProject(NOTE, complaints("cup"));
  model.script({ status: 400, message: `Ask at ${model.url}` });
  await (await table()).play();
  expect(result()).toMatchObject([{ status: "failed", findings: expect.stringContaining("[address]") }]);
  expect(text()).not.toContain("127.0.0.1");
});
