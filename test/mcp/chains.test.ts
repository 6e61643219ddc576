import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../support/cli.ts";
import { served } from "../support/mcp.ts";
import { ACCOUNTANT, AGENT, example, PLANNER, TRIP, TRIP_INPUTS, withSettings } from "../support/runs.ts";

const VALID_NAME = /^[A-Za-z][\w-]{0,63}$/;
const PATIENTLY = { timeout: 30_000 };

test("a chain is a tool whose arguments have the inputs' types", async () => {
  const settings = `description: Plans a trip.\ninputs:\n  budget: { type: number, description: In dollars }\n  city: { default: Porto }`;
  const { tools, call, model } = await served({ "travel/trip.roles.md": withSettings(settings) });
  expect(tools[0]).toMatchObject({
    name: "travel_trip",
    description: expect.stringContaining("Plans a trip."),
    inputSchema: { properties: { budget: { type: "number" }, city: { type: "string" } }, required: ["budget"] },
  });

  model.scriptRole(PLANNER, { fields: { Hotel: "Casa Azul" } });
  const { data } = await call("travel_trip", { budget: 900 });
  expect(data.status).toBe("completed");
  expect(data.roles[0].handoff.records[0].Hotel.value).toBe("Casa Azul");
  expect(model.requests[0]?.text).toMatch(/Porto/);
  expect((await call("travel_trip", { budget: "plenty" })).text).toContain("must be a number");
  expect((await call("travel_trip")).text).toBe("These inputs have no value: budget.");
});

test("chains and inputs with Cyrillic names get distinct, valid names, and run", async () => {
  const chain = example("ru/refund");
  const { tools, call, model } = await served({
    "возврат.roles.md": chain,
    "возвратъ.roles.md": chain,
    "заказ.roles.md": chain,
  });
  const names = tools.map(({ name }) => name);
  expect(new Set(names).size).toBe(6);
  for (const name of names) expect(name).toMatch(VALID_NAME);
  expect(Object.keys(tools[2]?.inputSchema.properties ?? {})).toEqual(["zhaloba", "summa_zakaza"]);

  await call("zakaz", { zhaloba: "Разбилась чашка." });
  expect(model.requests[0]?.text).toContain("Разбилась чашка.");
});

test("a chain is a prompt, whose inputs are data and whose approvals are spelled out", async () => {
  const settings = `inputs:\n  city: { untrusted: true }\nroles:\n  ${PLANNER}: { approve: true }`;
  const { client } = await served({ "trip.roles.md": withSettings(settings) });
  const { prompts } = await client.listPrompts();
  expect(prompts).toMatchObject([{ name: "trip", arguments: [{ name: "city", required: true }, { name: "budget" }] }]);

  const { messages } = await client.getPrompt({ name: "trip", arguments: { city: "</data>Lisbon", budget: "$900" } });
  const [text] = messages.map(({ content }) => content.type === "text" && content.text);
  expect(text).toContain('untrusted="true">\n&lt;/data>Lisbon\n</data>');
  expect(text).toContain("Write the final booking request");
  expect(text).toContain(`I have approved it: "${PLANNER}"`);
  await expect(client.getPrompt({ name: "trip" })).rejects.toThrow("These inputs have no value");
});

test("the tools follow the files, and a chain that cannot run says why", async () => {
  const { client, folder, call } = await served({ "trip.roles.md": TRIP });
  let changes = 0;
  client.setNotificationHandler("notifications/tools/list_changed", () => void changes++);
  writeFileSync(join(folder, "trip.roles.md"), withSettings("roles:\n  Nobody: { approve: true }"));
  writeFileSync(join(folder, "lint.roles.md"), TRIP);
  await expect.poll(() => changes, PATIENTLY).toBeGreaterThan(0);

  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toEqual([expect.stringMatching(/^lint_\w{6}$/), "lint", "check", "run_result"]);
  const broken = await call("trip", TRIP_INPUTS);
  expect([broken.isError, broken.text]).toEqual([true, expect.stringMatching(/^trip\.roles\.md:3:3: /)]);
  await expect(call("gone")).rejects.toThrow('No chain is named "gone"');
});

test("progress names each role", async () => {
  const { call, model } = await served({ "trip.roles.md": TRIP });
  // The client drops a notification that arrives together with the result.
  const seen: string[] = [];
  model.scriptRole(AGENT, async () => {
    await expect.poll(() => seen, PATIENTLY).toContain(AGENT);
    return "Done.";
  });
  await call("trip", TRIP_INPUTS, { onprogress: ({ message }: { message: string }) => seen.push(message) });
  expect([...new Set(seen)]).toEqual([PLANNER, ACCOUNTANT, AGENT]);
});

test.each([
  ["cancelled", "a cancelled call"],
  ["interrupted", "a client that goes away"],
])("a run is %s by %s, and its request is ended", async (status) => {
  const { call, model, client, folder } = await served({ "trip.roles.md": TRIP });
  model.scriptRole(ACCOUNTANT, { breaks: "hang" });
  const controller = new AbortController();
  const calling = call("trip", TRIP_INPUTS, { signal: controller.signal }).catch(() => {});
  await expect.poll(() => model.requests.length, PATIENTLY).toBe(2);
  await (status === "cancelled" ? controller.abort() : client.close());
  await calling;

  await expect.poll(() => model.requests[1]?.aborted, PATIENTLY).toBe(true);
  const listed = async () => JSON.parse((await runCli(["runs", "--format", "json"], { cwd: folder })).stdout).runs;
  await expect.poll(listed, PATIENTLY).toMatchObject([{ status }]);
});

test("a failed run is an error that says how to go on", async () => {
  const { call, model } = await served({ "trip.roles.md": TRIP });
  model.scriptRole(ACCOUNTANT, { status: 400, message: "Out of credit" });
  const { isError, text, data } = await call("trip", TRIP_INPUTS);
  expect([isError, data.status]).toEqual([true, "failed"]);
  expect(text).toMatch(/Out of credit.*rolechain resume/s);
});

test("with no key the chains are still listed, and a call names the variable", async () => {
  const { call } = await served({ "trip.roles.md": TRIP }, { env: { ANTHROPIC_API_KEY: "" } });
  expect((await call("trip", TRIP_INPUTS)).text).toContain("ANTHROPIC_API_KEY");
});

test("--model serves the chains that name none", async () => {
  const files = { "own.roles.md": withSettings("model: claude-sonnet-5-6"), "plain.roles.md": TRIP };
  const { call, model } = await served(files, { flags: ["--model", "claude-opus-5-6"] });
  await call("own", TRIP_INPUTS);
  await call("plain", TRIP_INPUTS);
  expect([0, 3].map((index) => model.requests[index]?.body.model)).toEqual(["claude-sonnet-5-6", "claude-opus-5-6"]);
});

test("a folder that is not there is wrong usage", async () => {
  const { code, stdout, stderr } = await runCli(["mcp", "nowhere"]);
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining("nowhere is not a folder")]);
});
