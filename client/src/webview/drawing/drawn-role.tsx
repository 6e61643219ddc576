import { t } from "@vscode/l10n";
import type { ComponentChildren, JSX } from "preact";
import type { Diagram, DiagramActor, DiagramRole } from "#compiler";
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

interface Props extends RoleExtras {
  diagram: Diagram;
  index: number;
  /** Its fork has the title of the step already. */
  isStepShown?: boolean;
}

/** In characters. A longer list of tools is cut, and is whole in its tooltip. */
const LONGEST_TOOLS = 60;

export function DrawnRole(props: Props): JSX.Element {
  const { diagram, index, isStepShown, aside, passes } = props;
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
          {isNumbered ? (
            index + 1
          ) : (
            <span aria-hidden="true">{/[\p{L}\d]/u.exec(role.name.text)?.[0]?.toUpperCase()}</span>
          )}
        </span>
      }
      title={<PlaceButton place={role.name.place}>{role.name.text}</PlaceButton>}
      aside={aside}
      index={index}
      arrow={toneOf(onArrow) ?? (isPassedOver(diagram.roles, [index]) ? "empty" : undefined)}
    >
      {role.step && !isStepShown && <p class="task">{role.step}</p>}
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
  const { actors, receives, loopsTo } = role;
  const looped = loopsTo === undefined ? undefined : roles[loopsTo];
  const facts: (Fact | undefined)[] = [
    ...actors.flatMap(actorFacts),
    receives && ["filter", t("Receives only: {0}", receives.names.join(", ") || "—")],
    looped &&
      (looped === role
        ? ["refresh", t("May be repeated")]
        : ["reply", t("May send the work back to {0}", looped.name.text)]),
  ];
  return facts.filter((fact) => fact !== undefined);
}

function actorFacts({ source, description, tools }: DiagramActor): Fact[] {
  const link = (
    <PlaceButton place={source.place} look="link" about={description}>
      {source.text}
    </PlaceButton>
  );
  return tools
    ? [
        ["account", link],
        ["tools", toolsText(tools)],
      ]
    : [["account", link]];
}

function toolsText(tools: string[]): ComponentChildren {
  if (tools.length === 0) return t("No tools");
  const fitting = tools.findLastIndex((_, at) => at === 0 || tools.slice(0, at + 1).join(", ").length <= LONGEST_TOOLS);
  const [shown, rest] = [tools.slice(0, fitting + 1).join(", "), tools.length - fitting - 1];
  return (
    <span title={tools.join(", ")}>
      <span class="unseen">{t("Tools")}: </span>
      {rest > 0 ? t("{0} and {1} more", shown, rest) : shown}
    </span>
  );
}
