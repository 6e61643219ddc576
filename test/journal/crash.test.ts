// A run that has every kind of event is cut off after each, and must end the same, with no finished request repeated.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Decision, Gate } from "../../client/src/runtime/engine/gates.ts";
import { answerOf, openGates, type RunState } from "../../client/src/runtime/engine/state.ts";
import type { Scripted, SeenRequest } from "../support/model-server.ts";
import { ACCOUNTANT, AGENT, APPROVE, PLANNER, project, RUN_TRIP, withMishaps, withSettings } from "../support/runs.ts";
import { calls, DESK, serverFile } from "../support/tools.ts";

const CHAIN = withSettings(`roles:
  ${PLANNER}: { tools: [desk/look_up] }
  ${ACCOUNTANT}: { returns_to: ${PLANNER} }
  ${AGENT}: { verify: true, approve: true }`);

const KINDS = [
  ...["run-started", "run-resumed", "run-stopped", "role-started", "role-finished", "role-failed"],
  ...["request-sent", "reply-received", "reply-discarded", "reply-read", "handoff-checked"],
  ...["tool-started", "tool-finished", "gate-opened", "gate-decided", "return-asked", "work-returned"],
];

/** It follows from the request alone, so that a request that is sent again gets the same reply. */
function play({ role, text, body }: SeenRequest): Scripted {
  const isOpening = body.messages.length === 1;
  if (role === PLANNER) return isOpening && !text.includes("Too dear") ? calls("look_up") : {};
  if (role === ACCOUNTANT) {
    if (!text.includes("Too dear")) return { merge: { outcome: "send_back", message: "Too dear." } };
    return isOpening ? { fields: { Verdict: "perhaps" } } : {};
  }
  if (role !== AGENT) return {};
  return { text: isOpening ? "<ask-person>When?</ask-person>" : text.includes("hedges") ? "Booked." : "It depends." };
}

async function eventfulProject() {
  const made = await project(CHAIN, serverFile({ desk: DESK }));
  made.model.script({ stop: "refusal" }, { stop: "refusal" }, ...Array(2000).fill(play));
  const eventsOf = (run: { id: string }) => readFileSync(made.fileOf(run), "utf8").split(/(?<=\n)/);
  async function finish(id: string): Promise<RunState> {
    let run = await made.resume({ id });
    for (let turn = 0; run.status !== "completed" && turn < 10; turn++) {
      const [gate] = openGates(run);
      run = await made.resume(run, gate && decisionAt(gate));
    }
    return run;
  }
  return { ...made, eventsOf, finish };
}

function decisionAt({ kind }: Gate): Decision {
  return kind === "question" ? { kind: "answer", text: "In May." } : APPROVE;
}

/** The requests whose replies were of use. */
function finished({ roles }: RunState): string[] {
  const exchanges = roles.flatMap((role) => role.exchanges.map((exchange) => ({ role: role.name, ...exchange })));
  return exchanges
    .filter(({ reply, discarded }) => reply && reply.stop !== "refused" && !discarded)
    .map(({ role, round, purpose }) => `${role} ${round} ${purpose}`);
}

test("a run goes on from every line of its file, even with the next line torn", { timeout: 300_000 }, async () => {
  const { model, runs, run, fileOf, eventsOf, finish } = await eventfulProject();
  const whole = await finish((await run()).id);
  const lines = eventsOf(whole);
  expect(new Set(lines.map((line) => JSON.parse(line).type))).toEqual(new Set(KINDS));

  for (let count = 1; count < lines.length; count++) {
    const id = `cut-${count}`;
    writeFileSync(fileOf({ id }), lines.slice(0, count).join("") + lines[count].slice(0, -5));
    const [kept, sent] = [finished(await runs.load(id)).length, model.requests.length];
    const state = await finish(id);
    expect([answerOf(state), finished(state)], lines[count - 1]).toEqual(["Booked.", finished(whole)]);
    expect(model.requests.length - sent).toBe(finished(whole).length - kept);
    expect(await runs.load(id)).toEqual(state);
  }
});

test("the command is killed after each kind of event, and its run still ends", { timeout: 300_000 }, async () => {
  const { model, runs, cli, eventsOf } = await eventfulProject();
  const left = new Set(KINDS);
  let args = RUN_TRIP;
  let run: RunState;
  for (let sitting = 0; run?.status !== "completed" && sitting < 40; sitting++) {
    const { code } = await cli([...args, "--allow-server", "desk"], withMishaps({ KILL_AFTER: [...left].join() }));
    run = await runs.load((await runs.list())[0].id);
    const { type } = JSON.parse(eventsOf(run).at(-1));
    // The command can end by itself only after the event `run-stopped`.
    if (left.delete(type) && type !== "run-stopped") expect([run.status, code === 0]).toEqual(["interrupted", false]);
    const [gate] = openGates(run);
    args = ["resume", run.id, ...(gate ? [gate.kind === "question" ? "--answer=In May." : "--approve"] : [])];
  }
  expect([answerOf(run), [...left]]).toEqual(["Booked.", []]);
  expect(new Set(finished(run)).size).toBe(finished(run).length);
  // The other two are the ones that were refused.
  expect(model.requests).toHaveLength(finished(run).length + 2);
});
