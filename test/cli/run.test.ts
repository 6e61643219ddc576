import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LLMock } from "@copilotkit/aimock";
import { expect, onTestFinished, test } from "vitest";
import { ACCOUNTANT, AGENT, PLANNER, project, RUN_TRIP, TRIP, withSettings } from "../support/runs.ts";

const has = (text: string) => expect.stringContaining(text);

test("prints the answer alone on standard output, and the plan and each role on standard error", async () => {
  const { model, cli } = await project(TRIP);
  model.script({ fields: { Hotel: "Casa Azul" } }, { fields: { Verdict: "fits" } }, "Book Casa Azul.");
  const { code, stdout, stderr } = await cli(RUN_TRIP);
  expect([code, stdout]).toEqual([0, "Book Casa Azul.\n"]);
  expect(stderr).toMatch(
    /Estimated tokens.*✓ Travel planner .*tokens: \d+ in.*\$0\.\d+\n {2}Hotel: Casa Azul.*completed/s,
  );
  expect(model.requests[2].text).toMatch(/Casa Azul.*fits/s);
});

test("--format json prints the run, and inputs may come from a file and from standard input", async () => {
  const { model, json } = await project(TRIP, { "город.txt": "Великий Новгород\r\n" });
  model.script({ fields: { Comfort: { value: "low", reason: "no lift" } } }, {}, "Booked.");
  const inputs = ["--input", "City=@город.txt", "--input", "budget=@-"];
  expect(await json(["run", "chain.roles.md", ...inputs], { input: "$900\n" })).toMatchObject({
    code: 0,
    id: expect.any(String),
    status: "completed",
    roles: [
      { name: PLANNER, handoff: { records: [{ Comfort: { value: "low", reason: "no lift" } }] } },
      { name: ACCOUNTANT },
      { name: AGENT, handoff: { records: [], text: "Booked." } },
    ],
    waiting: [],
    answer: "Booked.",
  });
  expect(model.requests[0].text).toMatch(/>\nВеликий Новгород\n<.*>\n\$900\n</s);
});

test("--dry-run needs no key and no input, sends nothing and writes nothing", async () => {
  const settings = `budget: { usd: 2 }\nroles:\n  ${AGENT}: { approve: true, receives: [Hotel], model: claude-opus-5-6 }`;
  const { root, model, cli, json } = await project(withSettings(settings));
  const args = ["run", "chain.roles.md", "--dry-run"];
  const { code, stdout } = await cli(args, { env: { ANTHROPIC_API_KEY: "" } });
  expect(stdout).toMatch(/3\. Booking agent {2}claude-opus-5-6\n.*Travel planner \(Hotel\)\n +gates: approve\n/);
  expect(stdout).toMatch(/Estimated tokens: \d+ in, \d+ out \(\$0\.\d+\)\nBudget: \$2\.00/);
  expect((await json(args)).roles[2]).toMatchObject({ name: AGENT, gates: ["approve"] });
  expect([code, model.requests, existsSync(join(root, ".rolechain"))]).toEqual([0, [], false]);
});

test.each([
  ["no key", RUN_TRIP, { ANTHROPIC_API_KEY: "" }, /ANTHROPIC_API_KEY.*--provider paste/],
  ["a missing input", ["run", "chain.roles.md"], {}, /no value: city, budget\.\n.*--input NAME=VALUE/],
  ["an input with no name", [...RUN_TRIP, "--input", "Lisbon"], {}, /"Lisbon" is not an input/],
  ["an input file that is not there", [...RUN_TRIP, "--input", "city=@gone.txt"], {}, /gone\.txt: /],
  ["a prompt that is not there", ["run", "gone.roles.md"], {}, /gone\.roles\.md: /],
  ["an address that is none", [...RUN_TRIP, "--base-url", "localhost"], {}, /not an address/],
  ["several models and no choice", [...RUN_TRIP, "--provider", "openai"], {}, /claude-opus-5-6.*\n.*--model/],
])("%s is told with the next step, and no run is made", async (_, args, env, message) => {
  const { model, cli, runs } = await project(TRIP);
  expect(await cli(args, { env })).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect([await runs.list(), model.requests]).toEqual([[], []]);
});

