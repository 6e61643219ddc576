// Plays cases on a real model service.
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { projectRoot } from "#host";
import { bind, type ServiceSource } from "../binding.ts";
import type { ConsentStore } from "../engine/api.ts";
import type { Provider, ProviderName, Throttle } from "../engine/model.ts";
import { RunError } from "../engine/problem.ts";
import type { Toolbox } from "../engine/session.ts";
import { redactedModel, redactedToolbox } from "../secrets.ts";
import { playCase, type Script, type Stage } from "./play.ts";

export interface LiveService extends ServiceSource {
  provider: ProviderName;
  model?: string;
  /** What the person has agreed to. Nothing is ever added to it. */
  consents: Pick<ConsentStore, "has">;
  /** Keys and addresses, which are taken out of whatever comes back. Asked for once the service is connected. */
  secrets(): Promise<string[]> | string[];
}

export type LivePlayer = (script: Script, signal: AbortSignal) => ReturnType<typeof playCase>;

/** Connects at once, so that a missing key is reported before any case runs. */
export async function livePlayer(live: LiveService, plan: Plan, throttle: Throttle): Promise<LivePlayer> {
  if (live.provider === "paste") {
    throw new RunError(
      "usage",
      t(
        'Tests run unattended, so they cannot use a chat. Choose a model service, or run the chain in the editor and press "Save as test".',
      ),
    );
  }
  const { service, provider } = await bind(live, plan, { provider: live.provider, model: live.model });
  const secrets = await live.secrets();
  const root = projectRoot(plan.file);

  return async (script, signal) => {
    let toolbox: Promise<Toolbox> | undefined;
    const stage: Stage = {
      service,
      services: () => ({
        project: root,
        consents: { has: (consent) => live.consents.has(consent), grant() {} },
        throttle: (model) => throttle(redactedModel(model, secrets)),
        // Only a chain of remote agents has none, and it asks for none.
        provider: async () => provider as Provider,
        agent: async (address) =>
          redactedModel(await (await import("../protocols/agent.ts")).remoteAgent(address), secrets),
        toolbox() {
          toolbox ??= import("../protocols/toolbox.ts").then(async ({ openToolbox }) =>
            redactedToolbox(await openToolbox(root), secrets),
          );
          return toolbox;
        },
      }),
    };
    try {
      return await playCase(plan, script, stage, signal);
    } finally {
      await toolbox?.then(
        (open) => open.close(),
        () => {},
      );
    }
  };
}
