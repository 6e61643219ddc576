// Plays a case through the real engine, with recorded replies in the place of the model, the agents and the tools.
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import type { Decision, Gate } from "../engine/gates.ts";
import type { Model, ModelReply, ModelRequest } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import type { Services, Toolbox } from "../engine/session.ts";
import type { RoleState, RunState } from "../engine/state.ts";
import { usableTools } from "../engine/tools/offer.ts";
import { describeRunFinding } from "../engine/wording.ts";
import { type Difference, differenceOf, fingerprintOf } from "./fingerprint.ts";
import type { Stage } from "./play.ts";
import type { RecordedCall, RecordedReply, Take } from "./take.ts";

const ANY_SERVER = "tools";

export class Replay implements Stage {
  readonly service: Stage["service"];
  readonly mode: Stage["mode"];
  /** The requests that the recording has no reply to. */
  readonly differences: Difference[] = [];
  /** The results of the calls that have been let through, and are about to be asked for. */
  private readonly granted: RecordedCall[] = [];

  /** With `isTrusting` no request is compared, as for a saved run that is to become a recording. */
  constructor(
    private readonly plan: Plan,
    private readonly take: Take,
    private readonly isTrusting = false,
  ) {
    // A chain that no longer fits the recorded run is played as it is, and its first request then says what differs.
    const hasTools = plan.roles.some((role) => usableTools(role).length > 0);
    const provider = take.provider === "paste" && hasTools ? "openai" : take.provider;
    this.service = { provider, model: take.model, defaultModel: provider === "paste" ? undefined : "recorded" };
    this.mode = plan.fitsSingleMode ? take.mode : "chain";
  }

  services(current: () => RunState): Services {
    const model: Model = { send: async (request) => this.answer(current(), request) };
    return {
      project: "",
      // Nothing is reached, so nothing needs consent. Each call still opens its gate, where its result is looked up.
      consents: { has: ({ kind }) => kind === "server" || kind === "agent", grant() {} },
      provider: async () => ({ ...model, name: this.service.provider, listModels: async () => [] }),
      agent: async () => model,
      toolbox: async () => this.toolbox(),
    };
  }

  decide(run: RunState, gate: Gate): Decision | undefined {
    const role = run.roles.find(({ name }) => name === gate.role) as RoleState;
    if (gate.kind === "paste") {
      const text = this.replyTo(run, role)?.text;
      return text ? { kind: "answer", text } : text === "" && gate.optional ? { kind: "approve" } : undefined;
    }
    if (gate.kind !== "tool") return undefined;
    const call = this.recordedFor(role)?.calls?.[Number(gate.call.split(".")[1]) - 1];
    if (!call?.outcome) return undefined;
    if (call.outcome === "rejected" || call.outcome === "blocked") return { kind: "reject" };
    this.granted.push(call);
    return { kind: "approve" };
  }

  private answer(run: RunState, request: ModelRequest): ModelReply {
    const role = run.roles.find(({ exchanges }) => exchanges.at(-1)?.request === request);
    const recorded = role && this.replyTo(run, role);
    if (!recorded) throw new RunError("usage", t("The recording has no reply to this request."));
    const { text, stop = "end", tokens, calls } = recorded;
    const toolCalls = calls?.map(({ tool, input }, index) => ({
      id: `call_${index + 1}`,
      name: request.tools?.find(({ description }) => description === tool)?.name ?? tool,
      input,
    }));
    return { text, stop, usage: tokens, toolCalls };
  }

  private replyTo(run: RunState, role: RoleState): RecordedReply | undefined {
    const recorded = this.recordedFor(role);
    const difference =
      recorded && recorded.purpose === role.exchanges.at(-1)?.purpose
        ? !this.isTrusting && differenceOf(role.name, recorded.request, fingerprintOf(run, role))
        : { role: role.name, message: absenceOf(role) };
    if (!difference) return recorded;
    this.differences.push(difference);
    return undefined;
  }

  /** The reply to the role's latest request. */
  private recordedFor({ name, exchanges }: RoleState): RecordedReply | undefined {
    return this.take.replies.filter(({ role }) => role === name)[exchanges.length - 1];
  }

  /** It has the tools that were called and those that the chain names, each described by its own `server/tool`. */
  private toolbox(): Toolbox {
    const called = this.take.replies.flatMap(({ calls = [] }) => calls.filter(({ outcome }) => outcome !== "blocked"));
    const named = this.plan.roles.flatMap(({ tools }) => tools.map(({ name }) => name));
    const titles = [...new Set([...called.map(({ tool }) => tool), ...named])];
    const serverOf = (title: string): string => title.slice(0, Math.max(0, title.lastIndexOf("/"))) || ANY_SERVER;
    return {
      servers: [...new Set(titles.map(serverOf))].map((name) => ({
        kind: "server",
        name,
        detail: "",
        fingerprint: name,
      })),
      tools: async (server) =>
        titles
          .filter((title) => serverOf(title) === server)
          .map((title) => ({ name: title.slice(title.lastIndexOf("/") + 1), description: title, schema: {} })),
      call: async () => {
        const call = this.granted.shift();
        return { text: call?.result ?? "", isError: call?.outcome === "error" };
      },
      refresh: async () => {},
      close: async () => {},
    };
  }
}

function absenceOf({ exchanges, findings }: RoleState): string {
  if (exchanges.length === 1) return t("The role was not asked when the recording was made.");
  const faults = exchanges.at(-1)?.purpose === "mend" ? findings.filter(({ holds }) => holds) : [];
  return [
    t("The role is now sent a further request, which was not made then."),
    ...faults.map(describeRunFinding),
  ].join(" ");
}
