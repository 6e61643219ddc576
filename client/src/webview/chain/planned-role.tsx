import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { Plan, PlanRole, ToolPermission } from "../../../../server/src/protocol.ts";
import type { Preview } from "../../engine/index.ts";
import { Icon } from "../parts/icon.tsx";
import { RoleLink, Step } from "../parts/step.tsx";
import { ApprovalToggle, isKept, toggleKeep } from "../parts/toggles.tsx";

interface Props {
  plan: Plan;
  role: PlanRole;
  index: number;
  preview?: Preview;
}

export function PlannedRole({ plan, role, index, preview }: Props): JSX.Element {
  const facts = factsOf(plan, role, index, preview);
  return (
    <Step
      node={<span class="number">{index + 1}</span>}
      title={<RoleLink role={role.name} />}
      aside={<ApprovalToggle role={role} />}
    >
      {facts.length > 0 && (
        <ul class="facts">
          {facts.map(([icon, text]) => (
            <li key={text}>
              <Icon name={icon} />
              {text}
            </li>
          ))}
        </ul>
      )}
      {index < plan.roles.length - 1 && <Passes plan={plan} role={role} />}
    </Step>
  );
}

/** The fields on the arrow to the next role. */
function Passes({ plan, role }: { plan: Plan; role: PlanRole }): JSX.Element {
  if (role.handoff.length === 0) return <p class="hint">{t("Passes on its whole text")}</p>;
  return (
    <ul class="chips" aria-label={t("Passes on")}>
      {role.handoff.map(({ name }) => {
        const value = { role: role.name, field: name };
        const isOn = isKept(plan, value);
        return (
          <li key={name}>
            <button
              type="button"
              class="chip"
              aria-pressed={isOn}
              title={t("Keep {0} unchanged", name)}
              onClick={() => toggleKeep(plan, value)}
            >
              {isOn && <Icon name="lock" />}
              {name}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

type Fact = [icon: string, text: string];

/** Only what sets this role apart, so that a plain chain has a plain picture. */
function factsOf(plan: Plan, role: PlanRole, index: number, preview: Preview | undefined): Fact[] {
  const facts: (Fact | false | undefined | "")[] = [
    role.agent && ["globe", t("Played by the agent at {0}", role.agent)],
    role.model && ["sparkle", role.model],
    isNarrowed(plan, role, index) && ["filter", t("Receives only: {0}", receivedNames(role).join(", ") || "—")],
    ...role.tools.map(({ name, permission }) => toolFact(name, permission)),
    role.tools.length > 0 &&
      preview?.roles[index]?.untrusted && ["shield", t("Reads untrusted text, so its tools ask first")],
    role.verify !== false && ["verified", t("Its claims are checked against the sources")],
    role.returnsTo && ["reply", t("May send the work back to {0}", role.returnsTo)],
    role.approve && ["debug-pause", t("Waits for your approval")],
  ];
  return facts.filter((fact) => Array.isArray(fact));
}

function toolFact(name: string, permission: ToolPermission): Fact {
  if (permission === "block") return ["circle-slash", t("{0} is blocked", name)];
  return ["tools", permission === "ask" ? t("{0} asks first", name) : t("{0} runs without asking", name)];
}

function isNarrowed(plan: Plan, { receives }: PlanRole, index: number): boolean {
  return (
    receives.inputs.length < plan.inputs.length ||
    receives.roles.length < index ||
    receives.roles.some(({ fields }) => fields !== undefined)
  );
}

function receivedNames({ receives }: PlanRole): string[] {
  return [...receives.inputs, ...receives.roles.flatMap(({ role, fields }) => fields ?? role)];
}
