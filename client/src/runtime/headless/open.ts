import type { Runs, RunUpdate } from "../engine/api.ts";
import { Journal } from "../journal/index.ts";
import { openRuns, type RunsHost } from "../runs.ts";
import type { LiveService } from "../tests/live.ts";
import { consentStore } from "./consents.ts";
import { accessTo } from "./keys.ts";
import type { ServiceOptions } from "./options.ts";
import { connectFromEnvironment } from "./service.ts";

/** A project's runs, with the service and the consents that the flags and the environment give. */
export function runsAt(root: string, flags: ServiceOptions = {}, onUpdate?: (update: RunUpdate) => void): Runs {
  return openRuns({
    root,
    store: new Journal(root),
    ...serviceOf(flags),
    onUpdate,
  });
}

/** The same service and consents, for tests. */
export function liveServiceOf(flags: ServiceOptions): LiveService {
  const { provider = "anthropic", model } = flags;
  const secrets = (): string[] =>
    provider === "paste" ? [] : Object.values(accessTo(provider, flags)).flatMap((secret) => secret ?? []);
  return { ...serviceOf(flags), provider, model, secrets };
}

function serviceOf(flags: ServiceOptions): Pick<RunsHost, "addressOf" | "connect" | "consents"> {
  return {
    addressOf: (name) => accessTo(name, flags).baseUrl,
    connect: (name) => connectFromEnvironment(name, flags),
    consents: consentStore(flags),
  };
}
