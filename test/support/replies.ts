// Reads a reply in process, as a run would.
import { briefFor } from "../../client/src/runtime/engine/brief.ts";
import { startState } from "../../client/src/runtime/engine/fold.ts";
import { readReply } from "../../client/src/runtime/engine/reply/read.ts";
import { runStarted } from "../../client/src/runtime/engine/start.ts";
import type { Plan } from "../../server/src/protocol.ts";
import { planOf } from "./runs.ts";

export const CLERK = "Rental clerk";
export const MANAGER = "Branch manager";

export function rental(
  fields = "Renter: [name]\nCharge: [amount]",
  last = "Write the final letter and close the task.",
): Plan {
  return planOf(
    `## Role 1: ${CLERK}\nList the rentals.\nPass to the next role:\n${fields}\n\n## Role 2: ${MANAGER}\n${last}\n`,
  );
}

export function russianRental(fields = "Клиент: [имя]\nПлата: [сумма]"): Plan {
  return planOf(
    `## Роль 1: Кассир\nПеречисли аренды.\nПередай следующей роли:\n${fields}\n\n## Роль 2: Управляющий\nНапиши итоговое письмо и закрой задачу.\n`,
  );
}

export interface How {
  mode?: "chain" | "single";
  provider?: "paste" | "openai";
  /** The index of the role that replies. */
  role?: number;
}

export function parsed(text: string, plan: Plan, { mode = "chain", provider = "paste", role = 0 }: How = {}) {
  const run = startState({ ...runStarted("", { plan, inputs: {}, provider, mode }, true), at: "" });
  return readReply(text, briefFor(run, run.plan.roles[role]));
}

export function read(text: string, plan: Plan, how?: How) {
  const reading = parsed(text, plan, how);
  if (reading.kind !== "result") throw new Error(`The reply was read as a ${reading.kind}`);
  const { drafts, faults } = reading;
  const { handoff, notes } = drafts[0];
  return {
    drafts,
    faults,
    notes,
    records: handoff.records,
    rows: handoff.records.map((record) => Object.values(record).map(({ value }) => value)),
    kinds: faults.map(({ kind }) => kind),
    answer: drafts.at(-1)?.handoff.text,
    aside: drafts.flatMap(({ setAside = [] }) => setAside.map(({ kind, text }) => `${kind}: ${text}`)).join("\n"),
  };
}
