// Starting a run and carrying it on. Whatever can send a request or start a tool checks trust first.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { PlanResult } from "#compiler";
import {
  checkedInputs,
  type Decision,
  gatherInputs,
  type Handoff,
  openGates,
  type ResumeOptions,
  RunError,
  type RunHandle,
  type RunState,
} from "#runtime";
import type { OpenChain } from "../chains/open-chain.ts";
import { copiedReply } from "../models/clipboard.ts";
import { askForKey, hasKeys } from "../models/keys.ts";
import { chooseModel, readyProvider } from "../models/picker.ts";
import { configuredService } from "../models/settings.ts";
import { confirmConsent } from "./consents.ts";
import { reportOf } from "./report.ts";

export async function start(chain: OpenChain): Promise<void> {
  const planned = await runnablePlan(chain);
  if (chain.run?.status === "running") return chain.change({ page: "run" });
  // A wrong input is named before the person is asked for a model or a key.
  const { plan, inputs } = chain.startOptions(planned);
  checkedInputs(
    plan,
    gatherInputs(
      plan,
      Object.entries(inputs).map(([name, text]) => ({ name, text })),
    ),
  );
  const provider = await readyProvider(chain.services.context);
  if (provider) await follow(chain, await (await chain.runs()).start({ ...chain.startOptions(planned), provider }));
}

export async function rerun(chain: OpenChain, from: { role: string; note?: string; handoff?: Handoff }): Promise<void> {
  const old = shownRun(chain);
  const planned = await runnablePlan(chain);
  const { plan, inputs: typed } = chain.startOptions(planned);
  // The form gives only the inputs that the file has gained since.
  const inputs = Object.fromEntries(Object.entries(typed).filter(([name]) => !Object.hasOwn(old.inputs, name)));
  const provider = await readyProvider(chain.services.context);
  if (!provider) return;
  const { role, note, handoff } = from;
  await follow(chain, await (await chain.runs()).rerun(old.id, { plan, inputs, provider, from: role, note, handoff }));
}

export async function resume(chain: OpenChain, after?: "new-key" | "new-model"): Promise<void> {
  const { context } = chain.services;
  const { provider } = shownRun(chain).service;
  if (after === "new-key" && hasKeys(provider) && (await askForKey(context, provider)) === undefined) return;
  if (after === "new-model" && !(await chooseModel(context))) return;
  await carryOn(chain, after === "new-model" ? { ...configuredService(), isAddressNamed: true } : {});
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
  requireTrust();
  if (!consent || (await confirmConsent(consent))) await carryOn(chain, { gate: id, decision });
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

function requireTrust(): void {
  if (!vscode.workspace.isTrusted) {
    throw new RunError("usage", t("Chains do not run in Restricted Mode. Trust this folder to run one."));
  }
}

function shownRun({ run }: OpenChain): RunState {
  if (!run) throw new RunError("usage", t("This chain has not run yet. Run it from the start."));
  return run;
}

/** The text as it is in the editor at this moment, saved or not. */
async function runnablePlan(chain: OpenChain): Promise<PlanResult> {
  requireTrust();
  const planned = await chain.replan();
  if (planned?.blockers.length === 0) return planned;
  chain.change({ page: "chain" });
  throw new RunError("usage", t("The chain cannot run until its errors are fixed."));
}

async function carryOn(chain: OpenChain, options: ResumeOptions): Promise<void> {
  requireTrust();
  const { done } = await (await chain.runs()).resume(shownRun(chain).id, options);
  done.catch(chain.report);
}

async function follow(chain: OpenChain, { id, done }: RunHandle): Promise<void> {
  done.catch(chain.report);
  await chain.showRun(id);
}
