// `rolechain worker`: polls one task queue until it is told to stop.
import { setMaxListeners } from "node:events";
import { createRequire } from "node:module";
import { hostname } from "node:os";
import type { Client } from "@temporalio/client";
import { t } from "@vscode/l10n";
import { projectRoot, shippedFile } from "#host";
import { connect, DEFAULT_TASK_QUEUE, type Server, serverFailure, serverOf, silenceText } from "../connection.ts";
import type { Order, Outcome } from "../contract.ts";
import { loadSdk } from "../sdk.ts";
import { attemptOrder } from "./activity.ts";
import { serviceOf, type WorkerFlags } from "./service.ts";

const DEFAULT_CONCURRENCY = 16;
/** Inside the 30 s that a container is usually given to stop. */
const GRACE = "20 seconds";
const WATCH_MS = 10_000;

export async function serveRuns(
  flags: WorkerFlags,
  log: (line: string) => void,
  closing: () => AbortSignal,
): Promise<void> {
  const { taskQueue = DEFAULT_TASK_QUEUE, concurrency = DEFAULT_CONCURRENCY } = flags;
  const server = await serverOf(flags);
  const { DefaultLogger, NativeConnection, Runtime, Worker } = await loadSdk(() => import("@temporalio/worker"));
  // The worker's own copies, which a global install keeps in the worker's folder.
  const fromWorker = createRequire(createRequire(import.meta.url).resolve("@temporalio/worker"));
  const { ApplicationFailure, Context }: typeof import("@temporalio/activity") = fromWorker("@temporalio/activity");

  const identity = `${process.pid}@${hostname()}`;
  const service = await serviceOf(flags, { root: projectRoot(".mcp.json"), identity, log });
  // The native connection says less about a wrong address, key or namespace, and nothing when the server goes away.
  const client = await connect(server);

  Runtime.install({
    shutdownSignals: [],
    logger: new DefaultLogger("ERROR", ({ message }) => log(`Temporal: ${message}`)),
    telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" }, forward: {} } },
  });
  const connection = await NativeConnection.connect(server.options).catch((error: unknown) => {
    throw serverFailure(error, server);
  });
  const worker = await Worker.create({
    ...{ connection, namespace: server.namespace, taskQueue, identity },
    workflowsPath: shippedFile("dist/temporal-workflow.js"),
    bundlerOptions: {
      webpackConfigHook({ resolve, ...config }) {
        const modules = [...(resolve?.modules ?? []), ...(fromWorker.resolve.paths("@temporalio/workflow") ?? [])];
        return { ...config, resolve: { ...resolve, modules } };
      },
    },
    activities: {
      async playOrder(order: Order): Promise<Outcome> {
        const outcome = await attemptOrder(order, Context.current(), service, signal);
        if (outcome) return outcome;
        // A stack would put this machine's paths in the history.
        throw Object.assign(ApplicationFailure.retryable("Handed over"), { stack: "" });
      },
    },
    maxConcurrentActivityTaskExecutions: concurrency,
    // Well inside the heartbeat's timeout, so that a busy worker is not given up for lost.
    maxHeartbeatThrottleInterval: "2 seconds",
    // How long a run waits for the worker that last had its workflow in memory, which may be dead.
    stickyQueueScheduleToStartTimeout: "2 seconds",
    maxCachedWorkflows: Math.max(100, concurrency * 4),
    shutdownGraceTime: GRACE,
  });

  const signal = closing();
  setMaxListeners(0, signal);
  signal.addEventListener("abort", () => {
    log(t("Stopping once the requests in flight are answered. Press Ctrl-C again to stop at once."));
    worker.shutdown();
  });
  log(
    t(
      'The worker {0} serves the task queue "{1}" at {2}. Runs at once: {3}.',
      identity,
      taskQueue,
      server.address,
      concurrency,
    ),
  );
  const watch = watchServer(client, server, log);
  try {
    await worker.run();
  } catch (error) {
    throw serverFailure(error, server);
  } finally {
    service.slowdown.close();
    clearInterval(watch);
    await Promise.all([connection.close(), client.connection.close()]);
  }
}

function watchServer(client: Client, server: Server, log: (line: string) => void): NodeJS.Timeout {
  const ask = (): Promise<unknown> => client.workflowService.describeNamespace({ namespace: server.namespace });
  let wasThere = true;
  return setInterval(async () => {
    const isThere = await client.withDeadline(Date.now() + WATCH_MS, ask).then(Boolean, () => false);
    if (isThere !== wasThere) log(isThere ? t("Temporal at {0} is back.", server.address) : silenceText(server));
    wasThere = isThere;
  }, WATCH_MS);
}
