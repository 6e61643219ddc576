// A chain that only its own tool can run: the drawing, and the reason in place of the button.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { Diagram } from "#compiler";
import { Drawing } from "../drawing/drawing.tsx";
import { PlaceChips } from "../drawing/place-button.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { Step } from "../parts/step.tsx";

export function HostedPage({ diagram }: { diagram: Diagram }): JSX.Element {
  const inputs = diagram.inputs.length > 0 && (
    <Step node={<Icon name="edit" />} title={t("Inputs")}>
      <PlaceChips name={t("Inputs")} labels={diagram.inputs} />
    </Step>
  );
  return (
    <div class="page">
      <div class="scroll">
        <Drawing diagram={diagram} opening={inputs} />
      </div>
      <div class="dock hint">
        <Notice tone="quiet">
          <strong>{t("Not run here.")}</strong> {diagram.whyNotRun}
        </Notice>
      </div>
    </div>
  );
}
