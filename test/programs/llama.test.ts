// The `openai` provider against a real llama-server. It tests the protocol, so a tiny model that writes nonsense will do.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { cleanEnvironment, runCli, tempFolder } from "../support/cli.ts";
import { example, RUN_TRIP, TRIP } from "../support/runs.ts";
import { condaEnvironment } from "./conda.mjs";

const CONTEXT = 16_384;
let server: ChildProcess;
let address: string;

beforeAll(async () => {
  const model = process.env.ROLECHAIN_TEST_GGUF;
  if (!model || !existsSync(model)) {
    throw new Error("Set ROLECHAIN_TEST_GGUF to the path of a GGUF chat model. The smaller it is, the better.");
  }
  const program = join(condaEnvironment("llama"), "bin", "llama-server");
  const args = `--host 127.0.0.1 --port 0 --offline --no-ui -c ${CONTEXT} -np 1 -t 1 --temp 0 -a local`.split(" ");
  server = spawn(program, ["-m", model, ...args], { env: cleanEnvironment(), stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const listening = /listening on (http:\/\/127\.0\.0\.1:\d+)/;
  await vi.waitFor(() => expect(log).toMatch(listening), 120_000);
  address = listening.exec(log)[1];
  await vi.waitFor(async () => expect((await fetch(`${address}/health`)).ok).toBe(true), 120_000);
});

afterAll(async () => {
  if (server?.kill()) await once(server, "exit");
});

/** A model may ask a question or lose a value, so every gate is approved. No key and no model is named. */
async function playToEnd(text: string, args: string[]) {
  const cwd = tempFolder({ "chain.roles.md": text });
  const command = async (words: string[]) => {
    const { stdout } = await runCli([...words, "--format", "json"], { cwd, env: { OPENAI_BASE_URL: `${address}/v1` } });
    return JSON.parse(stdout);
  };
  let run = await command([...args, "--provider", "openai"]);
  for (let gates = 0; run.status === "waiting" && gates < 20; gates++) {
    run = await command(["resume", run.id, "--gate", run.waiting[0].id, "--approve"]);
  }
  return command(["runs", run.id]);
}

test.each([
  ["an English chain", TRIP, RUN_TRIP],
  ["`mode: single`", TRIP, [...RUN_TRIP, "--mode", "single"]],
  ["a Russian chain", example("ru/refund"), ["run", "chain.roles.md"]],
])("%s ends, with every handoff as its schema has it", async (_, text, args) => {
  const run = await playToEnd(text, args);
  expect(run).toMatchObject({ status: "completed", service: { model: "local" }, usage: { estimated: false } });
  expect(Object.keys(run.roles[0].handoff.records[0])).toEqual(run.plan.roles[0].handoff.map(({ name }) => name));
  const purposes = run.roles.flatMap(({ exchanges }) => exchanges.map(({ purpose }) => purpose));
  expect(purposes).not.toContain("repair");
});

test("an input past the model's context is told as such", async () => {
  const city = Array.from({ length: CONTEXT }, (_, index) => index).join(" ");
  const run = await playToEnd(TRIP, RUN_TRIP.with(3, `city=${city}`));
  expect(run.roles[0].error.message).toMatch(/too long for the model.*Shorten the inputs/);
});
