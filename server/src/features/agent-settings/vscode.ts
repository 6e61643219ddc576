import { t } from "@vscode/l10n";
import { hooks } from "./claude.ts";
import { argumentHint, flag, plain, type Settings, unwanted } from "./setting.ts";

function commonSettings(): Settings {
  return {
    name: { about: t("The name that it goes by. Without this key, that is the file's name.") },
    description: { about: t("What it is for, in a line.") },
    tools: { about: t("The tools and sets of tools that it may use."), names: "vscode-tool" },
    model: { about: t("The model to run on, as the chat's list names it. A list gives an order of preference.") },
    "argument-hint": argumentHint(),
  };
}

function handoffSettings(): Settings {
  return {
    label: { about: t("The button's text. It is required, and needs a Latin letter or a digit.") },
    agent: { about: t("The agent that takes over, by its `name`. It is required."), names: "vscode-agent" },
    prompt: { about: t("The message for that agent. It is required, and may be empty.") },
    send: flag(t("Whether the message is sent at once, or left in the chat box.")),
    model: { about: t("The model to go on with, and its vendor in parentheses.") },
  };
}

export function customAgentSettings(): Settings {
  return {
    ...commonSettings(),
    handoffs: {
      about: t("Buttons under its reply. Each hands the whole conversation to another agent."),
      entries: handoffSettings(),
    },
    agents: {
      about: t("The agents that it may start as subagents, or `*` for all. It needs `agent` in `tools`."),
      names: "vscode-agent",
    },
    "user-invocable": flag(t("With `false`, it is hidden from the person, and only a model can start it.")),
    "disable-model-invocation": flag(t("With `true`, only a person can start it.")),
    target: { about: t("The product that it is written for."), values: plain("vscode", "github-copilot") },
    "model-policy": { about: t("Whether another model will do."), values: plain("preferred", "required") },
    "reasoning-effort": { about: t("How hard the model thinks."), values: plain("low", "medium", "high") },
    "mcp-servers": { about: t("MCP servers that it may use, by name or with their settings.") },
    hooks: hooks(),
    infer: unwanted(t("An old key. Write `{0}`.", "disable-model-invocation")),
    "user-invokable": unwanted(t("An old key. Write `{0}`.", "user-invocable")),
  };
}

export function promptFileSettings(): Settings {
  return {
    ...commonSettings(),
    agent: { about: t("The agent that runs this prompt."), names: "vscode-agent" },
    mode: unwanted(t("An old key. Write `{0}`.", "agent")),
  };
}

export function builtInAgents(): Record<string, string> {
  return {
    agent: t("Built in. It edits files and runs tools."),
    ask: t("Built in. It answers questions and changes nothing."),
    Plan: t("Built in. It studies the task and writes a plan."),
  };
}
