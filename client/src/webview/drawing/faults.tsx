import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Diagram, DiagramFault, Severity } from "#compiler";
import { Notice } from "../parts/notice.tsx";
import { PlaceButton } from "./place-button.tsx";

const SEVERITIES: Severity[] = ["error", "warning", "info"];
const SHOWN_AT_FIRST = 3;

export function allFaults({ faults, roles }: Diagram): DiagramFault[] {
  return [...faults, ...roles.flatMap((role) => [...role.faults, ...role.exits.flatMap((exit) => exit.faults)])];
}

/** The highest severity among the faults. Undefined when all are `info`. */
export function toneOf(faults: DiagramFault[]): "error" | "warning" | undefined {
  return (["error", "warning"] as const).find((tone) => faults.some(({ severity }) => severity === tone));
}

export function Faults({ faults }: { faults: DiagramFault[] }): JSX.Element | null {
  const [isUnfolded, setUnfolded] = useState(false);
  if (faults.length === 0) return null;
  const worstFirst = SEVERITIES.flatMap((level) => faults.filter(({ severity }) => severity === level));
  const levels = { error: t("Error"), warning: t("Warning"), info: t("Remark") };
  return (
    <div class="faults">
      {worstFirst
        .slice(0, isUnfolded ? undefined : SHOWN_AT_FIRST)
        .map(({ rule, severity, message, place, elsewhere }, index) => (
          <Notice key={`${index} ${rule}`} tone={severity === "info" ? "quiet" : severity}>
            <PlaceButton place={place} about={rule}>
              <span class="unseen">{levels[severity]}: </span>
              {message}
              {elsewhere && <span class="elsewhere"> {elsewhere}</span>}
            </PlaceButton>
          </Notice>
        ))}
      {faults.length > SHOWN_AT_FIRST && (
        <button type="button" class="link" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {t("All findings: {0}", faults.length)}
        </button>
      )}
    </div>
  );
}
