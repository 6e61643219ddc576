// Workers and senders that share nothing but a Temporal server: each process has a folder and a home of its own.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished } from "vitest";
import { Journal } from "#runtime";
import { type CliOptions, runCli, startCli, tempFolder } from "../support/cli.ts";
import { modelServer } from "../support/runs.ts";
import type { TemporalServer } from "./temporal-server.ts";

export const EACH = ["run", "chain.roles.md", "--each", "in.csv", "--out", "out.csv"];

export const eventually = <Value>(look: () => Value) => expect.poll(look, { timeout: 120_000, interval: 100 });

/** A command at work, which is killed when the test ends. */
export function running(args: string[], options: CliOptions) {
  const { child, result } = startCli(args, options);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await result;
  });
  const says = async (words: string) => {
    await eventually(() => stderr.includes(words) || child.exitCode !== null).toBe(true);
    expect(stderr).toContain(words);
  };
  return { child, result, says, log: () => stderr };
}

/** A task queue of the test's own, and a model service for its workers. */
export async function team(server: TemporalServer) {
  const model = await modelServer();
  const queue = randomUUID();
  const flags = ["--temporal", server.address, "--task-queue", queue];

  async function worker(args: string[] = [], { cwd = tempFolder(), env }: CliOptions = {}) {
    const started = running(["worker", ...flags, ...args], { cwd, env: { ...model.env, ...env } });
    await started.says("serves the task queue");
    return { ...started, cwd };
  }

  /** It has no key and no address. */
  function sender(prompt: string, csv: string) {
    const cwd = tempFolder({ "chain.roles.md": prompt, "in.csv": csv });
    return {
      cwd,
      start: (args = EACH) => running([...args, ...flags], { cwd }),
      cli: (args = EACH) => runCli([...args, ...flags], { cwd }),
      async json(args = EACH) {
        const { code, stdout, stderr } = await runCli([...args, ...flags, "--format", "json"], { cwd });
        if (!stdout) throw new Error(`Nothing was printed: ${stderr}`);
        return { code, stderr, ...JSON.parse(stdout) };
      },
      rows: (): Record<string, string>[] => parse(readFileSync(join(cwd, "out.csv")), { bom: true, columns: true }),
      events: (id: string) => new Journal(cwd).events(id),
    };
  }

  return { model, queue, flags, worker, sender, asked: () => model.requests.map(({ role }) => role) };
}

/** Every string and payload of a run's history, as text. */
export async function historyText({ client }: TemporalServer, id: string): Promise<string> {
  const texts = (value: unknown): string[] => {
    if (value instanceof Uint8Array) return [Buffer.from(value).toString()];
    return typeof value === "object" && value ? Object.values(value).flatMap(texts) : [String(value)];
  };
  return texts(await client.workflow.getHandle(id).fetchHistory()).join("\n");
}

/** The process id of the worker that is playing the run. */
export async function playerOf({ client }: TemporalServer, queue: string): Promise<number> {
  const query = `TaskQueue = "${queue}" AND ExecutionStatus = "Running"`;
  for (;;) {
    for await (const { workflowId } of client.workflow.list({ query })) {
      const { raw } = await client.workflow.getHandle(workflowId).describe();
      const identity = raw.pendingActivities?.[0]?.lastWorkerIdentity;
      if (identity) return Number.parseInt(identity, 10);
    }
  }
}
