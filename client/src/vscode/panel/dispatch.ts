// Turns what the person did in the panel into the extension's actions.
import * as vscode from "vscode";
import type { ChainAction, RunAction, WindowAction } from "../../panel/messages.ts";
import { deleteRun, editFile, openPlace, reveal } from "../chains/actions.ts";
import { fillInput } from "../chains/fill-input.ts";
import type { OpenChain } from "../chains/open-chain.ts";
import { LANGUAGE } from "../language/selector.ts";
import { decide, pasteReply, rerun, resume, saveReport, start, stop } from "../runs/actions.ts";

export function perform(action: WindowAction | ChainAction | RunAction, chain: OpenChain | undefined): unknown {
  switch (action.type) {
    case "choose-model":
      return vscode.commands.executeCommand("rolechain.chooseModel");
    case "manage-trust":
      return vscode.commands.executeCommand("workbench.trust.manage");
    case "new-chain":
      return vscode.commands.executeCommand("rolechain.newChain");
    case "new-prompt":
      return vscode.workspace
        .openTextDocument({ language: LANGUAGE })
        .then((document) => vscode.window.showTextDocument(document));
    case "open-file":
      return vscode.window.showTextDocument(vscode.Uri.parse(action.uri));
    case "copy":
      return vscode.env.clipboard.writeText(action.text);
    default:
      return chain && performOn(chain, action);
  }
}

function performOn(chain: OpenChain, action: ChainAction | RunAction): void | Promise<void> {
  switch (action.type) {
    case "show-page":
      return chain.change({ page: action.page, problem: undefined });
    case "trace":
      return chain.change({ selected: action.value });
    case "dismiss-problem":
      return chain.change({ problem: undefined });
    case "set-input":
      chain.rememberInputs({ ...chain.inputs, [action.name]: action.value });
      return chain.estimateSoon();
    case "set-mode":
      chain.mode = action.mode;
      return chain.estimate();
    case "reveal":
      return reveal(chain, action.target).catch(chain.report);
    case "open-place":
      return openPlace(chain, action.place).catch(chain.report);
    case "open-run":
      return chain.showRun(action.id).catch(chain.report);
    case "stop":
      // Stop bypasses `attempt`, because it must work while another action is still under way.
      return stop(chain).catch(chain.report);
    case "edit-file":
      return chain.attempt(() => editFile(chain, action.edit));
    case "fill-input":
      return chain.attempt(() => fillInput(chain, action.name, action.from));
    case "delete-run":
      return chain.attempt(() => deleteRun(chain, action.id));
    case "start":
      return chain.attempt(() => start(chain));
    case "resume":
      return chain.attempt(() => resume(chain, action.withNewKey));
    case "decide":
      return chain.attempt(() => decide(chain, action.gate, action.decision));
    case "paste-reply":
      return chain.attempt(() => pasteReply(chain, action.gate));
    case "rerun":
      return chain.attempt(() => rerun(chain, action));
    case "save-test":
      return chain.attempt(async () => (await import("../testing/save-run.ts")).saveAsTest(chain));
    case "save-report":
      return chain.attempt(() => saveReport(chain));
  }
}
