import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/cli.ts";
import { served } from "../support/mcp.ts";
import { CLEAN, HEDGED, SUBAGENT } from "../support/prompts.ts";

test("lint reads the folder, a file or a draft", async () => {
  const { call } = await served({ "a/van.roles.md": HEDGED, "clean.roles.md": CLEAN });
  const hedge = { file: "a/van.roles.md", rule: "hedging", line: 4, column: 1 };
  expect((await call("lint")).data).toMatchObject({ files: 2, findings: [hedge] });
  expect((await call("lint", { path: "clean.roles.md" })).data).toEqual({ files: 1, findings: [] });
  expect((await call("lint", { text: HEDGED })).data.findings).toMatchObject([{ ...hedge, file: "draft.roles.md" }]);
  const subagent = await call("lint", { text: SUBAGENT, path: ".claude/agents/auditor.md" });
  expect(subagent.data.findings).toMatchObject([{ rule: "hedging", severity: "info" }]);
  expect((await call("lint", { path: "gone.roles.md" })).text).toContain("no such file");
});

test("lint reads nothing outside the folder", async () => {
  const outside = tempFolder({ "secret.roles.md": HEDGED });
  const { call, folder } = await served({ "clean.roles.md": CLEAN });
  symlinkSync(outside, join(folder, "link"), "junction");
  for (const path of [join(outside, "secret.roles.md"), "..", "link/secret.roles.md"]) {
    expect((await call("lint", { path })).text).toContain("outside the folder");
  }
  for (const path of [".", "**/*.md"]) expect((await call("lint", { path })).data).toEqual({ files: 1, findings: [] });
});

test("check finds a changed value, and refuses a misspelt argument", async () => {
  const { call } = await served({});
  const handoff = { inputs: { budget: "$80,000" }, output: { Budget: "$8,000" } };
  const { data } = await call("check", { ...handoff, keep: ["budget"] });
  expect(data.findings).toMatchObject([{ kind: "changed", input: "budget" }]);
  const misspelt = await call("check", { ...handoff, kep: ["budget"] });
  expect([misspelt.isError, misspelt.text]).toEqual([true, expect.stringContaining("task, inputs, keep, output")]);
});

test("run_result gives only the runs of the folder's chains", async () => {
  const { call } = await served({ "van.roles.md": CLEAN });
  expect((await call("run_result", { id: "../../notes" })).text).toContain("No chain of this folder has a run");
});
