// Some services drop the start of a prompt that does not fit, and report no error. Only their count of tokens shows it.
import { t } from "@vscode/l10n";
import type { ModelRequest, Usage } from "./model.ts";
import { RunError } from "./problem.ts";
import { messageText } from "./prompt/chat.ts";

const SMALLEST_SHORTFALL = 1000;

export function cutPrompt(request: ModelRequest, usage?: Usage): RunError | undefined {
  if (!usage || usage.estimated) return undefined;
  const sent = modestEstimate(request);
  if (usage.input >= sent / 2 || sent - usage.input <= SMALLEST_SHORTFALL) return undefined;
  const message = t(
    "The service read only {0} of the request's roughly {1} tokens: it cut the prompt to fit the model's context, so the reply was not used. Raise the context length (in Ollama, OLLAMA_CONTEXT_LENGTH) and resume, or shorten the inputs or narrow `receives`.",
    usage.input,
    sent,
  );
  return new RunError("cut-prompt", message);
}

/**
 * Lower than the estimate for a budget, which would raise false alarms here. Services differ in whether they count a
 * schema or tools, a run of spaces or dashes is about one token, and the best tokenizers take far fewer for Cyrillic.
 */
function modestEstimate({ system, messages }: ModelRequest): number {
  const text = [...system, ...messages.map(messageText)].join("\n").replace(/(.)\1{3,999}/gs, "$1$1$1");
  const other = text.replace(/[ -~\s]+/g, "").length;
  return Math.round((text.length - other) / 3.3 + other / 2.6);
}
