// A chain as a tool: its inputs as typed arguments.
import type { Tool } from "@modelcontextprotocol/server";
import type { Plan, PlanInput } from "#compiler";
import { gatherInputs, usableTools } from "#runtime";
import type { Chain } from "./catalogue.ts";
import { distinctNames } from "./names.ts";
import { RUN_SCHEMA } from "./run-report.ts";

const JSON_TYPES = { text: "string", date: "string", number: "number", boolean: "boolean" };

export function chainTool(chain: Chain): Tool {
  const { name, plan } = chain;
  const inputs = argumentsOf(plan);
  const approvers = plan.roles.filter((role) => role.approve).map((role) => role.name);
  const description = [
    summaryOf(chain),
    `Runs ${chain.path}: ${plan.roles.map((role) => role.name).join(" → ")}.`,
    approvers.length > 0 && `A person must approve the result of: ${approvers.join(", ")}.`,
  ];
  return {
    name,
    title: plan.name,
    description: description.filter(Boolean).join("\n"),
    inputSchema: {
      type: "object",
      properties: Object.fromEntries(inputs.map(([key, input]) => [key, propertyOf(input)])),
      required: inputs.filter(([, input]) => input.default === undefined).map(([key]) => key),
      additionalProperties: false,
    },
    outputSchema: RUN_SCHEMA,
    annotations: { destructiveHint: plan.roles.some((role) => role.agent || usableTools(role).length > 0) },
  };
}

export function summaryOf({ plan }: Chain): string {
  return plan.description ?? plan.name;
}

/** Each input under the name of its argument. */
export function argumentsOf({ inputs }: Plan): [string, PlanInput][] {
  const keys = distinctNames(inputs.map(({ name }) => name));
  return inputs.map((input, index) => [keys[index] as string, input]);
}

/** The engine judges the values, as it does for every view, and names what is unknown or missing. */
export function inputsFrom(plan: Plan, given: Record<string, unknown> = {}): Record<string, string> {
  const inputs = new Map(argumentsOf(plan));
  const stated = Object.entries(given).filter(([, value]) => value !== null);
  return gatherInputs(
    plan,
    stated.map(([key, value]) => ({ name: inputs.get(key)?.name ?? key, text: textOf(value) })),
  );
}

function textOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : JSON.stringify(value);
}

function propertyOf({ name, type, description, default: fallback }: PlanInput): Record<string, string> {
  // A default is the author's own wording, such as "$900", and may not be of the type.
  const notes = [description ?? name, type === "date" && "A date.", fallback && `If left out: ${fallback}`];
  return { type: JSON_TYPES[type], title: name, description: notes.filter(Boolean).join("\n") };
}
