// No rule can tell invented prose from true, so a second request lists the claims that the sources do not support.
import { t } from "@vscode/l10n";
import type { RunFinding } from "./events.ts";
import type { JsonSchema } from "./model.ts";
import { RunError } from "./problem.ts";
import { dataBlock, handoffText, withNames } from "./prompt/data.ts";
import { type Prompt, receivedBlock } from "./prompt/request.ts";
import { closedObject, numberedList } from "./prompt/schema.ts";
import { paragraphs, wordsFor } from "./prompt/words.ts";
import { jsonIn } from "./reply/json-spans.ts";
import { withoutThinking } from "./reply/reasoning.ts";
import { fits } from "./reply/validate.ts";
import { defectOf, discard, isAnswered, send } from "./send.ts";
import type { Turn } from "./session.ts";
import { authorsText, toolResultsOf } from "./sources.ts";
import { thisRound } from "./state.ts";

const RETRIES = 2;
const CLAIMS: JsonSchema = {
  type: "object",
  required: ["unsupported"],
  properties: {
    unsupported: {
      type: "array",
      items: {
        type: "object",
        required: ["claim"],
        properties: { claim: { type: "string" }, why: { type: "string" } },
      },
    },
  },
};

interface Claims {
  unsupported: { claim: string; why?: string }[];
}

/** The unsupported claims, once they are known. Until then, each call takes a step towards them. */
export async function verify(turn: Turn): Promise<RunFinding[] | undefined> {
  const last = thisRound(turn.role, turn.role.exchanges).at(-1);
  if (last?.purpose !== "verify" || !isAnswered(last)) {
    await send(turn, "verify", verifyPrompt(turn));
    return undefined;
  }
  const defect = defectOf(turn, last);
  const list = jsonIn(withoutThinking(last.reply.text)).at(-1);
  if (!defect && fits<Claims>(CLAIMS, list)) {
    const claims = list.unsupported.filter(({ claim }) => claim.trim());
    return claims.map(({ claim, why }) => ({ kind: "unsupported", holds: true, text: claim, reason: why ?? "" }));
  }
  const unreadable = t(
    "The check of this role's claims gave no list that could be read. Resume to try again, or choose a stronger model.",
  );
  discard(
    turn,
    defect ?? new RunError("invalid-handoff", unreadable),
    defect && last.reply.stop !== "malformed" ? 0 : RETRIES,
  );
  return undefined;
}

function verifyPrompt(turn: Turn): Prompt {
  const { session, role } = turn;
  const words = wordsFor(session.state.plan);
  const schema = closedObject({
    unsupported: numberedList({ claim: { type: "string" }, why: { type: "string" } }, words),
  });
  const claims = dataBlock(role.name, handoffText(role.handoff ?? { records: [] }), {
    kind: "claims",
    untrusted: role.untrusted,
  });
  return {
    system: [paragraphs(words.verify, words.replyInJson, JSON.stringify(schema))],
    messages: [{ from: "user", text: paragraphs(...sourceBlocks(turn), claims) }],
    schema,
  };
}

function sourceBlocks(turn: Turn): string[] {
  const { session, spec, role } = turn;
  const { plan, inputs } = session.state;
  const received = (role.received ?? []).filter(({ kind }) => kind !== "draft");
  const { verify: sources } = spec;
  if (Array.isArray(sources)) {
    const named = plan.inputs.filter(({ name }) => sources.includes(name));
    const answers = received.filter(({ kind }) => kind === "answer");
    return [
      ...named.map(({ name, untrusted }) => dataBlock(name, inputs[name] ?? "", { untrusted })),
      ...answers.map(receivedBlock),
    ];
  }
  return [
    dataBlock(plan.name, paragraphs(...authorsText(session.state, spec), withNames(spec.section)), { kind: "prompt" }),
    ...received.map(receivedBlock),
    ...toolResultsOf(role).map(({ tool, text }) => dataBlock(tool, text, { kind: "tool-result", untrusted: true })),
  ];
}
