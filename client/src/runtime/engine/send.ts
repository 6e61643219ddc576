// One request and its reply, on the record: to a model, to a remote agent, or by way of a person and a chat.
import { t } from "@vscode/l10n";
import { agentConsent, obtain } from "./consent.ts";
import { estimateInput, estimateTokens, modelFor, overBudget, priceOf, replyLimit } from "./cost.ts";
import { cutPrompt } from "./cut-prompt.ts";
import type { Purpose } from "./events.ts";
import type { Adaptation, Model, ModelReply, ModelRequest } from "./model.ts";
import { RunError } from "./problem.ts";
import { chatMessage, transcript } from "./prompt/chat.ts";
import type { Prompt } from "./prompt/request.ts";
import { askedTags, withoutThinking } from "./reply/reasoning.ts";
import { sendWithRetries } from "./retry.ts";
import { askPerson, type Turn } from "./session.ts";
import { type Exchange, thisRound } from "./state.ts";

export type Answered = Exchange & { reply: ModelReply };

export function isAnswered(exchange: Exchange | undefined): exchange is Answered {
  return exchange?.reply !== undefined && !exchange.discarded;
}

export async function send(turn: Turn, purpose: Purpose, prompt: Prompt): Promise<void> {
  const { session, spec } = turn;
  const { plan, service } = session.state;
  // An agent is not asked to judge its own claims.
  if (spec.agent && purpose !== "verify") {
    // A retry, or a run file that says so, can bring a role here that looked finished when consents were asked for.
    if (!(await obtain(turn, agentConsent(spec.agent, plan, session.services)))) return;
    const agent = await session.services.agent(spec.agent);
    const reply = await exchange(turn, purpose, agent, { ...prompt, model: spec.agent });
    return session.record({ type: "reply-received", role: spec.name, reply });
  }
  if (service.provider === "paste") return relay(turn, purpose, { ...prompt, model: "" });

  const provider = await session.services.provider();
  const model = modelFor(plan, spec, service, provider.defaultModel);
  if (!model) throw new RunError("unknown-model", t("No model is chosen. Name one, and resume."));
  const maxTokens = replyLimit(session.state, model, prompt);
  const reply = await exchange(turn, purpose, provider, { ...prompt, model, maxTokens });
  const written = (reply.reasoning ?? "") + reply.text;
  const usage = reply.usage ?? { input: estimateInput(prompt), output: estimateTokens(written), estimated: true };
  const usd = priceOf(provider.name, model, usage);
  session.record({ type: "reply-received", role: spec.name, reply: { ...reply, usage }, usd });
}

/** Why a reply cannot be passed on, whatever it says. */
export function defectOf({ session }: Turn, { request, reply }: Answered): RunError | undefined {
  const cut = cutPrompt(request, reply.usage);
  if (cut) return cut;
  switch (reply.stop) {
    case "cut-off":
      if (request.maxTokens !== undefined && (reply.usage?.output ?? 0) >= request.maxTokens * 0.9) {
        return overBudget(session.state);
      }
      return new RunError(
        "cut-off",
        t(
          "The reply was cut off at the model's length limit, so it was not passed on. Ask the role for less, shorten its inputs or lower its `effort`, and rerun from it.",
        ),
      );
    case "runaway":
      return new RunError(
        "runaway",
        t("The model kept repeating itself, so its reply was stopped. Resume to try again, or choose another model."),
      );
    case "refused":
      return new RunError(
        "refusal",
        t(
          "The model refused ({0}). Reword the role or its inputs and rerun from it, or resume with another model.",
          reply.stopDetail ?? "refusal",
        ),
      );
    case "malformed":
      return new RunError(
        "invalid-handoff",
        t(
          "The service did not bring the reply to a proper end ({0}), so it was not passed on. Resume to try again, or choose another model.",
          reply.stopDetail ?? "malformed",
        ),
      );
    default:
      if (reply.stop === "tool-use" || withoutThinking(reply.text, askedTags(session.state.plan))) return undefined;
      return new RunError(
        "empty-reply",
        reply.reasoning || reply.text.trim()
          ? t("The model gave only its reasoning, and no answer. Resume to try again, or choose another model.")
          : t("The reply was empty. Resume to try again, or choose another model."),
      );
  }
}

/** Discards the last reply, to be asked for again. After `retries` such retries it throws, and a resume tries anew. */
export function discard({ session, role }: Turn, problem: RunError, retries = 0): void {
  const earlier = thisRound(role, role.exchanges).slice(0, -1);
  const tries = earlier.length - earlier.findLastIndex((other) => !other.discarded);
  session.record({ type: "reply-discarded", role: role.name });
  if (tries % (retries + 1) === 0) throw problem;
}

async function exchange(
  { session, spec }: Turn,
  purpose: Purpose,
  model: Model,
  request: ModelRequest,
): Promise<ModelReply> {
  const role = spec.name;
  session.signal.throwIfAborted();
  session.record({ type: "request-sent", role, purpose, request });
  await session.flush();
  return sendWithRetries(model, request, {
    signal: session.signal,
    throttle: request.model === spec.agent ? undefined : session.services.throttle,
    onText: (delta) => session.notify({ type: "text", role, delta }),
    onRetry: (countdown) => session.notify({ type: "retry", role, ...countdown }),
    onSilence: (silence) => session.notify({ type: "silence", role, ...silence }),
    adaptations: session.state.adaptations,
    onAdapt(adaptation) {
      const isSame = ({ model, id }: Adaptation): boolean => model === adaptation.model && id === adaptation.id;
      if (session.state.adaptations?.some(isSame)) return;
      session.record({ type: "request-adapted", role, adaptation });
    },
  });
}

/** Takes three steps: the request is recorded, its message waits at a gate, and the answer there is the reply. */
function relay(turn: Turn, purpose: Purpose, request: ModelRequest): void {
  const { session, role } = turn;
  const last = thisRound(role, role.exchanges).at(-1);
  if (last?.purpose !== purpose || last.reply || last.request.model !== request.model) {
    session.record({ type: "request-sent", role: role.name, purpose, request });
    return;
  }
  // A run that was moved here from a model has a conversation that no chat has seen.
  const isInChat = session.state.roles.some(({ exchanges }) => exchanges.some((it) => it.reply && !it.request.model));
  const message = (isInChat ? chatMessage : transcript)(last.request);
  const decision = askPerson(turn, { kind: "paste", message, optional: purpose === "closure" || purpose === "mend" });
  if (!decision) return;
  const text = decision.kind === "answer" ? decision.text : "";
  session.record({ type: "reply-received", role: role.name, reply: { text, stop: "end" } });
}
