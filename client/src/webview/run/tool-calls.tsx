import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { cutShortCalls, type RoleState, type ToolUse, thisRound } from "#runtime";
import { toolOutcomeText, withHiddenShown } from "../../panel/wording.ts";
import { Icon } from "../parts/icon.tsx";
import { Marked, OrdersNotice, Verbatim } from "../parts/text.tsx";

export function ToolCalls({ role }: { role: RoleState }): JSX.Element {
  return (
    <>
      {thisRound(role, role.toolUses).map((use, index) => (
        <ToolCall key={index} use={use} role={role} />
      ))}
    </>
  );
}

function ToolCall({ use, role }: { use: ToolUse; role: RoleState }): JSX.Element {
  const { tool, input, result } = use;
  const isCutShort = cutShortCalls(role).includes(use);
  const hasOrders = (result?.orders.length ?? 0) > 0;
  return (
    <details class="box tool" open={hasOrders}>
      <summary>
        <Icon
          name={hasOrders ? "shield" : isCutShort ? "warning" : "tools"}
          tone={hasOrders || isCutShort ? "warning" : undefined}
        />
        <code>{tool}</code>
        <span class={isCutShort ? "cut-short" : "hint"}>{toolOutcomeText(use, role)}</span>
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
          <dt>{withHiddenShown(name)}</dt>
          <dd class="lines">
            {withHiddenShown(value && typeof value === "string" ? value : (JSON.stringify(value, undefined, 1) ?? ""))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
