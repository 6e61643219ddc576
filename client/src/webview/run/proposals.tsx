import { t } from "@vscode/l10n";
import type { JSX } from "preact";
import { describeProposal, type RoleState, type RunState } from "#runtime";
import { placeText } from "../../panel/wording.ts";
import { LinkButton } from "../parts/button.tsx";
import { Few } from "../parts/few.tsx";
import { Icon } from "../parts/icon.tsx";
import { scrollToStep } from "./scroll.ts";

/** What these roles were free to choose. It is no fault, so it has neither a warning's colour nor its place. */
export function Proposals({ run, roles }: { run: RunState; roles: RoleState[] }): JSX.Element | null {
  const items = roles.flatMap((role) => role.proposed.map((proposal) => ({ role, proposal })));
  if (items.length === 0) return null;
  return (
    <div class="box remark proposals">
      <p class="remark-head">
        <Icon name="checklist" tone="busy" />
        {t("For you to confirm")}
      </p>
      <Few>
        {items.map(({ role, proposal }, index) => (
          <div key={index}>
            <p>{describeProposal(proposal)}</p>
            {roles.length > 1 ? (
              <LinkButton onClick={() => scrollToStep(`role-${run.roles.indexOf(role)}`, true)}>
                {placeText(run, { ...proposal, role: role.name })}
              </LinkButton>
            ) : (
              <p class="hint">{proposal.field}</p>
            )}
          </div>
        ))}
      </Few>
    </div>
  );
}
