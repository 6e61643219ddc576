import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { type RoleState, type ToolUse, thisRound } from "#runtime";
import { toolOutcomeText } from "../../panel/wording.ts";
import { Icon } from "../parts/icon.tsx";
import { Marked, OrdersNotice, Verbatim } from "../parts/text.tsx";

export function ToolCalls({ role }: { role: RoleState }): JSX.Element {
  return (
    <>
      {thisRound(role, role.toolUses).map((use, index) => (
        <ToolCall key={index} use={use} />
      ))}
    </>
  );
}

function ToolCall({ use: { tool, input, outcome, result } }: { use: ToolUse }): JSX.Element {
  const hasOrders = (result?.orders.length ?? 0) > 0;
  return (
    <details class="box tool" open={hasOrders}>
      <summary>
        <Icon name={hasOrders ? "shield" : "tools"} tone={hasOrders ? "warning" : undefined} />
        <code>{tool}</code>
        <span class="hint">{toolOutcomeText(outcome)}</span>
      </summary>
      <ToolInput input={input} />
      {result && (
        <Verbatim label={t("Result")}>
          <Marked marked={result} />
        </Verbatim>
      )}
      {hasOrders && <OrdersNotice />}
    </details>
  );
}

/** Arguments by name and in full, since a person approves exactly these. */
export function ToolInput({ input }: { input: unknown }): JSX.Element {
  const entries: [string, unknown][] =
    typeof input === "object" && input !== null ? Object.entries(input) : [["", input]];
  return (
    <dl class="arguments">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt class="hint">{name}</dt>
          <dd class="lines">{typeof value === "string" ? value : JSON.stringify(value, undefined, 1)}</dd>
        </div>
      ))}
    </dl>
  );
}
