// A chain as a prompt, which the client's own model plays in one reply.
import type { GetPromptResult, Prompt } from "@modelcontextprotocol/server";
import { t } from "@vscode/l10n";
import {
  checkedInputs,
  dataBlock,
  paragraphs,
  quotedList,
  withNamesakesSettled,
  withPointers,
  wordsFor,
} from "#runtime";
import type { Chain } from "./catalogue.ts";
import { argumentsOf, inputsFrom, summaryOf } from "./chain-tool.ts";

export function chainPrompt(chain: Chain): Prompt {
  const { name, plan } = chain;
  return {
    name,
    title: plan.name,
    description: descriptionOf(chain),
    arguments: argumentsOf(plan).map(([key, input]) => ({
      name: key,
      description: input.description ?? input.name,
      required: input.default === undefined,
    })),
  };
}

/** No run starts, but the inputs are judged as for one: a wrong or missing value throws a `RunError`. */
export function filledPrompt(chain: Chain, given: Record<string, string> = {}): GetPromptResult {
  const { plan } = chain;
  // A client sends the boxes of its form that were left empty, and the person sees the default in the message.
  const filled = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== ""));
  const inputs = checkedInputs(plan, inputsFrom(plan, filled));
  const settled = withNamesakesSettled(plan, inputs);
  const words = wordsFor(plan);
  const approvers = plan.roles.filter((role) => role.approve).map((role) => role.name);
  const text = paragraphs(
    words.groundRules,
    words.allRoles(quotedList(plan.roles.map((role) => role.name))),
    withPointers(settled.prompt),
    ...settled.inputs.map(({ name, untrusted }) => dataBlock(name, inputs[name] ?? "", { untrusted })),
    approvers.length > 0 && words.askApproval(quotedList(approvers)),
    words.begin,
  );
  return { description: descriptionOf(chain), messages: [{ role: "user", content: { type: "text", text } }] };
}

function descriptionOf(chain: Chain): string {
  const warning = t("As a prompt it is neither checked nor held for approval: the tool {0} does both.", chain.name);
  return `${summaryOf(chain)}\n${warning}`;
}
