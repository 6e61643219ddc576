// What may leave a worker. A service's or a server's own words can quote a key or an address in any form, so none are passed on.
import { t } from "@vscode/l10n";
import type { Problem, RunEvent } from "#runtime";

/** Rolechain words these from the run alone. */
const OWN_WORDS: Problem["code"][] = [
  "usage",
  "workers",
  "too-large",
  "budget",
  "cut-prompt",
  "cut-off",
  "runaway",
  "refusal",
  "empty-reply",
  "invalid-handoff",
];

export function publicEvent(event: RunEvent, worker: string): RunEvent {
  switch (event.type) {
    case "run-resumed":
      // Even the fingerprint would let an address be guessed.
      return { ...event, service: { provider: "temporal", model: event.service.model } };
    case "role-failed":
      return { ...event, problem: publicProblem(event.problem, worker) };
    case "request-adapted": {
      const { model, id } = event.adaptation;
      const message = t("The service refused an option for {0} ({1}).", model, id);
      return { ...event, adaptation: { ...event.adaptation, message } };
    }
    default:
      return event;
  }
}

export function publicProblem(problem: Problem, worker: string): Problem {
  const { code } = problem;
  if (OWN_WORDS.includes(code)) return problem;
  const causes: Partial<Record<Problem["code"], string>> = {
    "bad-key": t("The model service did not accept the worker's API key."),
    "unknown-model": t("The worker names no model, or one that its service does not know."),
    "rate-limit": t("The model service has hit its rate limit."),
    overloaded: t("The model service is overloaded or failing."),
    connection: t("The worker could not reach its model service."),
    timeout: t("The model service was silent for too long."),
    "rejected-request": t(
      "The model service rejected the request: it may be too long, or the account may have no credit.",
    ),
    tool: t("An MCP server or one of its tools is missing or has failed."),
    agent: t("The remote agent could not be reached or gave no usable reply."),
  };
  const cause = causes[code] ?? t("The worker could not play this run.");
  return { ...problem, message: `${cause} ${t("The log of the worker {0} says more.", worker)}` };
}
