// A run: its answer, where it is, what each role passed on, and where it went wrong.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answerOf, type RoleState, type RunState } from "#runtime";
import type { ChainState } from "../../panel/messages.ts";
import { NextDestination } from "../parts/destination.tsx";
import { Icon } from "../parts/icon.tsx";
import { Step } from "../parts/step.tsx";
import { Folded, Marked, OrdersNotice } from "../parts/text.tsx";
import { Answer } from "./answer.tsx";
import { ValueButton } from "./handoff-table.tsx";
import { RoleCard } from "./role-card.tsx";
import { RunHeader } from "./run-header.tsx";
import { scrollToStep } from "./scroll.ts";
import { dropRepeatedClick, useSettled } from "./settled.ts";
import { TraceSheet } from "./trace-sheet.tsx";

export function RunPage({ chain, run }: { chain: ChainState; run: RunState }): JSX.Element {
  const [isComparing, setComparing] = useState(true);
  const original = isComparing ? chain.original : undefined;
  const answer = run.status === "completed" ? answerOf(run) : undefined;
  useFollowing(run);
  const isSettled = useSettled([run.status === "running", ...run.roles.map(choiceAt)].join());
  return (
    <NextDestination.Provider value={run.status === "running" ? undefined : chain.runDestination}>
      <RunHeader run={run} destination={chain.runDestination} isElsewhere={chain.isElsewhere} isSettled={isSettled} />
      <div class="scroll" data-settling={!isSettled || undefined} onClickCapture={dropRepeatedClick}>
        {answer !== undefined && (
          <>
            <Answer run={run} answer={answer} before={original && answerOf(original)} />
            <h2 class="caption">{t("Role by role")}</h2>
          </>
        )}
        {chain.original?.roles.some(({ handoff }) => handoff) && (
          <label class="check">
            <input type="checkbox" checked={isComparing} onChange={() => setComparing(!isComparing)} />
            {t("Compare with the original run")}
          </label>
        )}
        <ol class="rail run">
          {run.plan.inputs.length > 0 && <Inputs run={run} chain={chain} />}
          {run.roles.map((role, index) => (
            <RoleCard
              key={role.name}
              run={run}
              role={role}
              index={index}
              before={original?.roles.find(({ name }) => name === role.name)?.handoff}
              trace={chain.trace}
              recovery={chain.recovery}
              isElsewhere={chain.isElsewhere}
            />
          ))}
          {answer === undefined && <Step node={<Icon name="comment" />} title={t("Answer")} status="pending" />}
        </ol>
      </div>
      {chain.trace && <TraceSheet trace={chain.trace} chain={chain} />}
    </NextDestination.Provider>
  );
}

function choiceAt({ status, gates }: RoleState): string | undefined {
  if (status === "waiting") return gates.at(-1)?.gate.id;
  return status === "failed" ? status : undefined;
}

/** Scrolls to what needs the person next, and focuses it if the focused button has been removed. */
function useFollowing(run: RunState): void {
  const active = run.roles.findIndex(({ status }) => status === "waiting" || status === "failed");
  const index = active >= 0 ? active : run.roles.findIndex(({ status }) => status === "running");
  const role = run.roles[index];
  const step = run.status === "completed" ? "answer" : `role-${index}`;
  useEffect(() => {
    scrollToStep(step, document.hasFocus() && document.activeElement === document.body && role?.status !== "running");
  }, [step, role?.status, role?.gates.length]);
}

function Inputs({ run, chain }: { run: RunState; chain: ChainState }): JSX.Element {
  const received = run.roles.flatMap((role) => role.received ?? []).filter(({ kind }) => kind === "input");
  const traced = chain.trace?.stops.find((stop) => stop.role === undefined)?.name;
  const inputs = Object.entries(run.inputs).map(([name, text]) => ({
    name,
    marked: received.find((item) => item.name === name) ?? { text, orders: [] },
  }));
  return (
    <Step node={<Icon name="edit" />} title={t("Inputs")} status="done">
      <table class="box record">
        <tbody>
          {inputs.map(({ name, marked }) => (
            <tr key={name} data-traced={name === traced || undefined}>
              <th scope="row">{name}</th>
              <td>
                <div>
                  {marked.orders.length > 0 ? (
                    <Folded text={marked.text}>
                      <Marked marked={marked} />
                    </Folded>
                  ) : (
                    <ValueButton text={marked.text} value={{ input: name }} />
                  )}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {inputs.some(({ marked }) => marked.orders.length > 0) && <OrdersNotice />}
    </Step>
  );
}
