// Lets one process at a time write a run. Lock libraries go by age alone, so after a crash they make a resume wait.
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 5000;
/** A process id can be reused, and means nothing on another machine, so a claim that is not kept fresh lapses. */
const LAPSES_AFTER_MS = 30_000;
const ATTEMPTS = 4;
const HOST = hostname().replace(/[^\w-]/g, "_");

export interface Lock {
  /** False once the claim has lapsed and another process has taken the run. */
  isHeld(): boolean;
  release(): void;
}

/** Each contender writes a claim and then looks for others, so two can never both find themselves alone. */
export async function acquireLock(folder: string, id: string): Promise<Lock | undefined> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const name = claim(folder, id);
    const path = join(folder, name);
    const others = claimsOn(folder, id).filter((other) => other !== name);
    if (!others.some((other) => isLive(folder, other))) {
      for (const other of others) rmSync(join(folder, other), { force: true });
      return holding(path);
    }
    rmSync(path);
    // Two processes that claimed at the same moment have both withdrawn, so each waits before it tries again.
    await sleep(10 + Math.random() * 40);
  }
  return undefined;
}

/** For a run whose file is not made yet, and so has no contender. Looking for one would list the folder for each row of a table. */
export function lockNewRun(folder: string, id: string): Lock {
  return holding(join(folder, claim(folder, id)));
}

export function isLocked(folder: string, id: string): boolean {
  return claimsOn(folder, id).some((name) => isLive(folder, name));
}

function claim(folder: string, id: string): string {
  const name = `${id}.${HOST}.${process.pid}.${randomUUID().slice(0, 8)}.lock`;
  writeFileSync(join(folder, name), "", { flag: "wx" });
  return name;
}

function holding(path: string): Lock {
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return {
    isHeld: () => existsSync(path),
    release() {
      clearInterval(heartbeat);
      rmSync(path, { force: true });
    },
  };
}

function claimsOn(folder: string, id: string): string[] {
  return readdirSync(folder).filter((name) => name.startsWith(`${id}.`) && name.endsWith(".lock"));
}

function isLive(folder: string, name: string): boolean {
  const [, host, pid] = name.split(".");
  const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touched < LAPSES_AFTER_MS && (host !== HOST || isRunning(Number(pid)));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
