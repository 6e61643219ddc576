// The commands with which a person takes a stopped run further.
import { decisionsFor, type Gate } from "../engine/gates.ts";
import { openGates, type RunState } from "../engine/state.ts";
import { rootOfRun } from "../journal/locate.ts";
import type { ServiceOptions } from "./options.ts";
import { quoted } from "./shell.ts";

/** With `dir`, the commands name the project whatever the working folder is. */
type CarriedFlags = ServiceOptions & { dir?: string; temporal?: string | true; taskQueue?: string };

const DECISION_FLAGS = {
  approve: "--approve",
  reject: "--reject",
  end: "--end",
  edit: "--edit FILE",
  answer: "--answer TEXT",
  restore: "--restore",
  retry: "--retry",
};

export function resumeCommands(run: RunState, root: string, flags: CarriedFlags = {}): string[] {
  const base = ["rolechain resume", run.id, ...carriedFlags(run, root, flags)].join(" ");
  const from = (role: string): string => `${base} --from ${quoted(role)}`;
  const rejected = run.roles.find(({ status }) => status === "rejected");
  if (rejected) return [`${from(rejected.name)} --note TEXT`];

  const failed = run.roles.find(({ problem }) => problem);
  // A resume keeps the prompt as it was, so it cannot see a raised budget or a corrected name.
  if (failed)
    return failed.problem?.code === "budget" || failed.problem?.needsRerun
      ? [from(failed.name)]
      : [base, from(failed.name)];
  const gates = openGates(run);
  if (gates.length === 0) return run.status === "completed" || run.status === "running" ? [] : [base];
  // The gate is always named, so that a command that is run twice cannot approve the next gate unseen.
  return gates.flatMap((gate) => gateFlags(gate).map((flag) => `${base} --gate ${quoted(gate.id)} ${flag}`));
}

function gateFlags(gate: Gate): string[] {
  const flags = decisionsFor(gate).map((kind) =>
    kind === "answer" && gate.kind === "paste" ? `--answer ${quoted("@FILE")}` : DECISION_FLAGS[kind],
  );
  return gate.kind === "tool" && gate.consent ? flags.toSpliced(1, 0, "--approve --always") : flags;
}

/** The run file holds no address and no consent, so they have to be given again. */
function carriedFlags({ id, service }: RunState, root: string, flags: CarriedFlags): string[] {
  const { temporal = service.provider === "temporal" && "ADDRESS" } = flags;
  const values = {
    "--dir": flags.dir === undefined && rootOfRun(id) === root ? [] : [root],
    "--temporal": typeof temporal === "string" ? [temporal] : [],
    "--task-queue": flags.taskQueue ? [flags.taskQueue] : [],
    "--base-url": flags.baseUrl ? [flags.baseUrl] : [],
    "--keys-file": flags.keysFile ? [flags.keysFile] : [],
    "--timeout": flags.timeout ? [String(flags.timeout)] : [],
    "--allow-server": flags.allowServer,
    "--allow-agent": flags.allowAgent,
    "--allow-tool": flags.allowTool,
    "--waive-untrusted": flags.waiveUntrusted,
  };
  const named = Object.entries(values).flatMap(([flag, given = []]) =>
    given.map((value) => `${flag} ${quoted(value)}`),
  );
  return temporal === true ? ["--temporal", ...named] : named;
}
