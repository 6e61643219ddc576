import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import type { PanelState } from "../panel/messages.ts";
import { send } from "./host.ts";
import { Button } from "./parts/button.tsx";
import { Icon } from "./parts/icon.tsx";

export function Welcome({ files }: Pick<PanelState, "files">): JSX.Element {
  return (
    <main class="scroll">
      <h1 class="unseen">Rolechain</h1>
      <Empty text={t("A chain is a prompt with several roles. Each does its part and passes the result to the next.")}>
        <Button primary onClick={() => send({ type: "new-chain" })}>
          {t("New chain")}
        </Button>
        <Button onClick={() => send({ type: "new-prompt" })}>{t("Paste a prompt")}</Button>
      </Empty>
      {files.length > 0 && (
        <section>
          <h2 class="caption">{t("Chains in this folder")}</h2>
          <ul class="rows">
            {files.map(({ uri, label }) => (
              <li key={uri}>
                <button type="button" class="row" onClick={() => send({ type: "open-file", uri })}>
                  <Icon name="file" />
                  {label}
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}

export function Empty({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <svg viewBox="0 0 96 88" width="96" height="88" aria-hidden="true">
        <circle cx="14" cy="12" r="7" />
        <circle cx="14" cy="44" r="7" />
        <circle cx="14" cy="76" r="7" />
        <path d="M14 19v18M14 51v18M34 12h54M34 44h36M34 76h46" />
      </svg>
      <p>{text}</p>
      {children}
    </div>
  );
}
