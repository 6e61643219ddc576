// One run as a recording keeps it: what each role was told back, with no request, key or address.
import { applyEdits, format } from "jsonc-parser";
import { modelFor } from "../engine/cost.ts";
import type { Mode, Purpose, ToolOutcome } from "../engine/events.ts";
import type { ProviderName, Stop, Usage } from "../engine/model.ts";
import type { Exchange, RoleState, RunState } from "../engine/state.ts";
import type { Fingerprint } from "./fingerprint.ts";

export interface Take {
  provider: ProviderName;
  model?: string;
  mode: Mode;
  /** Role by role, and for one role in the order of its requests. */
  replies: RecordedReply[];
}

export interface RecordedReply {
  role: string;
  purpose: Purpose;
  request: Fingerprint;
  tokens?: Usage;
  /** Absent for an ordinary end. */
  stop?: Stop;
  text: string;
  calls?: RecordedCall[];
}

export interface RecordedCall {
  /** `server/tool`. */
  tool: string;
  input: unknown;
  /** Absent when the run stopped before the call. */
  outcome?: ToolOutcome;
  result?: string;
}

/** `requests` has each role's fingerprints, one for each of its exchanges. */
export function takeOf(run: RunState, requests: Map<string, Fingerprint[]>, isKept = (_: Exchange) => true): Take {
  const replies = run.roles.flatMap((role) =>
    role.exchanges.flatMap((exchange, index): RecordedReply[] => {
      const { purpose, request, reply } = exchange;
      if (!reply || !isKept(exchange)) return [];
      const { text, stop, usage, toolCalls } = reply;
      return [
        {
          role: role.name,
          purpose,
          request: requests.get(role.name)?.[index] ?? {},
          tokens: usage,
          stop: stop === "end" ? undefined : stop,
          text: request.schema ? laidOut(text) : text,
          calls: toolCalls?.length
            ? toolCalls.map(({ name, input }, at) => ({ input, ...callAt(role, `${index + 1}.${at + 1}`, name) }))
            : undefined,
        },
      ];
    }),
  );
  // A local server may name its model by the path of its file.
  const model = modelFor(run.plan, {}, run.service)?.replace(/^(?:[a-z]:)?[\\/](?:.*[\\/])?/i, "");
  const { provider } = run.service;
  return { provider, model: provider === "paste" ? undefined : model, mode: run.mode, replies };
}

/** The JSON that we ask for gets a line for each value. Only spaces are added, so its numbers keep their digits. */
function laidOut(text: string): string {
  try {
    JSON.parse(text);
  } catch {
    return text;
  }
  return applyEdits(text, format(text, undefined, { insertSpaces: true, tabSize: 2, eol: "\n" }));
}

function callAt({ toolUses, gates }: RoleState, place: string, name: string): Omit<RecordedCall, "input"> {
  const use = toolUses.findLast(({ call }) => call === place);
  if (use) return { tool: use.tool, outcome: use.outcome, result: use.result?.text };
  const held = gates.flatMap(({ gate }) => (gate.kind === "tool" && gate.call === place ? gate.tool : []));
  return { tool: held[0] ?? name };
}
