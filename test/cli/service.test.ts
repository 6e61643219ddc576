// A run stays with its service until a person names another.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resume } from "#library";
import { connectProvider, Journal, openRuns } from "#runtime";
import { accept, served } from "../support/mcp.ts";
import { TEST_KEY } from "../support/model-server.ts";
import {
  ACCOUNTANT,
  AGENT,
  APPROVE,
  modelServer,
  PLANNER,
  project,
  TRIP_INPUTS,
  withSettings,
} from "../support/runs.ts";

const GATED = withSettings(`roles:\n  ${PLANNER}: { approve: true }\n  ${AGENT}: { approve: true }`);
const ASKS = { code: 2, stderr: expect.stringMatching(/Nothing was sent.*--base-url/s) };

test("another address in the environment gets nothing, and the run is left as it was", async () => {
  const { run, cli, fileOf } = await project(GATED);
  const other = await modelServer();
  const waiting = await run({ provider: "openai", model: "small" });
  const saved = readFileSync(fileOf(waiting), "utf8");

  for (const flags of [["--approve"], ["--approve", "--provider", "openai"], ["--from", PLANNER]])
    expect(await cli(["resume", waiting.id, ...flags], { env: other.env })).toMatchObject(ASKS);
  // The cause is the address, although the vendor's service would lack a key too.
  const unset = { OPENAI_BASE_URL: "", OPENAI_API_KEY: "" };
  expect(await cli(["resume", waiting.id, "--approve"], { env: unset })).toMatchObject(ASKS);
  expect((await cli(["resume", waiting.id, "--approve", "--base-url", ""], { env: unset })).stderr).toMatch(/is empty/);
  expect([other.requests, readFileSync(fileOf(waiting), "utf8")]).toEqual([[], saved]);
});

test("--base-url moves the run, which then stays at the new address", async () => {
  const { run, cli, asked, fileOf } = await project(GATED);
  const other = await modelServer();
  const waiting = await run();
  expect((await cli(["resume", waiting.id, "--base-url", other.url])).code).toBe(3);
  expect(await cli(["resume", waiting.id, "--approve"])).toMatchObject(ASKS);

  const respelt = { ANTHROPIC_BASE_URL: `${other.url.toUpperCase()}/` };
  expect((await cli(["resume", waiting.id, "--approve"], { env: respelt })).code).toBe(3);
  expect([asked(), other.requests.map(({ role }) => role)]).toEqual([[PLANNER], [ACCOUNTANT, AGENT]]);
  expect(readFileSync(fileOf(waiting), "utf8")).not.toContain(new URL(other.url).host);
  // Nothing is left to send.
  expect((await cli(["resume", waiting.id, "--approve"])).code).toBe(0);
});

test("a run can be rejected from anywhere, and another provider moves it", async () => {
  const { run, json } = await project(GATED);
  const other = await modelServer(["small"]);
  const { id } = await run();
  expect((await json(["resume", id, "--reject"], { env: other.env })).status).toBe("cancelled");
  await json(["resume", id, "--from", PLANNER, "--provider", "openai"], { env: other.env });
  expect(other.requests).toMatchObject([{ api: "openai", body: { model: "small" } }]);
});

test("a run of 0.1.0 on the vendor's service does not follow the environment to another", async () => {
  const { run, cli, fileOf, asked } = await project(GATED);
  const waiting = await run();
  const old = '"service":{"provider":"anthropic","hasCustomAddress":false}';
  writeFileSync(fileOf(waiting), readFileSync(fileOf(waiting), "utf8").replace(/"service":\{.*?\}/, old));
  expect(await cli(["resume", waiting.id, "--approve"])).toMatchObject(ASKS);
  expect(await cli(["resume", waiting.id, "--from", PLANNER])).toMatchObject(ASKS);
  expect(asked()).toEqual([PLANNER]);
});

test("a run keeps its model when the default changes", async () => {
  const { root, model, plan } = await project(GATED);
  const withDefault = (defaultModel: string) =>
    openRuns({
      root,
      store: new Journal(root),
      consents: { has: () => false, grant() {} },
      addressOf: () => model.url,
      connect: () => connectProvider({ name: "anthropic", baseUrl: model.url, apiKey: TEST_KEY, defaultModel }),
    });
  const { id } = await (await withDefault("first").start({ plan, inputs: TRIP_INPUTS, provider: "anthropic" })).done;
  await (await withDefault("second").resume(id, { decision: APPROVE })).done;
  expect(model.requests.map(({ body }) => body.model)).toEqual(["first", "first", "first"]);
});

test("the library refuses with a code of its own", async () => {
  const { root, run } = await project(GATED);
  const { id } = await run();
  await expect(resume(id, { dir: root, decision: APPROVE, apiKey: "" })).rejects.toMatchObject({
    code: "other-address",
  });
});

test("the MCP server does not take back a run that was moved while its form was open", async () => {
  const other = await modelServer();
  const { folder, model, call } = await served(
    { "trip.roles.md": GATED },
    {
      async person({ message }) {
        await resume(/\((\d[\w-]+)\)/.exec(message)[1], { dir: folder, baseUrl: other.url, apiKey: TEST_KEY });
        return accept({ decision: "approve" });
      },
    },
  );
  expect((await call("trip", TRIP_INPUTS)).text).toMatch(/Nothing was sent/);
  expect([model.requests.length, other.requests]).toEqual([1, []]);
});
