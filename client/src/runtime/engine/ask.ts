// One plain request outside any run, for the features that need a model's help with a prompt.

import { t } from "@vscode/l10n";
import { DEFAULT_LANGUAGE, MODEL_TEXTS } from "#language";
import { cutPrompt } from "./cut-prompt.ts";
import type { Adaptation, JsonSchema, ModelReply, Provider } from "./model.ts";
import { RunError } from "./problem.ts";
import { paragraphs } from "./prompt/words.ts";
import { withoutThinking } from "./reply/reasoning.ts";
import { type Countdown, sendWithRetries } from "./retry.ts";
import type { Silence } from "./silence.ts";

export interface Question {
  system: string;
  text: string;
  /** Closed objects with every property required, as services demand. */
  schema?: JsonSchema;
}

export interface AskOptions {
  signal: AbortSignal;
  onRetry?(countdown: Countdown): void;
  onSilence?(silence: Silence): void;
  onAdapt?(adaptation: Adaptation): void;
  onText?(delta: string): void;
}

export async function askModel(
  provider: Provider,
  { system, text, schema }: Question,
  { signal, onRetry, onSilence, onAdapt, onText = () => {} }: AskOptions,
): Promise<string> {
  const request = {
    model: provider.defaultModel ?? (await soleModel(provider)),
    system: [
      paragraphs(
        system,
        schema && MODEL_TEXTS[DEFAULT_LANGUAGE].requests.replyInJson,
        schema && JSON.stringify(schema),
      ),
    ],
    messages: [{ from: "user" as const, text }],
    schema,
  };
  const reply = await sendWithRetries(provider, request, { signal, onText, onRetry, onSilence, onAdapt });
  const cut = cutPrompt(request, reply.usage);
  if (cut) throw cut;
  return wholeText(reply);
}

/** A local server often has one model, and then nobody should have to name it. */
export async function soleModel(provider: Provider): Promise<string> {
  const [model, ...others] = await provider.listModels();
  if (model && others.length === 0) return model.id;
  const some = [model, ...others].slice(0, 12).map((other) => other?.id);
  throw new RunError("unknown-model", t("No model is chosen. Name one, such as: {0}.", some.join(", ") || "—"));
}

function wholeText({ text, stop, stopDetail = stop }: ModelReply): string {
  if (stop === "refused")
    throw new RunError("refusal", t("The model refused. Reword the request, or choose another model."));
  if (stop === "malformed")
    throw new RunError(
      "empty-reply",
      t("The service did not bring the reply to a proper end ({0}). Try again, or choose another model.", stopDetail),
    );
  const whole = stop === "end" && withoutThinking(text);
  if (!whole)
    throw new RunError("empty-reply", t("The reply was empty or cut off. Try again, or choose another model."));
  return whole;
}
