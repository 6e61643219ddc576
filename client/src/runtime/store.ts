// Where the events of runs are kept. The journal keeps them in files, and whoever opens the runs may hand in another store.
import type { ListOptions, RunSummary } from "./engine/api.ts";
import type { RunEvent } from "./engine/events.ts";
import type { RunState } from "./engine/state.ts";

const LONGEST_EXCERPT = 80;

/** A run has one writer at a time. A second is refused with a `RunError` of the code `busy`, and a wrong id with `unknown-run`. */
export interface EventStore {
  create(first: RunEvent & { id: string }): Promise<EventWriter>;
  open(id: string): Promise<{ state: RunState; writer: EventWriter }>;
  /** A run whose writer has died is given as interrupted. */
  load(id: string): Promise<RunState>;
  /** Newest first. */
  list(options?: ListOptions): Promise<RunSummary[]>;
  delete(id: string): Promise<void>;
}

export interface EventWriter {
  /** Returns once the event is kept, or with `flush` is on its way. If it throws, the run stops. */
  append(event: RunEvent): void;
  /** For a store across a network. Settles once every event so far is kept. */
  flush?(): Promise<void>;
  close(): void;
}

export function summaryOf({ id, status, plan, startedAt, origin, inputs }: RunState): RunSummary {
  return { id, status, file: plan.file, name: plan.name, startedAt, excerpt: excerptOf(inputs), origin: origin?.run };
}

function excerptOf(inputs: Record<string, string>): string | undefined {
  const starts = Object.values(inputs).map((value) => value.trim().slice(0, LONGEST_EXCERPT * 4));
  const letters = [...starts.filter(Boolean).join(" · ").replace(/\s+/g, " ")];
  return letters.length > LONGEST_EXCERPT
    ? `${letters.slice(0, LONGEST_EXCERPT - 1).join("")}…`
    : letters.join("") || undefined;
}
