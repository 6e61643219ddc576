// Plays one case to its end in the place of a person. The run is kept in no store, so History never sees it.
import type { Plan } from "#compiler";
import { ActiveRun } from "../active-run.ts";
import { decide } from "../engine/decision.ts";
import type { Mode, Service } from "../engine/events.ts";
import { startState } from "../engine/fold.ts";
import type { Decision, Gate } from "../engine/gates.ts";
import { playRun } from "../engine/play.ts";
import type { Services } from "../engine/session.ts";
import { inputsOf, runStarted } from "../engine/start.ts";
import { openGates, type RunState } from "../engine/state.ts";
import type { Case } from "./cases.ts";
import { type Fingerprint, fingerprintOf } from "./fingerprint.ts";
import { type Take, takeOf } from "./take.ts";

/** What answers a run's requests: a model service, or a recording. */
export interface Stage {
  service: Service;
  mode?: Mode;
  /** `current` gives the run as it stands. */
  services(current: () => RunState): Services;
  /** Decides the gates that a case has no word on. */
  decide?(run: RunState, gate: Gate): Decision | undefined;
}

export type Script = Pick<Case, "inputs" | "answers" | "accept">;

const NOWHERE = { append() {}, close() {} };

export async function playCase(
  plan: Plan,
  script: Script,
  stage: Stage,
  signal?: AbortSignal,
): Promise<{ run: RunState; take: Take }> {
  const { service, mode } = stage;
  const started = runStarted("test", { plan, inputs: inputsOf(plan, script.inputs), provider: service.provider, mode });
  const requests = new Map<string, Fingerprint[]>();
  const run: ActiveRun = new ActiveRun(
    startState({ ...started, service, at: new Date().toISOString() }),
    NOWHERE,
    stage.services(() => run.state),
    ({ state, ...update }) => {
      if (!("event" in update) || update.event.type !== "request-sent") return;
      const { role: name } = update.event;
      const role = state.roles.find((other) => other.name === name);
      if (role) requests.set(name, [...(requests.get(name) ?? []), fingerprintOf(state, role)]);
    },
  );
  const stop = (): void => run.stop("interrupted");
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  try {
    do await playRun(run);
    while (run.state.status === "waiting" && decideNext(run, script, stage));
  } finally {
    signal?.removeEventListener("abort", stop);
  }
  return { run: run.state, take: takeOf(run.state, requests) };
}

function decideNext(run: ActiveRun, script: Script, stage: Stage): boolean {
  for (const gate of openGates(run.state)) {
    const decision = scripted(run.state, gate, script) ?? stage.decide?.(run.state, gate);
    if (!decision) continue;
    run.record({ type: "run-resumed", service: stage.service });
    run.decide(decide(run.state, decision, gate.id));
    return true;
  }
  return false;
}

/** A case can never let a tool run, start a server or reach an agent: a file of tests may be someone else's. */
function scripted({ roles }: RunState, gate: Gate, { answers, accept }: Script): Decision | undefined {
  if (gate.kind === "approve") return { kind: "approve" };
  if (gate.kind === "checkpoint" || gate.kind === "verify" || (gate.kind === "correction" && gate.fields.length > 0))
    return accept.includes(gate.role) ? { kind: "approve" } : undefined;
  if (gate.kind !== "question") return undefined;
  const asked = roles.find(({ name }) => name === gate.role)?.gates.filter((it) => it.gate.kind === "question") ?? [];
  const text = answers.find(({ role }) => role === gate.role)?.texts[asked.length - 1];
  if (text === undefined) return undefined;
  return text === null ? { kind: "approve" } : { kind: "answer", text };
}
