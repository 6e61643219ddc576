// Starting a run and carrying it on. Whatever can send a request or start a tool checks trust first.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { Plan, PlanResult } from "#compiler";
import {
  type Consent,
  checkedInputs,
  type Decision,
  gatherInputs,
  type Handoff,
  openGates,
  type ResumeOptions,
  RunError,
  type RunHandle,
  type RunState,
  type Runs,
  type ServiceChoice,
} from "#runtime";
import type { OpenChain } from "../chains/open-chain.ts";
import { copiedReply } from "../models/clipboard.ts";
import { askForKey, hasKeys } from "../models/keys.ts";
import { readyProvider } from "../models/picker.ts";
import { confirmConsent } from "./consents.ts";
import { choiceOf, chooseFor } from "./destination.ts";
import { reportOf } from "./report.ts";

export async function start(chain: OpenChain): Promise<void> {
  const planned = await runnablePlan(chain);
  if (chain.run?.status === "running") return chain.change({ page: "run" });
  // A wrong input is named before the person is asked for a model or a key.
  const { plan, inputs } = chain.startOptions(planned);
  checkedInputs(plan, formInputs(plan, inputs));
  const provider = await readyProvider(chain.services.context);
  if (provider) await follow(chain, await (await chain.runs()).start({ ...chain.startOptions(planned), provider }));
}

/** `changed` names the inputs that take their values from the form. */
export async function rerun(
  chain: OpenChain,
  { role, note, handoff }: { role: string; note?: string; handoff?: Handoff },
  changed: string[] = [],
): Promise<void> {
  const old = shownRun(chain);
  const { plan, inputs: typed } = chain.startOptions(await runnablePlan(chain));
  // The form may hold the values for another run, so otherwise it gives only the inputs that the file has gained.
  const taken = Object.entries(typed).filter(([name]) => changed.includes(name) || !Object.hasOwn(old.inputs, name));
  const options = { plan, inputs: formInputs(plan, Object.fromEntries(taken)), from: role, note, handoff };
  const handle = await atDestination(chain, (runs, choice) => runs.rerun(old.id, { ...options, ...choice }));
  if (handle) await follow(chain, handle);
}

export async function resume(chain: OpenChain, withNewKey = false): Promise<void> {
  requireTrust();
  const run = shownRun(chain);
  const provider = choiceOf(chain).provider ?? run.service.provider;
  if (withNewKey && hasKeys(provider) && (await askForKey(chain.services.context, provider)) === undefined) return;
  // The file may have been corrected a moment ago.
  if (chain.recovery) await chain.replan();
  const { recovery, planned } = chain;
  if (!recovery?.reruns) return carryOn(chain, {});
  // A role that has been renamed since is found by its number.
  const isNamed = planned?.plan.roles.some(({ name }) => name === recovery.role);
  const role = isNamed ? recovery.role : `${run.roles.findIndex(({ name }) => name === recovery.role) + 1}`;
  await rerun(chain, { role }, recovery.inputs);
}

export async function stop(chain: OpenChain): Promise<void> {
  const run = shownRun(chain);
  if (chain.services.store.isAtWorkElsewhere(run)) {
    throw new RunError("busy", t("This run is at work in another window or in a terminal. Stop it there."));
  }
  await (await chain.runs()).stop(run.id);
}

export async function decide(chain: OpenChain, id: string, decision: Decision): Promise<void> {
  const gate = openGates(shownRun(chain)).find((open) => open.id === id);
  // The first click of a double click has decided the gate already.
  if (!gate) return;
  const isLasting = decision.kind === "approve" && (gate.kind === "consent" || decision.always);
  const consent = isLasting && "consent" in gate ? gate.consent : undefined;
  // The run then asks about the server as it is now, and nobody is shown a dialog about one that is gone.
  if (consent?.kind === "server" && !(await isStillNeeded(chain, consent))) return carryOn(chain, {});
  requireTrust();
  if (consent && !(await confirmConsent(consent))) return;
  // A chat's reply belongs to the chat, whichever service is chosen for what follows.
  await carryOn(chain, { gate: id, decision }, gate.kind === "paste");
}

async function isStillNeeded(chain: OpenChain, { fingerprint }: Consent): Promise<boolean> {
  const { plan, inputs, service } = shownRun(chain);
  const { consents } = await (await chain.runs()).preview({ plan, inputs, provider: service.provider });
  return consents.some((consent) => consent.fingerprint === fingerprint);
}

export async function pasteReply(chain: OpenChain, id: string): Promise<void> {
  const gate = openGates(shownRun(chain)).find((open) => open.id === id);
  if (gate?.kind !== "paste") return;
  await decide(chain, id, { kind: "answer", text: await copiedReply(gate.message) });
}

export async function saveReport(chain: OpenChain): Promise<void> {
  const run = shownRun(chain);
  const folder =
    chain.uri.scheme === "file" ? vscode.Uri.joinPath(chain.uri, "..") : vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, `report-${run.id}.md`);
  const uri = await vscode.window.showSaveDialog({ defaultUri, filters: { Markdown: ["md"] } });
  if (!uri) return;
  await vscode.workspace.fs.writeFile(uri, Buffer.from(reportOf(run)));
  await vscode.window.showTextDocument(uri, { preview: false });
}

export function requireTrust(): void {
  if (!vscode.workspace.isTrusted) {
    throw new RunError("usage", t("Chains do not run in Restricted Mode. Trust this folder to run one."));
  }
}

export function shownRun({ run }: OpenChain): RunState {
  if (!run) throw new RunError("usage", t("This chain has not run yet. Run it from the start."));
  return run;
}

/** The text as it is in the editor at this moment, saved or not. */
export async function runnablePlan(chain: OpenChain): Promise<PlanResult> {
  requireTrust();
  const planned = await chain.replan();
  if (planned?.blockers.length === 0) return planned;
  chain.change({ page: "chain" });
  throw new RunError("usage", t("The chain cannot run until its errors are fixed."));
}

/** A box that was cleared is refused, since the default that would stand in for it is no longer on show. */
function formInputs(plan: Plan, typed: Record<string, string>): Record<string, string> {
  return gatherInputs(
    plan,
    Object.entries(typed).map(([name, text]) => ({ name, text })),
  );
}

async function carryOn(chain: OpenChain, options: ResumeOptions, stays = false): Promise<void> {
  requireTrust();
  const { id } = shownRun(chain);
  const handle = await atDestination(chain, (runs, choice) => {
    const step = stays ? options : { ...options, ...choice };
    return chain.table?.resume(id, step) ?? runs.resume(id, step);
  });
  handle?.done.catch(chain.report);
}

/** Goes on where the panel says. If the run's address is no longer known it asks, and is absent if the person backs out. */
async function atDestination(
  chain: OpenChain,
  goOn: (runs: Runs, choice: ServiceChoice) => Promise<RunHandle>,
): Promise<RunHandle | undefined> {
  const runs = await chain.runs();
  try {
    return await goOn(runs, choiceOf(chain));
  } catch (error) {
    if (!(error instanceof RunError) || error.code !== "other-address") throw error;
    return (await chooseFor(chain)) ? goOn(runs, choiceOf(chain)) : undefined;
  }
}

async function follow(chain: OpenChain, { id, done }: RunHandle): Promise<void> {
  done.catch(chain.report);
  await chain.showRun(id);
}
