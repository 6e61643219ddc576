import type { Plan, Template } from "#compiler";

/** A slot that could mean an input or a field means the input only when that has a value. Else the input is dropped. */
export function withNamesakesSettled(plan: Plan, inputs: Record<string, string>): Plan {
  const namesakes = plan.inputs.filter(({ isNamesake }) => isNamesake).map(({ name }) => name);
  if (namesakes.length === 0) return plan;
  const isUsed = (name: string): boolean => !namesakes.includes(name) || Boolean(inputs[name]);
  const settled = (template: Template): Template =>
    template.map((part) => {
      const input = typeof part === "object" && "orInput" in part && part.orInput;
      return input && isUsed(input) ? { input } : part;
    });
  return {
    ...plan,
    inputs: plan.inputs.filter(({ name }) => isUsed(name)),
    prompt: settled(plan.prompt),
    roles: plan.roles.map((role) => ({
      ...role,
      section: settled(role.section),
      receives: { ...role.receives, inputs: role.receives.inputs.filter(isUsed) },
    })),
  };
}
