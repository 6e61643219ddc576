import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { TableState } from "../../panel/table-messages.ts";
import { countText } from "../../panel/wording.ts";
import { LinkButton } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { act } from "./act.ts";

/** Stands above a run that is a row of the table. */
export function RowBar({ table }: { table?: TableState }): JSX.Element | null {
  const shown = table?.progress?.shown;
  if (!shown) return null;
  return (
    <div class="row-bar meta spread">
      <strong aria-live="polite">{t("Row {0}", shown.number)}</strong>
      {shown.others > 0 && (
        <LinkButton onClick={() => act({ type: "next-row" })}>
          {t("Next ({0} more)", countText(shown.others))}
          <Icon name="chevron-right" />
        </LinkButton>
      )}
    </div>
  );
}
