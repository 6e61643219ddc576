// Runs a chain for a tool call. A gate is decided only by the reply to a form, which no tool argument can stand in for.
import { randomUUID } from "node:crypto";
import {
  acceptedContent,
  type CallToolResult,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { projectRoot } from "#host";
import {
  modelFor,
  openGates,
  Projects,
  RunError,
  type RunHandle,
  type RunState,
  type RunUpdate,
  runsAt,
  type ServiceOptions,
} from "#runtime";
import { decisionIn, gateForm } from "./gate-form.ts";
import { runReport } from "./run-report.ts";

/** The SDKs fail a call that asks more often than this. The run then waits, as it does for a client with no forms. */
const MOST_FORMS = 8;
const PROGRESS_MS = 2000;

export interface Call {
  request: ServerContext["mcpReq"];
  showsForms: boolean;
}

/** The client repeats the call with each form's reply, so its state is kept between them under a ticket. */
interface CallState {
  root: string;
  id: string;
  formsShown: number;
}

type Outcome = Promise<CallToolResult | InputRequiredResult>;

export class ChainCalls {
  readonly #projects = new Projects((root) => runsAt(root, this.flags, (update) => this.#tell(update)));
  readonly #tickets = new Map<string, CallState & { gate: string }>();
  readonly #followers = new Map<string, (role: string, isNewRequest: boolean) => void>();
  /** The protocol wants progress to grow, also from one form of a call to the next. */
  #progress = 0;

  constructor(private readonly flags: ServiceOptions) {}

  async start(plan: Plan, inputs: Record<string, string>, call: Call): Outcome {
    const root = projectRoot(plan.file);
    const { provider = "anthropic" } = this.flags;
    const model = this.flags.model && modelFor(plan, {}, { provider }, this.flags.model);
    const handle = await this.#projects.at(root).start({ plan, inputs, provider, model });
    return this.#follow(handle, { root, id: handle.id, formsShown: 0 }, call);
  }

  async takeReply(ticket: string, call: Call): Outcome {
    const state = this.#tickets.get(ticket);
    if (!state) throw new RunError("usage", t("This form is no longer open. Its run is kept: see `rolechain runs`."));
    this.#tickets.delete(ticket);
    const runs = this.#projects.at(state.root);
    const run = await runs.load(state.id);
    const reply = acceptedContent(call.request.inputResponses, "gate");
    // Closing the form decides nothing.
    if (!reply) return runReport(run, state.root, this.flags);
    const gate = openGates(run).find(({ id }) => id === state.gate);
    // Someone decided it meanwhile, in the panel or at a terminal.
    if (!gate) return this.#askOrReport(run, state, call);
    try {
      const handle = await runs.resume(run.id, { gate: gate.id, decision: decisionIn(reply, run, gate) });
      return this.#follow(handle, state, call);
    } catch (error) {
      if (!(error instanceof RunError) || error.code !== "usage") throw error;
      return this.#askOrReport(run, state, call, error.message);
    }
  }

  /** `files` are the folder's chains. A run of any other file is none of the caller's business. */
  async result(id: string, files: string[]): Promise<CallToolResult> {
    for (const root of new Set(files.map(projectRoot))) {
      const run = await this.#projects.at(root).load(id).catch(unlessUnknown);
      if (run && files.includes(run.plan.file)) return runReport(run, root, this.flags);
    }
    throw new RunError("usage", t("No chain of this folder has a run {0}.", id));
  }

  close(): Promise<void> {
    return this.#projects.close();
  }

  async #follow({ id, done }: RunHandle, state: CallState, call: Call): Outcome {
    const { signal } = call.request;
    const stop = (): void => void this.#projects.at(state.root).stop(id);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    this.#followers.set(id, this.#progressReporter(call));
    try {
      return this.#askOrReport(await done, state, call);
    } finally {
      signal.removeEventListener("abort", stop);
      this.#followers.delete(id);
    }
  }

  #askOrReport(run: RunState, state: CallState, { showsForms }: Call, fault?: string): Awaited<Outcome> {
    const [gate] = run.status === "waiting" ? openGates(run) : [];
    if (!gate || !showsForms || state.formsShown === MOST_FORMS) return runReport(run, state.root, this.flags);
    const ticket = randomUUID();
    this.#tickets.set(ticket, { ...state, gate: gate.id, formsShown: state.formsShown + 1 });
    const inputRequests = { gate: inputRequired.elicit(gateForm(run, gate, fault)) };
    return inputRequired({ inputRequests, requestState: ticket });
  }

  /** Also sent while a long reply streams in, since a client may give up on a call that stays silent. */
  #progressReporter({ request }: Call): (role: string, isNewRequest: boolean) => void {
    const progressToken = request._meta?.progressToken;
    let sentAt = 0;
    return (role, isNewRequest) => {
      if (progressToken === undefined || (!isNewRequest && Date.now() - sentAt < PROGRESS_MS)) return;
      sentAt = Date.now();
      const params = { progressToken, progress: ++this.#progress, message: role };
      request.notify({ method: "notifications/progress", params }).catch(() => {});
    };
  }

  #tell(update: RunUpdate): void {
    const news = "event" in update ? update.event : update.notice;
    if ("role" in news) this.#followers.get(update.id)?.(news.role, news.type === "request-sent");
  }
}

function unlessUnknown(error: unknown): undefined {
  if (!(error instanceof RunError) || error.code !== "unknown-run") throw error;
}
