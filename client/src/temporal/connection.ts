// The server's address, namespace, key and TLS, by Temporal's own conventions, and what its errors mean.
import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Connection } from "@temporalio/client";
import type { ClientConnectConfig } from "@temporalio/envconfig";
import { t } from "@vscode/l10n";
import { messageOf, RunError } from "#runtime";
import { loadSdk } from "./sdk.ts";

export const DEFAULT_TASK_QUEUE = "rolechain";
const CONNECT_MS = 10_000;
const STARTING_MS = 5000;
const RETRY_MS = 1000;
/** gRPC's codes. */
const NOT_FOUND = 5;
const PASSING = { cancelled: 1, unknown: 2, deadline: 4, exhausted: 8, aborted: 10, internal: 13, unavailable: 14 };

export interface ServerFlags {
  /** The address. With none, it comes from `TEMPORAL_ADDRESS` or the profile. */
  temporal?: string | true;
  taskQueue?: string;
}

export interface Server {
  address: string;
  namespace: string;
  options: Pick<ClientConnectConfig["connectionOptions"], "address" | "apiKey" | "tls" | "metadata">;
}

export async function serverOf({ temporal }: ServerFlags): Promise<Server> {
  const { loadClientConnectConfig } = await loadSdk(() => import("@temporalio/envconfig"));
  let config: ClientConnectConfig;
  try {
    // A pipeline often sets a variable to nothing, and an empty key would turn TLS on.
    const overrideEnvVars = Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
    config = loadClientConnectConfig({ overrideEnvVars: overrideEnvVars as Record<string, string> });
  } catch (error) {
    // The lines after the first quote the file, which may hold a key.
    throw new RunError(
      "usage",
      t("Temporal's settings could not be read ({0}).", messageOf(error).split("\n")[0] ?? ""),
    );
  }
  const address = (typeof temporal === "string" ? temporal : config.connectionOptions.address)?.trim();
  if (!address) throw new RunError("usage", t("Name the server: --temporal HOST:PORT, or set TEMPORAL_ADDRESS."));
  if (!/^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d{1,5})?$/i.test(address))
    throw new RunError(
      "usage",
      t("Give Temporal's address as HOST:PORT, such as localhost:7233. TEMPORAL_TLS=true turns TLS on."),
    );
  return { address, namespace: config.namespace ?? "default", options: { ...config.connectionOptions, address } };
}

/** Throws when the server cannot be reached, turns the key down or has no such namespace. */
export async function connect(server: Server): Promise<Client> {
  const { Client, Connection } = await loadSdk(() => import("@temporalio/client"));
  const { address, namespace, options } = server;
  try {
    // The SDK's own retries would end in a bare "deadline exceeded", which hides the cause.
    await probe(Connection.lazy({ ...options, interceptors: [] }), namespace);
    return new Client({ connection: Connection.lazy(options), namespace });
  } catch (error) {
    if (!isNotFound(error)) throw serverFailure(error, server);
    throw new RunError(
      "workers",
      t('Temporal at {0} has no namespace "{1}". Check TEMPORAL_NAMESPACE.', address, namespace),
    );
  }
}

/** A server that was started a moment ago is given a few seconds. */
async function probe(connection: Connection, namespace: string): Promise<void> {
  const giveUpAt = Date.now() + STARTING_MS;
  const ask = (): Promise<unknown> => connection.workflowService.describeNamespace({ namespace });
  try {
    for (;;) {
      try {
        return void (await connection.withDeadline(Date.now() + CONNECT_MS, ask));
      } catch (error) {
        if (!isPassing(error) || Date.now() > giveUpAt) throw error;
        await sleep(RETRY_MS);
      }
    }
  } finally {
    await connection.close();
  }
}

export function silenceText({ address }: Server): string {
  return t("Temporal at {0} does not answer. The work goes on when it is back.", address);
}

/** The SDK never takes its listener off a signal, so each call gets a signal of its own. */
export async function abortable<Result>(
  client: Client,
  signal: AbortSignal,
  call: () => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const own = new AbortController();
  const abort = (): void => own.abort();
  signal.addEventListener("abort", abort);
  try {
    return await client.withAbortSignal(own.signal, call);
  } finally {
    signal.removeEventListener("abort", abort);
  }
}

export function serverFailure(error: unknown, { address }: Server): RunError {
  if (error instanceof RunError) return error;
  const detail = (statusOf(error)?.details ?? messageOf(error)).trim().replace(/\.? ?(?:Resolution note:.*)?$/s, "");
  return new RunError(
    "workers",
    isPassing(error)
      ? t(
          "Temporal at {0} cannot be reached ({1}). Check the address, that the server is running, and TEMPORAL_TLS.",
          address,
          detail,
        )
      : t(
          "Temporal at {0} refused ({1}). Check TEMPORAL_API_KEY, TEMPORAL_NAMESPACE and the certificates.",
          address,
          detail,
        ),
  );
}

/** Tries again for as long as the server is away or overloaded. */
export async function patiently<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}

export function isNotFound(error: unknown): boolean {
  return statusOf(error)?.code === NOT_FOUND || (error instanceof Error && error.name === "WorkflowNotFoundError");
}

export function isPassing(error: unknown): boolean {
  return Object.values(PASSING).includes(statusOf(error)?.code ?? 0);
}

function statusOf(error: unknown): { code: number; details: string } | undefined {
  if (!(error instanceof Error)) return undefined;
  return "details" in error && "code" in error ? (error as { code: number; details: string }) : statusOf(error.cause);
}
