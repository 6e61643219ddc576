// Where a chain's next request goes. The label beside a button and the request itself both come from here.
import { isDeepStrictEqual } from "node:util";
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import {
  DEFAULT_MODEL,
  isAtOwnAddress,
  modelFor,
  modelledRoles,
  nextService,
  type RunState,
  type Service,
  type ServiceChoice,
} from "#runtime";
import type { Destination } from "../../panel/messages.ts";
import type { OpenChain } from "../chains/open-chain.ts";
import { hasKeys } from "../models/keys.ts";
import { chooseModel } from "../models/picker.ts";
import { addressOf, configuredService, providerLabel } from "../models/settings.ts";

/** A choice that is made with a run on show is for that run too. Any other run stays with its own service. */
export async function chooseFor(chain: OpenChain): Promise<boolean> {
  const run = chain.run?.id;
  if (!(await chooseModel(chain.services.context))) return false;
  chain.change({ choice: run ? { run, service: configuredService() } : undefined });
  return true;
}

/** What the person has said about the service of the run on show. It lapses if the settings change again. */
export function choiceOf({ run, choice }: OpenChain): ServiceChoice {
  const holds = run && run.status !== "running" && choice?.run === run.id;
  if (!holds || !isDeepStrictEqual(choice.service, configuredService())) return {};
  return { provider: choice.service.provider, model: choice.service.model, isAddressNamed: true };
}

/** Absent until the person has chosen who plays the roles. */
export function newRunDestination(plan: Plan): Destination | undefined {
  const { provider } = configuredService();
  return provider && destinationOf(plan, { provider });
}

/** Absent when the run asks no model for anything. */
export function runDestination(chain: OpenChain, run: RunState): Destination | undefined {
  if (modelledRoles(run.plan).length === 0) return undefined;
  try {
    const { service, isMoved } = nextService({ addressOf }, run, choiceOf(chain));
    if (isMoved || isAtOwnAddress({ addressOf }, service)) return { ...destinationOf(run.plan, service), isMoved };
  } catch {
    // An address in the settings that cannot be read is not the run's own either.
  }
  return { provider: run.service.provider, label: t("Choose a model"), isUnknown: true };
}

function destinationOf(plan: Plan, service: Service): Destination {
  const { provider } = service;
  if (provider === "paste") return { provider, label: providerLabel(provider) };
  const configured = configuredService();
  const usual = provider === "anthropic" ? DEFAULT_MODEL : undefined;
  const defaultModel = (configured.provider === provider && configured.model) || usual;
  const models = new Set(modelledRoles(plan).flatMap((role) => modelFor(plan, role, service, defaultModel) ?? []));
  const label = [...models].join(", ") || providerLabel(provider);
  if (!hasKeys(provider)) return { provider, label, place: models.size > 0 ? providerLabel(provider) : undefined };
  const address = addressOf(provider);
  return { provider, label, place: URL.canParse(address) ? new URL(address).host : address };
}
