// What the plan of a run adds to the drawing of a role: its settings, and the controls that write them.
import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import type { Plan, PlanRole, ToolPermission } from "#compiler";
import type { Preview } from "#runtime";
import type { ChainState } from "../../panel/messages.ts";
import type { Fact, RoleExtras } from "../drawing/drawn-role.tsx";
import { Icon } from "../parts/icon.tsx";
import { ApprovalToggle, isKept, toggleKeep } from "../parts/toggles.tsx";

export function roleExtras({ plan, preview, hasSettings }: ChainState, index: number): RoleExtras | undefined {
  const role = plan.roles[index];
  if (!role) return undefined;
  const facts = factsOf(role, index, preview);
  if (!hasSettings) return { facts };
  const passes = index < plan.roles.length - 1 && <Passes plan={plan} role={role} />;
  return { facts, passes, aside: <ApprovalToggle role={role} /> };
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

/** Only what sets this role apart, so that a plain chain has a plain picture. */
function factsOf(role: PlanRole, index: number, preview: Preview | undefined): Fact[] {
  const facts: (Fact | false | undefined | "")[] = [
    role.agent && ["globe", t("Played by the agent at {0}", role.agent)],
    role.model && ["sparkle", role.model],
    ...role.tools.map(({ name, permission }) => toolFact(name, permission)),
    role.tools.length > 0 &&
      preview?.roles[index]?.untrusted && ["shield", t("Reads untrusted text, so its tools ask first")],
    role.verify !== false && ["verified", t("Its claims are checked against the sources")],
    role.approve && ["debug-pause", t("Waits for your approval")],
  ];
  return facts.filter((fact) => Array.isArray(fact));
}

function toolFact(name: string, permission: ToolPermission): Fact {
  if (permission === "block") return ["circle-slash", t("{0} is blocked", name)];
  return ["tools", permission === "ask" ? t("{0} asks first", name) : t("{0} runs without asking", name)];
}