test("a safeguard on a role that does not exist blocks the run", async () => {
  const files = { "typo.roles.md": withSettings("roles:\n  Booking agnet: { approve: true }") };
  const { model, cli } = await project(TRIP, files);
  expect(await cli(RUN_TRIP.with(1, "typo.roles.md"))).toMatchObject({ code: 1, stderr: has("typo.roles.md:3:3") });
  expect(model.requests).toEqual([]);
});

test("a failed role gives exit code 1, the cause, and a command that goes on from it", async () => {
  const { model, cli, asked } = await project(TRIP);
  model.scriptRole(ACCOUNTANT, { status: 529, retryAfter: 0 }, { status: 401 });
  const { code, stdout, stderr } = await cli(RUN_TRIP);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/overloaded.*Attempt 2 of 4.*✗ Trip accountant: .*API key.*ANTHROPIC_API_KEY/s);

  const [, command] = /Finished roles are kept.*\n {2}rolechain (.*)/.exec(stderr);
  expect((await cli(command.split(" "))).code).toBe(0);
  expect(asked().filter((role) => role === PLANNER)).toHaveLength(1);
});

test("--provider openai and --mode single make one request, to the address given", async () => {
  const { model, json } = await project(TRIP);
  const flags = ["--provider", "openai", "--model", "small", "--mode", "single", "--base-url", `${model.url}/v1`];
  const { status } = await json([...RUN_TRIP, ...flags], { env: { OPENAI_BASE_URL: model.url, OPENAI_API_KEY: "" } });
  expect([status, model.requests]).toMatchObject(["completed", [{ api: "openai", body: { model: "small" } }]]);
});

test("--provider paste prints the message, and a resume takes the chat's reply", async () => {
  const { cli, runs } = await project(TRIP);
  const { code, stdout, stderr } = await cli([...RUN_TRIP, "--provider", "paste"], { env: { ANTHROPIC_API_KEY: "" } });
  expect([code, stdout, stderr]).toEqual([3, has("Choose the hotel."), has("--answer @FILE")]);

  const input = "**Hotel:** Casa Azul\n**Budget:** $900\n**Comfort:** high — a pool\n\nVerdict: fits\n\nBook it.";
  const [{ id }] = await runs.list();
  expect(await cli(["resume", id, "--answer", "@-"], { input })).toMatchObject({ code: 0, stdout: "Book it.\n" });
});

test("runs are kept at the project's root, and are found from any folder in it", async () => {
  const { root, json, fileOf } = await project(TRIP, { ".rolechain.json": "{}", "a/b/trip.roles.md": TRIP });
  const cwd = join(root, "a", "b");
  const run = await json(RUN_TRIP.with(1, "trip.roles.md"), { cwd });
  expect(readFileSync(fileOf(run), "utf8")).toContain(run.id);
  expect((await json(["runs"], { cwd })).runs).toMatchObject([{ id: run.id }]);
});

test.each(["anthropic", "openai"])("a whole chain runs through %s against aimock", async (provider) => {
  const mock = new LLMock({ port: 0 });
  const reply = (role: string, content: string) =>
    mock.on({ systemMessage: `You are the role "${role}"` }, { content });
  const record = { Hotel: { value: "Casa Azul" }, Budget: { value: 900, unit: "$" }, Comfort: { value: "high" } };
  reply(PLANNER, JSON.stringify({ handoff: record }));
  reply(ACCOUNTANT, JSON.stringify({ handoff: { Verdict: { value: "fits" } } }));
  reply(AGENT, "Book Casa Azul.");
  const url = await mock.start();
  onTestFinished(() => mock.stop());

  const { json } = await project(TRIP);
  const flags = ["--provider", provider, "--model", "small", "--base-url", provider === "openai" ? `${url}/v1` : url];
  expect(await json([...RUN_TRIP, ...flags])).toMatchObject({ code: 0, answer: "Book Casa Azul." });
  expect(JSON.stringify(mock.getLastRequest().body.messages.at(-1))).toMatch(/Casa Azul.*fits/);
});
