import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Problem } from "#runtime";
import type { Recovery } from "../../panel/messages.ts";
import { send } from "../host.ts";
import { Button } from "../parts/button.tsx";
import { NextDestination, RunDestination } from "../parts/destination.tsx";

/** Of several roles that failed, one has the `recovery`, so that the run has one way on. */
export function Failure({ problem, recovery }: { problem: Problem; recovery?: Recovery }): JSX.Element {
  const destination = useContext(NextDestination);
  const isKeyFault = problem.code === "bad-key" || problem.code === "missing-key";
  const needsKey = isKeyFault && !destination?.isMoved && !destination?.isUnknown;
  return (
    <div class="gate" data-tone="error" role="alert">
      <p class="lines">{problem.message}</p>
      {recovery && (
        <>
          <Changes recovery={recovery} />
          <div class="buttons">
            {needsKey && (
              <Button primary onClick={() => send({ type: "resume", withNewKey: true })}>
                {t("Enter a key")}
              </Button>
            )}
            <Button primary={!needsKey} onClick={() => send({ type: "resume" })}>
              {recovery.verb === "rerun" ? t("Rerun from here") : t("Resume")}
            </Button>
          </div>
          <RunDestination />
        </>
      )}
    </div>
  );
}

function Changes({ recovery: { reruns, isFileChanged, inputs } }: { recovery: Recovery }): JSX.Element {
  return (
    <>
      {isFileChanged && (
        <p class="hint">
          {reruns
            ? t("The file has changed, so this role starts again with the new text.")
            : t("This role has called tools, so it goes on with the old text. “Redo” starts it again with the new.")}
        </p>
      )}
      {inputs.length > 0 && <p class="hint">{t("It takes the new value of: {0}.", inputs.join(", "))}</p>}
    </>
  );
}
