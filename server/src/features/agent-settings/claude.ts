import { t } from "@vscode/l10n";
import { argumentHint, flag, plain, type Setting, type Settings, unwanted } from "./setting.ts";

function model(): Setting {
  return {
    about: t("The model to run on: a short name, or a model's full id."),
    values: { inherit: t("The model of the conversation that calls it."), ...plain("sonnet", "opus", "haiku") },
  };
}

function effort(): Setting {
  return { about: t("How hard the model thinks."), values: plain("low", "medium", "high", "xhigh", "max") };
}

export function hooks(): Setting {
  return { about: t("Commands to run at set moments while it is active, such as before a tool is used.") };
}

export function subagentSettings(): Settings {
  return {
    name: { about: t("The name that steps delegate to. It is required, and the file's own name plays no part.") },
    description: { about: t("When to delegate to this agent. It is required: the calling model decides by it.") },
    tools: { about: t("The only tools that it may use. Without this key it has them all."), names: "claude-tool" },
    disallowedTools: { about: t("Tools that it may not use."), names: "claude-tool" },
    model: model(),
    effort: effort(),
    skills: { about: t("Skills whose whole text it is given at the start."), names: "claude-part" },
    permissionMode: {
      about: t("What happens when a tool needs permission."),
      values: {
        default: t("The person is asked."),
        acceptEdits: t("Edits to files are allowed without asking."),
        auto: t("A model decides in the person's place."),
        dontAsk: t("What is not allowed beforehand is refused."),
        bypassPermissions: t("Everything is allowed without asking."),
        plan: t("It explores and plans, and changes nothing."),
      },
    },
    maxTurns: { about: t("The most turns that it may take.") },
    memory: {
      about: t("Where it keeps notes from one conversation to the next."),
      values: {
        user: t("In the home folder, for all projects."),
        project: t("In the project, to be shared."),
        local: t("In the project, for this person alone."),
      },
    },
    isolation: { about: t("Has it work apart from the project's own files."), values: plain("worktree", "remote") },
    background: flag(t("Whether it works while the conversation goes on.")),
    mcpServers: { about: t("MCP servers that it may use, by name or with their settings.") },
    hooks: hooks(),
    color: {
      about: t("The colour that marks it in the conversation."),
      values: plain("red", "blue", "green", "yellow", "purple", "orange", "pink", "cyan"),
    },
    initialPrompt: { about: t("The first message, when it leads a session of its own.") },
    omitClaudeMd: flag(t("Whether it starts without the instructions of `CLAUDE.md`.")),
    "allowed-tools": unwanted(t("A subagent ignores this key and keeps every tool. Write `tools`.")),
    handoffs: unwanted(t("Claude Code ignores this key. Only VS Code's agents have handoffs.")),
  };
}

export function commandSettings(): Settings {
  return {
    description: { about: t("What it does and when to use it. The model chooses by this text.") },
    "argument-hint": argumentHint(),
    "allowed-tools": {
      about: t("Tools that it may use without asking. It does not take the others away."),
      names: "claude-tool",
    },
    "disallowed-tools": { about: t("Tools that it may not use."), names: "claude-tool" },
    arguments: { about: t("Names for the arguments, in order. `$name` in the text is replaced with each.") },
    when_to_use: { about: t("More on when to use it. With `description`, it is cut at 1,536 characters.") },
    "disable-model-invocation": flag(t("With `true`, only a person can start it.")),
    "user-invocable": flag(t("With `false`, it is hidden from the person, and only a model can start it.")),
    model: model(),
    effort: effort(),
    context: {
      about: t("Where it runs."),
      values: { fork: t("In a subagent, which does not see the conversation.") },
    },
    agent: { about: t("The subagent that runs it, with `context: fork`."), names: "claude-part" },
    background: flag(t("Whether it works while the conversation goes on.")),
    hooks: hooks(),
    shell: { about: t("The shell for the commands that its text runs."), values: plain("bash", "powershell") },
    name: unwanted(t("A command ignores this key. It goes by its file's name.")),
    tools: unwanted(t("Claude Code ignores this key here. Write `allowed-tools` or `disallowed-tools`.")),
  };
}

export function skillSettings(): Settings {
  const { name: _, ...shared } = commandSettings();
  return {
    name: { about: t("The name of its folder: up to 64 lower-case letters, digits and hyphens.") },
    ...shared,
    paths: { about: t("Globs. The model takes up the skill only for files that match.") },
    license: { about: t("Its licence, by name or by file.") },
    compatibility: { about: t("What it needs, such as a program or the network.") },
    metadata: { about: t("Any further keys, for other programs to read.") },
  };
}
