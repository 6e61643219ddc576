// A chain along its rail: the stages in order, and below them the agents that its handoffs lead to.
import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Diagram, DiagramRole } from "#compiler";
import { LinkButton } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { ArcLayer } from "./arc-layer.tsx";
import { type Arc, arcsOf, isPassedOver } from "./arcs.ts";
import { DrawnRole, type RoleExtras } from "./drawn-role.tsx";
import { allFaults, Faults, toneOf } from "./faults.tsx";

interface Props {
  diagram: Diagram;
  /** The steps before the first role and after the last. */
  opening?: ComponentChildren;
  ending?: ComponentChildren;
  extrasOf?(index: number): RoleExtras | undefined;
}

export function Drawing({ diagram, opening, ending, extrasOf }: Props): JSX.Element {
  const { roles } = diagram;
  const arcs = useMemo(() => arcsOf(roles), [roles]);
  const indexesAt = (stage?: number): number[] => roles.flatMap((role, index) => (role.stage === stage ? index : []));
  const stages = [...new Set(roles.flatMap(({ stage }) => stage ?? []))].map(indexesAt);
  const reached = indexesAt(undefined);
  const drawn = (index: number, isStepShown?: boolean): JSX.Element => (
    <DrawnRole key={index} diagram={diagram} index={index} isStepShown={isStepShown} {...extrasOf?.(index)} />
  );
  return (
    <>
      <Tally diagram={diagram} />
      <Faults faults={diagram.faults} />
      <ArcLayer arcs={arcs}>
        <ol class="rail">
          {opening}
          {stages.map((indexes) =>
            indexes.length === 1 ? (
              drawn(indexes[0] as number)
            ) : (
              <Fork key={`fork ${indexes[0]}`} roles={roles} indexes={indexes} arcs={arcs} drawn={drawn} />
            ),
          )}
          {ending}
        </ol>
        {reached.length > 0 && (
          <ul class="reached" aria-label={t("Agents that the handoffs lead to")}>
            {reached.map((index) => drawn(index))}
          </ul>
        )}
      </ArcLayer>
      {diagram.isCutShort && (
        <Notice tone="quiet">{t("The chain is too long to draw, so its end is left out.")}</Notice>
      )}
    </>
  );
}

interface ForkProps {
  roles: DiagramRole[];
  /** The indexes in `roles` of the fork's branches. */
  indexes: number[];
  arcs: Arc[];
  drawn(index: number, isStepShown: boolean): JSX.Element;
}

function Fork({ roles, indexes, arcs, drawn }: ForkProps): JSX.Element {
  // An arc to a branch would run through the branches on its left, so such a fork stays in one column.
  const hasArc = arcs.some(({ from, to }) => indexes.includes(from) || indexes.includes(to));
  const [step, ...others] = new Set(indexes.map((index) => roles[index]?.step));
  const sharedStep = others.length === 0 ? step : undefined;
  return (
    <li
      class="step fork"
      data-columns={hasArc ? undefined : indexes.length}
      data-arrow={isPassedOver(roles, indexes) ? "empty" : undefined}
    >
      <span class="node">
        <Icon name="type-hierarchy-sub" />
      </span>
      <p class="caption">{t("At the same time")}</p>
      {sharedStep && <p class="task">{sharedStep}</p>}
      <ul class="branches">{indexes.map((index) => drawn(index, sharedStep !== undefined))}</ul>
    </li>
  );
}

/** In a long chain a broken joint may be far out of view. */
function Tally({ diagram }: { diagram: Diagram }): JSX.Element | null {
  const broken = allFaults(diagram).filter(({ severity }) => severity !== "info");
  if (broken.length === 0) return null;
  const showFirst = (): void =>
    document.querySelector<HTMLElement>(".faults :not([data-tone=quiet]) > * > button")?.focus();
  return (
    <Notice tone={toneOf(broken) ?? "warning"}>
      <LinkButton onClick={showFirst}>{t("Broken joints: {0}", broken.length)}</LinkButton>
    </Notice>
  );
}
