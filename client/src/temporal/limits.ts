// Temporal takes 2 MB in a payload, and 50 MB, 51,200 events and 10,000 signals in a history. These keep a run well inside that.
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { type ModelReply, type Problem, RunError, type RunEvent } from "#runtime";
import { LEAST_SILENCE_MS } from "./contract.ts";

const MB = 1_000_000;
/** A character takes at most three bytes. */
export const PIECE_LENGTH = 300_000;
const MOST_PAYLOAD_BYTES = 1.9 * MB;
const MOST_INPUT_BYTES = MB;
const MOST_REPLY_BYTES = 2 * MB;
/** No request is made past these. What is left of the history is for the replies in flight. */
const MOST_RUN_BYTES = 24 * MB;
const MOST_RUN_EVENTS = 8000;
const HISTORY_BYTES = 50 * MB;
/** A role's events hold its inputs as it received them, in its request, and in one follow-up. */
const COPIES_A_ROLE = 3;

/** Names the largest input, when together they are more than a run on Temporal can hold. */
export function oversizedInput({ roles }: Plan, inputs: Record<string, string>): Problem | undefined {
  const limit = Math.min(MOST_INPUT_BYTES, MOST_RUN_BYTES / (1 + COPIES_A_ROLE * roles.length));
  const sizes = Object.entries(inputs).map(([name, text]) => ({ name, bytes: bytesOf(text) }));
  const [largest] = sizes.sort((a, b) => b.bytes - a.bytes);
  if (!largest || sizes.reduce((sum, { bytes }) => sum + bytes, 0) <= limit) return undefined;
  const message = t(
    'The input "{0}" is too large for Temporal: it has {1} kB, and all the inputs of this run may have {2} kB. Shorten it, or run it without --temporal.',
    largest.name,
    Math.ceil(largest.bytes / 1000),
    Math.floor(limit / 1000),
  );
  return { code: "too-large", message };
}

/** The checkpoint takes seconds over a megabyte of figures, and no heartbeat is sent meanwhile. */
export function silenceFor(inputs: Record<string, string>): number {
  return LEAST_SILENCE_MS + Math.round((bytesOf(inputs) / MB) * 50_000);
}

export function checkReply(reply: ModelReply): void {
  if (bytesOf(reply) <= MOST_REPLY_BYTES) return;
  throw new RunError(
    "too-large",
    t("The reply is over 2 MB, which is too large to keep on Temporal. Ask the role for less, and rerun from it."),
  );
}

export function checkRun(bytes: number, events: number): void {
  if (bytes > MOST_RUN_BYTES || events > MOST_RUN_EVENTS) throw outgrown();
}

export function checkDecision(decision: unknown): void {
  if (bytesOf(decision) <= MOST_INPUT_BYTES) return;
  throw new RunError(
    "too-large",
    t("The answer or the edit is over 1 MB, which is too large for Temporal. Shorten it."),
  );
}

/** A run's events repeat its inputs many times, so packed they fit one payload, and a workflow starts with all or none. */
export function packed(events: RunEvent[]): string {
  const lines = events.map((event) => `${JSON.stringify(event)}\n`).join("");
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_SIZE_HINT]: lines.length };
  const text = brotliCompressSync(lines, { params }).toString("base64");
  if (text.length > MOST_PAYLOAD_BYTES) throw outgrown();
  return text;
}

export function unpacked(text: string): string {
  return brotliDecompressSync(Buffer.from(text, "base64"), { maxOutputLength: HISTORY_BYTES }).toString();
}

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value ?? null));
}

function outgrown(): RunError {
  return new RunError(
    "too-large",
    t(
      "This run has grown too large for Temporal. Shorten its inputs, narrow `receives`, or run it without --temporal.",
    ),
  );
}
