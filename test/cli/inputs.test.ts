import { expect, test } from "vitest";
import { run } from "#library";
import { gatherInputs } from "#runtime";
import { served } from "../support/mcp.ts";
import { planOf, project, withSettings } from "../support/runs.ts";

const CHAIN = withSettings("inputs:\n  city: { default: Porto }\n  budget: { type: number, default: 900 }");
const RUN = ["run", "chain.roles.md"];

test.each([
  ["no bytes", ""],
  ["a byte order mark and blank lines", "\ufeff \r\n\r\n"],
])("a file with %s is refused by its name, and the default does not stand in", async (_, text) => {
  const { cli, model } = await project(CHAIN, { "notes.txt": text, "full.txt": "Faro" });
  const refused = { code: 2, stderr: expect.stringContaining("notes.txt is empty") };
  expect(await cli([...RUN, "--input", "city=@notes.txt"])).toMatchObject(refused);
  expect(await cli([...RUN, "--input", "city=@full.txt", "--input", "city=@notes.txt"])).toMatchObject(refused);
  expect(model.requests).toEqual([]);
});

test("a repeated input keeps every part in order, each file under its name, in a run and in a rerun", async () => {
  const { json, runs } = await project(CHAIN, { "x.txt": "Faro\n", "in/y.txt": "Braga\n" });
  const { id } = await json([...RUN, "--input", "city=@x.txt", "--input", "City=@in/y.txt"]);
  expect((await runs.load(id)).inputs.city).toBe("--- x.txt ---\nFaro\n\n--- y.txt ---\nBraga");
  const rerun = await json(["resume", id, "--from", "1", "--input", "city=Evora", "--input", "city=@x.txt"]);
  expect((await runs.load(rerun.id)).inputs.city).toBe("Evora\n\n--- x.txt ---\nFaro");
});

test("files of one name are told apart by as little of their paths as will do", () => {
  const given = ["/home/a/2025/q.txt", "C:\\a\\2026\\q.txt"].map((file) => ({ name: "city", text: "x", file }));
  expect(gatherInputs(planOf(CHAIN), given).city).toBe("--- 2025/q.txt ---\nx\n\n--- 2026/q.txt ---\nx");
});

test("a number cannot be given twice", () => {
  const given = ["1", "2"].map((text) => ({ name: "budget", text }));
  expect(() => gatherInputs(planOf(CHAIN), given)).toThrow(/takes one value/);
});

test("an empty value is refused by the library and the MCP server too", async () => {
  const source = { path: "chain.roles.md", text: CHAIN };
  await expect(run(source, { inputs: { city: " " }, provider: "paste" })).rejects.toThrow(/"city" is empty/);
  const { call } = await served({ "trip.roles.md": CHAIN });
  expect(await call("trip", { city: "" })).toMatchObject({ isError: true, text: expect.stringMatching(/is empty/) });
});
