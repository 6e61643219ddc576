import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { strToU8, unzipSync, Zip, ZipDeflate } from "fflate";
import { Journal } from "#runtime";
import { xlsx } from "../support/office.ts";
import { atMost, CLI, execute, figure, type Job, PROBE, type Row, writeFiles } from "./measure.ts";
import { promptfooCommand } from "./peers.ts";

const CONCURRENCY = "16";
const CHAIN = "## Role 1: Support analyst\nClassify {{text}}. Write the final verdict and close the task.\n";
/** promptfoo posts an event even with its telemetry off, so it runs only where there is no network but loopback. */
const ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

interface Service {
  url: string;
  /** Runs a command in the service's network. */
  enter: string[];
}

export async function* tableRows(scratch: string): AsyncGenerator<Row> {
  const canIsolate = spawnSync(ISOLATED[0], [...ISOLATED.slice(1), "true"]).status === 0;
  const [program, ...args] = [...(canIsolate ? ISOLATED : []), process.execPath, resolve("test/bench/service.mjs")];
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [port] = await once(child.stdout, "data");
    const enter = canIsolate ? ["nsenter", `--target=${child.pid}`, "--user", "--net", "--preserve-credentials"] : [];
    const service = { url: `http://127.0.0.1:${Number(port)}/v1`, enter };

    const small = await measured(tableJob(scratch, 1000, service));
    yield {
      work: "a table of 1,000 one-request rows",
      measured: `${seconds(small.cpu)}; ${seconds(small.wall)} by the clock`,
    };
    yield atMost("its memory", small.peak, 200, "MB");
    if (canIsolate) {
      const { cpu } = await execute(promptfooJob(scratch, service));
      yield atMost(`against promptfoo's ${seconds(cpu)}`, small.cpu / cpu, 0.33, "×");
    } else yield { work: "against promptfoo", measured: "not run: it needs `unshare`, `nsenter` and `ip`" };

    const job = tableJob(scratch, 10_000, service);
    const large = await measured(job);
    yield atMost("ten times the rows", large.cpu / small.cpu, 12, "×");
    yield atMost("their memory", large.peak, 200, "MB");
    yield { work: "the same command again", measured: seconds((await measured(job)).cpu) };
    yield* listingRows(job.cwd);
  } finally {
    child.kill();
  }
  yield* limitRows(scratch);
}

function csv(rows: number): string {
  const lines = Array.from(
    { length: rows },
    (_, row) => `"Order ${row}: two of the plates came broken, please refund them."`,
  );
  return `text\n${lines.join("\n")}\n`;
}

function tableJob(scratch: string, rows: number, { url, enter }: Service): Job {
  const cwd = writeFiles(join(scratch, `table-${rows}`), [
    ["a.roles.md", CHAIN],
    ["in.csv", csv(rows)],
  ]);
  const service = ["--provider", "openai", "--model", "m", "--base-url", url];
  const run = ["run", "a.roles.md", "--each", "in.csv", "--out", "out.csv", "--concurrency", CONCURRENCY, ...service];
  return {
    cwd,
    command: [...enter, process.execPath, "--require", PROBE, CLI, ...run],
    env: { OPENAI_API_KEY: "dummy" },
    codes: [0],
  };
}

function promptfooJob(scratch: string, { url, enter }: Service): Job {
  const config = {
    prompts: ["Classify: {{text}}"],
    providers: [{ id: "openai:chat:m", config: { apiBaseUrl: url, apiKey: "dummy" } }],
    defaultTest: { assert: [{ type: "contains", value: "refund" }] },
    tests: "file://in.csv",
  };
  const cwd = writeFiles(join(scratch, "promptfoo"), [
    ["config.json", JSON.stringify(config)],
    ["in.csv", csv(1000)],
  ]);
  const flags = [
    "-c",
    "config.json",
    "-j",
    CONCURRENCY,
    "--no-cache",
    "--no-table",
    "--no-progress-bar",
    "-o",
    "out.json",
  ];
  const off = ["TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION"].map((name) => [`PROMPTFOO_DISABLE_${name}`, "1"]);
  return {
    cwd,
    command: [...enter, ...promptfooCommand(), "eval", ...flags],
    env: Object.fromEntries(off),
    codes: [0],
  };
}

async function measured(job: Job): Promise<{ cpu: number; wall: number; peak: number }> {
  const start = performance.now();
  const { cpu, stderr } = await execute(job);
  return { cpu, wall: performance.now() - start, peak: JSON.parse(stderr.slice(stderr.lastIndexOf("\n"))).peak };
}

async function* listingRows(cwd: string): AsyncGenerator<Row> {
  const runs = async (...flags: string[]) =>
    (await execute({ cwd, command: [process.execPath, CLI, "runs", ...flags] })).cpu;
  yield atMost("`runs` with 10,000 saved", await runs(), 500, "ms");
  yield atMost("`runs --all`", await runs("--all"), 2000, "ms");
  const journal = new Journal(cwd);
  // History looks through every run for those that wait.
  for (const [work, limit] of [
    ["History, at first", 2000],
    ["History, afterwards", 100],
  ] as const) {
    const before = process.cpuUsage();
    await journal.list({ file: join(cwd, "a.roles.md"), limit: 100 });
    await journal.list({ file: join(cwd, "a.roles.md"), status: "waiting", limit: 100 });
    const { user, system } = process.cpuUsage(before);
    yield atMost(work, (user + system) / 1000, limit, "ms");
  }
}

async function* limitRows(scratch: string): AsyncGenerator<Row> {
  const cwd = writeFiles(join(scratch, "table-limits"), [
    ["a.roles.md", CHAIN],
    ["long.csv", csv(500_000)],
  ]);
  writeFileSync(join(cwd, "swollen.xlsx"), swollenWorkbook());
  for (const [work, file] of [
    ["refusing 500,000 rows", "long.csv"],
    ["refusing an xlsx that unpacks to 1 GB", "swollen.xlsx"],
  ]) {
    const command = [process.execPath, CLI, "run", "a.roles.md", "--each", file, "--dry-run"];
    const { cpu, stderr } = await execute({ cwd, command, codes: [2] });
    if (!stderr.includes("over the limit")) throw new Error(stderr);
    yield atMost(work, cpu, 2000, "ms");
  }
}

function swollenWorkbook(): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const spaces = strToU8(" ".repeat(2 ** 24));
  for (const [name, bytes] of Object.entries(unzipSync(xlsx({ One: [["text"], ["a"]] })))) {
    const part = new ZipDeflate(name, { level: 1 });
    zip.add(part);
    if (name.includes("worksheets")) for (let count = 0; count < 64; count++) part.push(spaces);
    part.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

function seconds(ms: number): string {
  return figure(ms / 1000, "s");
}
