import type { Kept } from "#compiler";
import { hasPhrase, type Phrases, WORDS } from "#language";
import { labelOf, type Part, partsOf } from "./parts.ts";
import type { Turn } from "./types.ts";
import { settleDateOrder } from "./values/dates.ts";
import { scan } from "./values/read.ts";

/** All that a role saw, each text read once. */
export interface Received {
  /** The parts of each handoff, the latest first, and then each input. */
  senders: Part[][];
  /** The same parts in one list. */
  parts: Part[];
  /** Those, the task and the background. */
  all: Part[];
  task: Part;
}

export function receivedBy({ task, inputs, handoffs = [], background = [] }: Turn): Received {
  const plain = (text: string): Part => ({ ...scan(text), place: {} });
  const senders = [
    ...handoffs.map(({ role, output }) => partsOf(output, role)).reverse(),
    ...Object.entries(inputs).map(([input, text]) => [{ ...plain(text), label: labelOf(input), source: { input } }]),
  ];
  const parts = senders.flat();
  const own = plain(task);
  const all = [...parts, own, ...background.map(plain)];
  const isSaid = (list: Phrases): boolean => all.some(({ tokens }) => hasPhrase(tokens, list));
  const hint = isSaid(WORDS.monthFirst) ? "month" : isSaid(WORDS.dayFirst) ? "day" : undefined;
  settleDateOrder(
    all.flatMap(({ values }) => values),
    hint,
  );
  return { senders, parts, task: own, all };
}

export function isInput({ source }: Part): boolean {
  return !!source && "input" in source;
}

/** The name of the input or the field that a received part is. */
export function nameOf({ source }: Part): string | undefined {
  return source && ("input" in source ? source.input : source.field);
}

export function isAmong({ source, label }: Part, kept: Kept[] = []): boolean {
  if (!source || !label) return false;
  return kept.some((other) =>
    "input" in source
      ? "input" in other && other.input === source.input
      : "role" in other && other.role === source.role && other.field === source.field,
  );
}
