// Reads a run from the server itself, so that it needs no worker.
import type { Client } from "@temporalio/client";
import { abortable } from "./connection.ts";
import { RunLog } from "./run-log.ts";

export interface Reading {
  /** The run's id. */
  workflowId: string;
  /** Temporal's id for one execution. By default the latest. */
  runId?: string;
  /** Waits for more until this holds or the workflow ends. Without it, only what is there now is read. */
  until?(log: RunLog): boolean;
}

export async function readRun(
  client: Client,
  { workflowId, runId, until }: Reading,
  signal: AbortSignal,
): Promise<RunLog> {
  const log = new RunLog(workflowId);
  const request = {
    namespace: client.options.namespace,
    execution: { workflowId, runId },
    waitNewEvent: Boolean(until),
  };
  let nextPageToken: Uint8Array | undefined;
  do {
    const page = await abortable(client, signal, () =>
      client.workflowService.getWorkflowExecutionHistory({ ...request, nextPageToken }),
    );
    for (const event of page.history?.events ?? []) log.take(event);
    nextPageToken = page.nextPageToken;
  } while (!until?.(log) && nextPageToken?.length);
  return log;
}
