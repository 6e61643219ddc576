import type { Runs, RunUpdate } from "../engine/api.ts";
import { Journal } from "../journal/index.ts";
import { openRuns } from "../runs.ts";
import { consentStore } from "./consents.ts";
import { accessTo } from "./keys.ts";
import type { ServiceOptions } from "./options.ts";
import { connectFromEnvironment } from "./service.ts";

/** A project's runs, with the service and the consents that the flags and the environment give. */
export function runsAt(root: string, flags: ServiceOptions = {}, onUpdate?: (update: RunUpdate) => void): Runs {
  return openRuns({
    root,
    store: new Journal(root),
    addressOf: (name) => accessTo(name, flags).baseUrl,
    connect: (name) => connectFromEnvironment(name, flags),
    consents: consentStore(flags),
    onUpdate,
  });
}
