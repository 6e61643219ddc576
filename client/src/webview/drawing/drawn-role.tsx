import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import type { Diagram, DiagramRole } from "../../../../server/src/protocol.ts";
import { Icon } from "../parts/icon.tsx";
import { Step } from "../parts/step.tsx";
import { isPassedOver } from "./arcs.ts";
import { Exits } from "./exits.tsx";
import { Faults, toneOf } from "./faults.tsx";
import { PlaceButton, PlaceChips } from "./place-button.tsx";

export type Fact = [icon: string, text: ComponentChildren];

/** What the plan of a run adds to a role's drawing. */
export interface RoleExtras {
  aside?: ComponentChildren;
  facts?: Fact[];
  /** Stands in for the drawing's own account of the result. */
  passes?: ComponentChildren;
}

const TOOLS_SHOWN = 6;

export function DrawnRole(props: { diagram: Diagram; index: number } & RoleExtras): JSX.Element {
  const { diagram, index, aside, passes } = props;
  const role = diagram.roles[index] as DiagramRole;
  const facts = [...factsOf(diagram, role), ...(props.facts ?? [])];
  const onArrow = role.faults.filter(({ isOnArrow }) => isOnArrow);
  const inRole = role.faults.filter(({ isOnArrow }) => !isOnArrow);
  // Agents that hand off to each other have no order.
  const isNumbered = role.stage !== undefined && (role.exits.length === 0 || diagram.roles[1]?.stage !== undefined);
  return (
    <Step
      node={
        <span class="number" data-tone={toneOf(inRole)}>
          {isNumbered ? index + 1 : <Icon name="person" />}
        </span>
      }
      title={<PlaceButton place={role.name.place}>{role.name.text}</PlaceButton>}
      aside={aside}
      index={index}
      arrow={toneOf(onArrow) ?? (isPassedOver(diagram.roles, [index]) ? "empty" : undefined)}
    >
      {role.step && <p class="task">{role.step}</p>}
      {facts.length > 0 && (
        <ul class="facts">
          {facts.map(([icon, text], at) => (
            <li key={`${at} ${icon}`}>
              <Icon name={icon} />
              {text}
            </li>
          ))}
        </ul>
      )}
      <Faults faults={inRole} />
      {passes ?? <Result role={role} />}
      <Faults faults={onArrow} />
      {role.exits.length > 0 && <Exits from={index} exits={role.exits} />}
    </Step>
  );
}

function Result({ role: { passes, result } }: { role: DiagramRole }): JSX.Element | null {
  if (passes.length > 0) return <PlaceChips name={t("Passes on")} labels={passes} />;
  if (!result) return null;
  return (
    <PlaceButton place={result.place} look="chip">
      <span class="unseen">{t("Passes on")}: </span>
      <span class="clamped">{result.text}</span>
    </PlaceButton>
  );
}

function factsOf({ roles }: Diagram, role: DiagramRole): Fact[] {
  const { actor, receives, loopsTo } = role;
  const looped = loopsTo === undefined ? undefined : roles[loopsTo];
  const facts: (Fact | undefined)[] = [
    actor && [
      "account",
      <PlaceButton key="actor" place={actor.source.place} look="link" about={actor.description}>
        {actor.source.text}
      </PlaceButton>,
    ],
    actor?.tools && ["tools", toolsText(actor.tools)],
    receives && ["filter", t("Receives only: {0}", receives.names.join(", ") || "—")],
    looped &&
      (looped === role
        ? ["refresh", t("May be repeated")]
        : ["reply", t("May send the work back to {0}", looped.name.text)]),
  ];
  return facts.filter((fact) => fact !== undefined);
}

function toolsText(tools: string[]): ComponentChildren {
  if (tools.length === 0) return t("No tools");
  const shown = tools.slice(0, TOOLS_SHOWN).join(", ");
  return (
    <span title={tools.join(", ")}>
      <span class="unseen">{t("Tools")}: </span>
      {tools.length > TOOLS_SHOWN ? t("{0} and {1} more", shown, tools.length - TOOLS_SHOWN) : shown}
    </span>
  );
}
