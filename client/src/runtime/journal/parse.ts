import { t } from "@vscode/l10n";
import { RUN_FORMAT, type RunEvent } from "../engine/events.ts";
import { applyEvent, startState } from "../engine/fold.ts";
import { PROVIDER_NAMES } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import { isObject, parseJson } from "../engine/reply/json.ts";
import type { RunState } from "../engine/state.ts";

export interface ParsedRun {
  /** Absent when not even the first event was written whole. */
  state?: RunState;
  events: RunEvent[];
  /** The bytes that hold whole events. An event is whole once its line has ended, and a crash may tear the last. */
  length: number;
}

export function parseRun(bytes: Buffer, path: string): ParsedRun {
  const length = bytes.lastIndexOf("\n") + 1;
  let state: RunState | undefined;
  const events: RunEvent[] = [];
  for (const [index, line] of bytes.toString("utf8", 0, length).split("\n").entries()) {
    if (!line.trim()) continue;
    const event = parseJson(line);
    if (isObject(event) && Number(event.format) > RUN_FORMAT) {
      throw new RunError("run-file", t("{0} was written by a newer Rolechain. Update to read it.", path));
    }
    state = isObject(event) ? withEvent(state, event) : undefined;
    if (!state) {
      throw new RunError(
        "run-file",
        t(
          "{0} is damaged at line {1}. Remove that line and all after it to keep the roles before, or delete the run.",
          path,
          index + 1,
        ),
      );
    }
    events.push(event as RunEvent);
  }
  return { state, events, length };
}

/** Absent when the fields are no event that can come next. */
export function withEvent(state: RunState | undefined, fields: Record<string, unknown>): RunState | undefined {
  const event = fields as unknown as RunEvent;
  try {
    if (typeof event.type !== "string" || typeof event.at !== "string") return undefined;
    if ("service" in event && !PROVIDER_NAMES.includes(event.service.provider)) return undefined;
    if (event.type === "run-started") return state ? undefined : startState(event);
    return state && applyEvent(state, event);
  } catch {
    // The line is JSON, and not an event.
    return undefined;
  }
}
