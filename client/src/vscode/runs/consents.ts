// What the person has agreed to. It is kept in the editor's own storage, where no repository can write.
import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import type { Consent, ConsentStore } from "#runtime";
import { withHiddenShown } from "../../panel/wording.ts";

const PREFIX = "consent:";

export function consentStore({ globalState }: vscode.ExtensionContext): ConsentStore {
  return {
    has: (consent) => globalState.get(PREFIX + consent.fingerprint) !== undefined,
    grant: (consent) => globalState.update(PREFIX + consent.fingerprint, consent),
  };
}

/** An agreement lasts, so it is given in the editor's own dialog and not on a page that also shows a model's words. */
export async function confirmConsent({ kind, name, detail }: Consent): Promise<boolean> {
  const question = {
    server: t("Allow this project to use the tool server {0}?", name),
    agent: t("Allow this project to send a role's data to {0}?", name),
    tool: t("Let {0} run without asking in this project?", name),
    waiver: t("Let {0} run without asking, even after a role has read untrusted text?", name),
  }[kind];
  const allow = t("Allow");
  const options = {
    modal: true,
    detail: `${withHiddenShown(detail)}\n\n${t("You will be asked again if this changes.")}`,
  };
  return (await vscode.window.showWarningMessage(question, options, allow)) === allow;
}

export async function forgetConsents({ globalState }: vscode.ExtensionContext): Promise<void> {
  const items = globalState
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => {
      const { name, detail } = globalState.get(key) as Consent;
      return { key, label: name, detail, picked: true };
    });
  if (items.length === 0) return void vscode.window.showInformationMessage(t("No tool or agent has been allowed."));
  const chosen = await vscode.window.showQuickPick(items, {
    canPickMany: true,
    title: t("Choose what must ask again"),
  });
  for (const { key } of chosen ?? []) await globalState.update(key, undefined);
}
