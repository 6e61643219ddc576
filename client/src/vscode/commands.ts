import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { Chains } from "./chains/chains.ts";
import type { OpenChain, Services } from "./chains/open-chain.ts";
import { isPastedPrompt } from "./language/pasted-prompt.ts";
import { isKnown, LANGUAGE } from "./language/selector.ts";
import { forgetKeys, setKey } from "./models/keys.ts";
import { chooseModel } from "./models/picker.ts";
import type { Panel } from "./panel/panel.ts";
import { rerun, start, stop } from "./runs/actions.ts";
import { forgetConsents } from "./runs/consents.ts";
import { chooseFor } from "./runs/destination.ts";

type Name =
  "run" | "runFrom" | "stop" | "showPanel" | "useAsPrompt" | "chooseModel" | "setKey" | "forgetKeys" | "forgetConsents";
/** With no `uri`, a command acts on the active editor. */
type Command = (uri?: vscode.Uri, role?: string) => Promise<unknown>;

export function createCommands({ context }: Services, chains: Chains, panel: Panel): Record<Name, Command> {
  /** Opens the panel on the chain of a document. Beside a file that is no prompt, it keeps the chain on show. */
  async function show(uri: vscode.Uri | undefined): Promise<OpenChain | undefined> {
    const opened = await documentOf(uri);
    const chain = opened ? await chainFor(opened) : chains.current;
    await panel.reveal();
    await chain?.replan().catch(chain.report);
    return chain;
  }

  async function chainFor(document: vscode.TextDocument): Promise<OpenChain | undefined> {
    if (await chains.isChain(document)) return chains.select(document);
    if (isKnown(document)) return undefined;
    return isPastedPrompt(document) ? chains.select(await asPrompt(document)) : chains.current;
  }

  return {
    async run(uri) {
      const seen = panel.isVisible && chains.current?.page === "chain" ? chains.current : undefined;
      const chain = await show(uri);
      if (!chain?.planned) {
        void vscode.window.showInformationMessage(
          chain?.diagram?.whyNotRun ??
            t(
              "Open a role file (.roles.md) or paste a prompt to run it. Another tool's agent files are checked, but not run.",
            ),
        );
        return;
      }
      // A run starts only with input values that the person has seen in the form.
      const { inputs } = chain.planned.plan;
      const isComplete = inputs.every((input) => (chain.inputs[input.name] ?? input.default ?? "") !== "");
      if (inputs.length === 0 || (isComplete && chain === seen)) return chain.attempt(() => start(chain));
      panel.askForInputs();
    },
    async runFrom(uri, role) {
      const chain = await show(uri);
      if (role) await chain?.attempt(() => rerun(chain, { role }));
    },
    async stop(uri) {
      const chain = uri ? chains.of(uri) : chains.current;
      if (chain?.table?.isAtWork) await chain.table.stop();
      else if (chain?.run) await stop(chain).catch(chain.report);
    },
    async showPanel(uri, role) {
      const chain = uri && chains.select(await vscode.workspace.openTextDocument(uri));
      const status = chain?.run?.status;
      // Whoever clicks "Waiting for you" or a role's time wants the run, on whichever tab the panel was left.
      if (role || status === "waiting" || status === "running") chain?.change({ page: "run" });
      else if (chain?.table?.isAtWork) chain.change({ page: "table" });
      await panel.reveal();
    },
    async useAsPrompt(uri) {
      const document = await documentOf(uri);
      if (document) chains.select(await asPrompt(document));
    },
    chooseModel: () => (chains.current ? chooseFor(chains.current) : chooseModel(context)),
    setKey: () => setKey(context),
    forgetKeys: () => forgetKeys(context),
    forgetConsents: () => forgetConsents(context),
  };
}

async function documentOf(uri: vscode.Uri | undefined): Promise<vscode.TextDocument | undefined> {
  return uri ? vscode.workspace.openTextDocument(uri) : vscode.window.activeTextEditor?.document;
}

async function asPrompt(document: vscode.TextDocument): Promise<vscode.TextDocument> {
  return document.languageId === LANGUAGE ? document : vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
}
