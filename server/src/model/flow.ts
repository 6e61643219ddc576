// What reaches a role, as its `receives` setting narrows it.
import type { Chain, Field, Input, Reference, Role, Target } from "./chain.ts";

export interface Received {
  inputs: Input[];
  /** `fields` is absent when the whole handoff is passed. */
  roles: { role: Role; fields?: Field[] }[];
}

export function targetsOf({ references }: Chain, setting: Reference["setting"], from?: Role): Target[] {
  return references.flatMap((reference) =>
    reference.setting === setting && reference.from === from && reference.target ? [reference.target] : [],
  );
}

/** A list that names no input leaves the inputs alone: its author was thinking of the roles. */
export function receivedBy(chain: Chain, role: Role): Received {
  const earlier = chain.roles.slice(0, chain.roles.indexOf(role));
  if (!role.settings?.receives) return { inputs: chain.inputs, roles: earlier.map((each) => ({ role: each })) };
  const targets = targetsOf(chain, "receives", role);
  const inputs = targets.flatMap((target) => (target.kind === "input" ? [target.input] : []));
  const roles = earlier.flatMap((each): Received["roles"] => {
    if (targets.some((target) => target.kind === "role" && target.role === each)) return [{ role: each }];
    const fields = targets.flatMap((target) => (target.kind === "field" && target.role === each ? [target.field] : []));
    return fields.length > 0 ? [{ role: each, fields }] : [];
  });
  return { inputs: inputs.length > 0 ? inputs : chain.inputs, roles };
}

export function isReceived(chain: Chain, received: Received, target: Target): boolean {
  if (target.kind === "input") return received.inputs === chain.inputs || received.inputs.includes(target.input);
  const source = received.roles.find(({ role }) => role === target.role);
  return source !== undefined && (target.kind === "role" || (source.fields?.includes(target.field) ?? true));
}
