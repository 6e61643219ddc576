import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";

export const CLI = resolve("dist/cli.js");
export const PROBE = resolve("test/bench/probe.cjs");

export interface Row {
  work: string;
  measured: string;
  target?: string;
  holds?: boolean;
}

export interface Job {
  cwd: string;
  command: string[];
  env?: Record<string, string>;
  /** The exit codes that are no failure. By default 0 and 1, since every linter here ends with 1 when it has findings. */
  codes?: number[];
}

export function writeFiles(folder: string, files: Iterable<[string, string]>): string {
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Nothing of the developer's gets through: `NODE_EXTRA_CA_CERTS` alone would double the floor. */
export function bareEnvironment(home: string): Record<string, string | undefined> {
  return { PATH: process.env.PATH, HOME: home, LANG: "en_US.UTF-8" };
}

/** Runs a job to its end. Node cannot ask for a child's CPU time, and the shell can. */
export async function execute({
  cwd,
  command,
  env,
  codes = [0, 1],
}: Job): Promise<{ cpu: number; stdout: string; stderr: string }> {
  const child = spawn("bash", ["-c", '"$@"; code=$?; times >&3; exit $code', "bash", ...command], {
    cwd,
    env: { ...bareEnvironment(cwd), ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const code = new Promise((done, fail) => child.on("close", done).on("error", fail));
  const [stdout, stderr, times] = await Promise.all(child.stdio.slice(1).map((stream) => text(stream)));
  if (!codes.includes(await code)) throw new Error(`${command.slice(0, 3).join(" ")} failed:\n${stderr || stdout}`);
  const [user, system] = [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(2).map(([, m, s]) => (+m * 60 + +s) * 1000);
  return { cpu: user + system, stdout, stderr };
}

/**
 * The median CPU time of two jobs, in ms, and the median of their ratio in each round. They take turns, so that a busy
 * spell falls on both.
 */
export async function race(job: Job, rival: Job, rounds: number) {
  const pairs: number[][] = [];
  while (pairs.length < rounds) pairs.push([(await execute(job)).cpu, (await execute(rival)).cpu]);
  const median = (pick: (pair: number[]) => number): number => quantile(pairs.map(pick), 0.5);
  return {
    own: median(([own]) => own),
    rival: median(([, other]) => other),
    ratio: median(([own, other]) => own / other),
  };
}

export function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

export function figure(value: number, unit: string): string {
  return `${value.toFixed(value < 1 ? 2 : value < 20 ? 1 : 0)} ${unit}`;
}

export function atMost(work: string, value: number, limit: number, unit: string): Row {
  return { work, measured: figure(value, unit), target: `${limit} ${unit}`, holds: value <= limit };
}
