// A service that refuses an option gets the request again without it, or with it in another form. Each remedy is tried
// once, is chosen by the words of the refusal and not by the vendor, and is kept only if the service then takes the request.
import { t } from "@vscode/l10n";
import type { Adaptation, ModelReply, SendOptions } from "../engine/model.ts";
import type { Endpoint } from "./http.ts";
import { serviceError, shownWords, withoutAddress } from "./service-error.ts";
import { serviceFailureIn } from "./service-failure.ts";

const REFUSALS = [400, 422, 501];

export interface Remedy<Body> {
  /** Run files store it. */
  id: string;
  /** Whether the refusal is of what this remedy changes. A number means yes, and is the `value` for the other two. */
  fits(words: string, body: Body): boolean | number;
  /** Returns the very same body if there is nothing in it to change. */
  apply(body: Body, value?: number): Body;
  /** One sentence on what is sent now. */
  outcome(value?: number): string;
}

type Attempt<Body> = (body: Body) => Promise<ModelReply>;

/** The sender remembers too, so that the rows of a table, which share a provider, do not each meet the same refusal. */
export function adaptingSender<Body extends { model: string }>(
  endpoint: Endpoint,
  remedies: Remedy<Body>[],
): (body: Body, options: SendOptions, attempt: Attempt<Body>) => Promise<ModelReply> {
  const learned: Adaptation[] = [];

  return async (original, { signal, adaptations = [], onAdapt }, attempt) => {
    const { model } = original;
    const known = [...adaptations, ...learned].filter((adaptation) => adaptation.model === model);
    for (;;) {
      const { body, applied } = adapted(original, remedies, known);
      const keep = (): void => {
        // The run has gone on without this request.
        if (signal.aborted) return;
        for (const adaptation of applied) {
          if (!learned.some((other) => other.model === model && other.id === adaptation.id)) learned.push(adaptation);
          onAdapt?.(adaptation);
        }
      };
      let reply: ModelReply;
      try {
        reply = await attempt(body);
      } catch (error) {
        const failure = serviceFailureIn(error);
        const isRefusal = failure !== undefined && REFUSALS.includes(failure.status);
        const untried = remedies.filter(({ id }) => !known.some((adaptation) => adaptation.id === id));
        const next = isRefusal && adaptationFor(failure.words, body, untried, endpoint);
        if (!isRefusal) keep();
        if (!next) throw serviceError(error, endpoint, model);
        known.push(next);
        continue;
      }
      keep();
      return reply;
    }
  };
}

function adapted<Body>(
  original: Body,
  remedies: Remedy<Body>[],
  known: Adaptation[],
): { body: Body; applied: Adaptation[] } {
  let body = original;
  const applied: Adaptation[] = [];
  for (const remedy of remedies) {
    const adaptation = known.find(({ id }) => id === remedy.id);
    const changed = adaptation ? remedy.apply(body, adaptation.value) : body;
    if (adaptation && changed !== body) applied.push(adaptation);
    body = changed;
  }
  return { body, applied };
}

function adaptationFor<Body extends { model: string }>(
  words: string,
  body: Body,
  remedies: Remedy<Body>[],
  endpoint: Endpoint,
): Adaptation | undefined {
  for (const { id, fits, apply, outcome } of remedies) {
    const fit = fits(words, body);
    const value = typeof fit === "number" ? fit : undefined;
    if (!fit || apply(body, value) === body) continue;
    const detail = withoutAddress(shownWords(words, endpoint), endpoint);
    const refusal = t("The service refused an option for {0} ({1}).", body.model, detail);
    return { model: body.model, id, value, message: `${refusal} ${outcome(value)}` };
  }
  return undefined;
}
