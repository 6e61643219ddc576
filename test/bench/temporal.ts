import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { startTemporal } from "../programs/temporal-server.ts";
import { bareEnvironment, CLI, execute, figure, type Row, writeFiles } from "./measure.ts";

const REPLY_MS = 2000;
const RUNS_AT_ONCE = 4;
/** How many rows each place on a worker plays, so that every table ideally takes the same time. */
const ROUNDS = 15;
const CHAIN = "## Role 1: Support analyst\nClassify {{text}}. Write the final verdict and close the task.\n";

/** By the clock, from the sender's start to its end. The server, the workers and the sender share this machine. */
export async function* temporalRows(scratch: string): AsyncGenerator<Row> {
  const server = await startTemporal(writeFiles(join(scratch, "temporal"), [[".keep", ""]]));
  const service = spawn(process.execPath, [resolve("test/bench/service.mjs"), `${REPLY_MS}`]);
  const children: ChildProcess[] = [service];
  try {
    const [port] = await once(service.stdout, "data");
    const flags = ["--provider", "openai", "--model", "m", "--base-url", `http://127.0.0.1:${Number(port)}/v1`];
    const temporal = ["--temporal", server.address];
    for (const workers of [1, 2, 4]) {
      while (children.length <= workers) {
        const cwd = writeFiles(join(scratch, `worker-${children.length}`), [[".keep", ""]]);
        const args = [CLI, "worker", ...temporal, ...flags, "--concurrency", `${RUNS_AT_ONCE}`];
        const worker = spawn(process.execPath, args, {
          cwd,
          env: { ...bareEnvironment(cwd), OPENAI_API_KEY: "dummy" },
        });
        children.push(worker);
        const [line] = await once(createInterface(worker.stderr), "line");
        if (!line.includes("serves")) throw new Error(`The worker did not start: ${line}`);
      }
      const rows = workers * RUNS_AT_ONCE * ROUNDS;
      const cwd = writeFiles(join(scratch, `sender-${workers}`), [
        ["a.roles.md", CHAIN],
        ["in.csv", ["text", ...Array.from({ length: rows }, (_, row) => `Order ${row} came broken.`)].join("\n")],
      ]);
      const run = ["run", "a.roles.md", "--each", "in.csv", "--out", "out.csv", ...temporal];
      const start = performance.now();
      const { cpu } = await execute({ cwd, command: [process.execPath, CLI, ...run], codes: [0] });
      const rate = rows / ((performance.now() - start) / 1000);
      const ideal = (workers * RUNS_AT_ONCE) / (REPLY_MS / 1000);
      yield {
        work: `${rows} rows on Temporal, workers: ${workers}`,
        measured: `${figure(rate, "rows/s")} by the clock, of ${ideal} at best; the sender's CPU, ${figure(cpu / rows, "ms a row")}`,
      };
    }
  } finally {
    for (const child of children) child.kill("SIGKILL");
    await server.close();
  }
}
