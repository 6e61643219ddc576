// The points at which a run waits for a person, and what the person may say.
import type { Handoff } from "./handoff.ts";
import type { Fault } from "./reply/faults.ts";

/** One thing that a person can agree to. It is safe to show and to store: secrets are masked in `detail`. */
export interface Consent {
  /**
   * `server`: start or reach an MCP server. `agent`: send a role's data to a remote agent.
   * `tool`: let a tool run unasked. `waiver`: let it run unasked even after the role has seen untrusted text.
   */
  kind: "server" | "agent" | "tool" | "waiver";
  /** The server's name, the agent's address, or `server/tool`. */
  name: string;
  /** The command line or address, with its environment and headers. */
  detail: string;
  /** Covers the project and the whole definition, so any change asks again. */
  fingerprint: string;
}

/** Why a tool call waits: its setting, an `allow` not agreed to yet, untrusted text, or a try whose outcome is unknown. */
export type ToolGateReason = "ask" | "not-agreed" | "untrusted" | "interrupted";

export type GateSubject =
  // These three hold the role's `handoff`: it has `approve`, `verify` found claims, or a finding holds it.
  | { kind: "approve" | "verify" }
  /** `restores` lists the values that the decision `restore` would put back. */
  | { kind: "checkpoint"; restores?: string[] }
  /** What could not be read from a reply, and why: these fields, or with none the text. `handoff` has the rest. */
  | { kind: "correction"; fields: string[]; causes?: Fault[] }
  | { kind: "question"; question: string }
  /** `message` goes into any chat, and the reply comes back as the answer. An `optional` one may be passed over. */
  | { kind: "paste"; message: string; optional: boolean }
  /** `consent` is what approving with `always` agrees to. */
  | { kind: "tool"; call: string; tool: string; input: unknown; reason: ToolGateReason; consent?: Consent }
  | { kind: "consent"; consent: Consent };

export type Gate = GateSubject & { id: string; role: string };

export type Decision =
  | { kind: "approve"; always?: boolean }
  /** Ends the run. At a `tool` gate it refuses the one call, and the role goes on. */
  | { kind: "reject" }
  /** Ends the run at any gate. Only a `tool` gate lists it, since at the others `reject` does the same. */
  | { kind: "end" }
  | { kind: "answer"; text: string }
  | { kind: "edit"; handoff: Handoff; isRestore?: true }
  /** Is recorded as the edit that it comes to. */
  | { kind: "restore" }
  /** Asks the role again, and tells it the faults. */
  | { kind: "retry"; note?: string };

export function endsRun(gate: GateSubject, { kind }: Decision): boolean {
  return kind === "end" || (kind === "reject" && gate.kind !== "tool");
}

/** Approving a `question` goes on without the value, and approving a `correction` passes on the `handoff` as it stands. */
export function decisionsFor(gate: GateSubject): Decision["kind"][] {
  switch (gate.kind) {
    case "approve":
      return ["approve", "edit", "reject"];
    case "verify":
      return ["approve", "edit", "reject", "retry"];
    case "checkpoint":
      return ["approve", "edit", "reject", "retry", ...(gate.restores ? (["restore"] as const) : [])];
    case "correction":
      return gate.fields.length > 0 || gate.causes?.every(({ kind }) => kind === "two-versions")
        ? ["edit", "approve", "reject"]
        : ["edit", "reject"];
    case "question":
      return ["answer", "approve", "reject"];
    case "paste":
      return gate.optional ? ["answer", "approve", "reject"] : ["answer", "reject"];
    case "tool":
      return ["approve", "reject", "end"];
    case "consent":
      return ["approve", "reject"];
  }
}
