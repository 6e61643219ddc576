import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { KEYWORDS } from "#language";
import { LANGUAGE } from "./selector.ts";

// Only a hint for an offer. The server, which is not running yet, is what reads roles.
const NUMBERED_ROLE = new RegExp(String.raw`^[^\p{L}\n]{0,8}(?:${KEYWORDS.role}|${KEYWORDS.agent}) ?[№#]?\d`, "gimu");
const LINES_SEARCHED = 500;

function hasRoleHeaders(document: vscode.TextDocument): boolean {
  return (document.getText(new vscode.Range(0, 0, LINES_SEARCHED, 0)).match(NUMBERED_ROLE) ?? []).length > 1;
}

/** Whether "Run chain" should take this document for a prompt, though it is no role file. */
export function isPastedPrompt(document: vscode.TextDocument): boolean {
  return document.isUntitled || (["plaintext", "markdown"].includes(document.languageId) && hasRoleHeaders(document));
}

/** Offers to check an untitled text that looks like a chain. Its language changes only if the person agrees. */
export function offerOnPastedPrompts(): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider(
    { scheme: "untitled" },
    {
      provideCodeLenses(document) {
        if (document.languageId === LANGUAGE || !hasRoleHeaders(document)) return [];
        const top = new vscode.Range(0, 0, 0, 0);
        return [
          { title: `$(play) ${t("Run chain")}`, command: "rolechain.run" },
          { title: t("Check as a role prompt"), command: "rolechain.useAsPrompt" },
        ].map((command) => new vscode.CodeLens(top, { ...command, arguments: [document.uri] }));
      },
    },
  );
}
