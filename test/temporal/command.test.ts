// What `--temporal` does before it has a server. test/programs/temporal.test.ts has the rest.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Journal, runStarted } from "#runtime";
import { CLI, cleanEnvironment, tempFolder } from "../support/cli.ts";
import { CLAIM, complaints, tableProject } from "../tables/support.ts";

const EACH = ["run", "chain.roles.md", "--each", "in.csv", "--out", "out.csv"];

/** It hangs up on every caller. */
const listener = createServer((socket) => socket.destroy());
await once(listener.listen(0, "127.0.0.1"), "listening");
afterAll(() => void listener.close());
const TEMPORAL = ["--temporal", `127.0.0.1:${listener.address().port}`];

test("the build holds none of the SDK, and without it the flag says what to install", async () => {
  const { root } = await tableProject(CLAIM, complaints("cup"));
  const installed = tempFolder({ "package.json": "{}" });
  cpSync(dirname(CLI), join(installed, "dist"), { recursive: true });
  const rolechain = (...args: string[]) =>
    spawnSync(process.execPath, [join(installed, "dist", "cli.js"), ...args], {
      cwd: root,
      env: cleanEnvironment(),
      encoding: "utf8",
    });

  expect(readFileSync(join(installed, "dist", "THIRD-PARTY-NOTICES.txt"), "utf8")).not.toMatch(/temporal/i);
  expect(rolechain(...EACH, "--dry-run").status).toBe(0);
  for (const args of [["worker"], EACH, ["resume", "some-run"]]) {
    const { status, stderr } = rolechain(...args, ...TEMPORAL);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/npm install --global (@temporalio\/\w+@[\d.]+ ?){3}\n/),
    ]);
  }
});

test.each([
  [[...EACH, ...TEMPORAL], `${TEMPORAL[1]} cannot be reached`],
  [[...EACH, ...TEMPORAL, "--base-url", "http://127.0.0.1:1"], "--base-url is the worker's"],
  [["resume", "some-run", ...TEMPORAL, "--allow-tool", "desk/pay"], "--allow-tool is the worker's"],
  [[...EACH, "--task-queue", "night"], "goes with --temporal"],
  [[...EACH, "--temporal"], "TEMPORAL_ADDRESS"],
  [[...EACH, "--temporal", `http://${TEMPORAL[1]}`], "HOST:PORT"],
  [["worker", ...TEMPORAL, "--provider", "paste"], "nobody to paste"],
  [["worker", ...TEMPORAL, "--concurrency", "0"], "whole number"],
])("%j is refused, and nothing is sent or saved", async (args, cause) => {
  const { cli, root, model } = await tableProject(CLAIM, complaints("cup"));
  expect(await cli(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect([existsSync(join(root, ".rolechain")), model.requests]).toEqual([false, []]);
});

test("a worker with no key does not start", async () => {
  const { cli } = await tableProject(CLAIM, "");
  const result = await cli(["worker", ...TEMPORAL], { env: { ANTHROPIC_API_KEY: "" } });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("No API key") });
});

test("a dry run needs no server, and names an input that is too large", async () => {
  const { cli } = await tableProject(CLAIM, complaints("cup", "чашка ".repeat(100_000)));
  const { code, stdout } = await cli([...EACH, ...TEMPORAL, "--dry-run", "--budget", "5"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/to run: 1, cannot run: 1\n.*Row 3: The input "complaint" is too large/);
});

test("a run of the workers goes to no service here, unless it is rerun on a named one", async () => {
  const { cli, root, plan, model } = await tableProject(CLAIM, "");
  const started = runStarted("sent", { plan, inputs: { complaint: "cup" }, provider: "temporal" });
  (await new Journal(root).create({ ...started, at: new Date().toISOString() })).close();

  expect((await cli(["runs", "sent"])).stdout).toContain("rolechain resume sent --temporal ADDRESS");
  for (const flags of [[], ["--provider", "anthropic"], ["--from", "1"]])
    expect(await cli(["resume", "sent", ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--temporal"),
    });
  expect(model.requests).toEqual([]);
  expect(await cli(["resume", "sent", "--from", "1", "--provider", "anthropic"])).toMatchObject({ code: 0 });
});
