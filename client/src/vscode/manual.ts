// The manual ships with the extension, whose own page can show no picture and lead to no file.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { t } from "@vscode/l10n";
import * as vscode from "vscode";

const FIRST = ["starting.md", "role-file.md", "panel.md", "rules.md", "agent-files.md"];

export async function openManual(context: vscode.ExtensionContext): Promise<void> {
  const folder = context.asAbsolutePath("docs");
  const names = new Set([...FIRST, ...(await readdir(folder)).filter((name) => name.endsWith(".md"))]);
  const pages = [...names].map(async (name) => {
    const path = join(folder, name);
    return { path, label: /^# (.+)/m.exec(await readFile(path, "utf8"))?.[1] ?? name };
  });
  const page = await vscode.window.showQuickPick(Promise.all(pages), { title: t("The manual") });
  if (page) await vscode.commands.executeCommand("markdown.showPreview", vscode.Uri.file(page.path));
}
