import { randomBytes } from "node:crypto";
import * as vscode from "vscode";

/** The page may load our script, style sheet and font, and nothing else: no image, no frame, no connection. */
export function pageOf(webview: vscode.Webview, dist: vscode.Uri): string {
  const nonce = randomBytes(16).toString("base64");
  const file = (name: string): vscode.Uri => webview.asWebviewUri(vscode.Uri.joinPath(dist, name));
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return `<!doctype html>
<html lang="${vscode.env.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rolechain</title>
<link rel="stylesheet" href="${file("webview.css")}">
<script defer nonce="${nonce}" src="${file("webview.js")}"></script>
</head>
<body></body>
</html>`;
}
