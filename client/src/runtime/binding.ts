// A run stays with the service that it began on, until a person names another. Its file holds a fingerprint of the address.
import { createHash } from "node:crypto";
import { t } from "@vscode/l10n";
import type { Plan } from "#compiler";
import { rememberByKey } from "#language";
import type { ServiceChoice } from "./engine/api.ts";
import { soleModel } from "./engine/ask.ts";
import { modelFor } from "./engine/cost.ts";
import type { Service } from "./engine/events.ts";
import type { Provider, ProviderName } from "./engine/model.ts";
import { RunError } from "./engine/problem.ts";
import { checkProvider, modelledRoles } from "./engine/start.ts";
import type { RunState } from "./engine/state.ts";
import { serviceAddress } from "./providers/index.ts";

/** The only source of an address and a key. */
export interface ServiceSource {
  /** The address that `connect` would use at this moment. Absent for the vendor's own. */
  addressOf(name: "anthropic" | "openai"): string | undefined;
  /** It is never called for `paste`. */
  connect(name: ProviderName): Promise<Provider>;
}

export interface Connection {
  service: Service;
  provider?: Provider;
}

type Addresses = Pick<ServiceSource, "addressOf">;

/** For runs that go together. They connect once, so that what one learns of the service, its models included, serves all. */
export function sharedSource(source: ServiceSource): ServiceSource {
  const providers = new Map<string, Promise<Provider>>();
  const connect = async (name: ProviderName): Promise<Provider> => {
    const provider = await source.connect(name);
    let models: ReturnType<Provider["listModels"]> | undefined;
    return { ...provider, listModels: () => (models ??= provider.listModels()) };
  };
  return {
    addressOf: (name) => source.addressOf(name),
    connect(name) {
      // The person's settings may come to give another address while the runs are at work.
      const key = `${name} ${name === "anthropic" || name === "openai" ? source.addressOf(name) : ""}`;
      const provider = providers.get(key) ?? connect(name);
      providers.set(key, provider);
      return provider;
    },
  };
}

/** Binds a new run to the address and the default model that are set now. Throws if `chosen` is bound to another address. */
export async function bind(source: ServiceSource, plan: Plan, chosen: Service): Promise<Connection> {
  if (chosen.provider === "temporal") throw playedByWorkers();
  checkProvider(plan, chosen.provider);
  const modelled = modelledRoles(plan);
  if (chosen.provider === "paste" || modelled.length === 0) return { service: chosen };
  if (chosen.hasCustomAddress !== undefined) checkAddress(source, chosen);
  const address = addressFields(source, chosen.provider);
  const provider = await source.connect(chosen.provider);
  const service = { ...chosen, ...address, defaultModel: chosen.defaultModel ?? provider.defaultModel };
  const lacksModel = modelled.some((role) => !modelFor(plan, role, service));
  return { service: lacksModel ? { ...service, model: await soleModel(provider) } : service, provider };
}

/** The service on which `run` goes on. `isMoved` is true if the choice names another than its own. */
export function nextService(
  source: Addresses,
  run: RunState,
  { provider = run.service.provider, model, isAddressNamed }: ServiceChoice,
): { service: Service; isMoved: boolean } {
  if (provider !== run.service.provider) return { service: { provider, model }, isMoved: true };
  const own = { ...run.service, model: model ?? run.service.model };
  const isMoved = Boolean(isAddressNamed) && !isAtOwnAddress(source, own);
  return { service: isMoved ? { provider, model: own.model } : own, isMoved };
}

/** False once the person's settings give another address than the one that the run is bound to. */
export function isAtOwnAddress(source: Addresses, service: Service): boolean {
  const { addressFingerprint, hasCustomAddress } = addressFields(source, service.provider);
  if (service.addressFingerprint) return service.addressFingerprint === addressFingerprint;
  // A run of 0.1.0 tells only whether its address was the vendor's.
  return !service.hasCustomAddress && !hasCustomAddress;
}

export function checkAddress(source: Addresses, service: Service): void {
  if (isAtOwnAddress(source, service)) return;
  const cause = !service.hasCustomAddress
    ? t("This run uses the public service of {0}, and another address is set now.", service.provider)
    : service.addressFingerprint
      ? t("This run uses an address of your own, which is no longer the one that is set.")
      : t("This run used an address of your own, and its file is too old to tell which.");
  throw new RunError("other-address", `${cause} ${t("Nothing was sent. Name the address where it should go on.")}`);
}

export function playedByWorkers(): RunError {
  return new RunError(
    "usage",
    t(
      "This run is played by workers on Temporal. Give `rolechain resume` the flag --temporal ADDRESS, or rerun it here with --from ROLE --provider NAME.",
    ),
  );
}

function addressFields(
  source: Addresses,
  name: ProviderName,
): Pick<Service, "addressFingerprint" | "hasCustomAddress"> {
  if (name !== "anthropic" && name !== "openai") return {};
  const addressFingerprint = fingerprintOf(serviceAddress(name, source.addressOf(name)));
  return { addressFingerprint, hasCustomAddress: addressFingerprint !== fingerprintOf(serviceAddress(name)) };
}

/** A password in the address is left out, since a hash would let it be guessed. */
const fingerprintOf = rememberByKey((address): string => {
  const { origin, pathname, search } = new URL(address);
  return createHash("sha256").update(`${origin}${pathname}${search}`).digest("hex").slice(0, 32);
});
