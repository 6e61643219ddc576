// Streamed text redraws only this part of a card, however long the run and the reply are.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoleState } from "#runtime";
import type { Live } from "../../panel/messages.ts";
import { durationText } from "../../panel/wording.ts";
import { Notice } from "../parts/notice.tsx";

let current: Live = {};
const listeners = new Set<(live: Live) => void>();

export function publishLive(live: Live): void {
  current = live;
  for (const listener of listeners) listener(live);
}

export function LiveReply({ role }: { role: string }): JSX.Element {
  const [live, setLive] = useState(current);
  useEffect(() => {
    setLive(current);
    listeners.add(setLive);
    return () => void listeners.delete(setLive);
  }, []);
  const { text, retry, silence } = live[role] ?? {};
  if (retry) {
    return (
      <Notice tone="warning" icon="history">
        {retry.problem.message}
        <p class="hint">
          {t("Trying again in {0} s. Attempt {1} of {2}.", retry.seconds, retry.attempt, retry.attempts)}
        </p>
      </Notice>
    );
  }
  return (
    <>
      {(text || !silence) && (
        <div class="box stream">
          <div class="lines">{text || t("Thinking…")}</div>
        </div>
      )}
      {silence && (
        <Notice tone="warning" icon="watch">
          {t("The service has said nothing for {0}.", durationText(silence.seconds * 1000))}
          <p class="hint">
            {t(
              "The role gives up at {0}. “Stop” ends the wait now, and keeps the finished roles.",
              durationText(silence.limit * 1000),
            )}
          </p>
        </Notice>
      )}
    </>
  );
}

export function Stopwatch({ role }: { role: RoleState }): JSX.Element | null {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((role.elapsedMs + now - Date.parse(role.since ?? "")) / 1000);
  return seconds >= 1 ? <span>{durationText(seconds * 1000)}</span> : null;
}
