// Temporal's development server, on loopback, with no UI and no check for a newer version. The benchmark uses it too.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Connection } from "@temporalio/client";
import { freePort } from "../support/free-port.ts";
import { condaEnvironment } from "./conda.mjs";

export type TemporalServer = Awaited<ReturnType<typeof startTemporal>>;

/** It keeps its database in `folder`, so it can be killed and started again. */
export async function startTemporal(folder: string) {
  const program = join(condaEnvironment("temporal"), "bin", "temporal");
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  const args = ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", `${port}`];
  const storage = ["--db-filename", join(folder, "temporal.db"), "--namespace", "team"];
  const env = { HOME: folder, TEMPORAL_VERSION_CHECK_DISABLED: "1" };
  const client = new Client({ connection: Connection.lazy({ address }) });
  let child: ChildProcess;

  async function start(): Promise<void> {
    child = spawn(program, [...args, ...storage], { cwd: folder, env, stdio: "ignore" });
    const isUp = () => client.workflowService.describeNamespace({ namespace: "team" }).then(Boolean, () => false);
    while (!(await isUp())) {
      if (child.exitCode !== null) throw new Error(`Temporal ended with the code ${child.exitCode}.`);
      await sleep(200);
    }
  }

  async function kill(): Promise<void> {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  await start();
  return { address, client, start, kill, close: () => Promise.all([client.connection.close(), kill()]) };
}
