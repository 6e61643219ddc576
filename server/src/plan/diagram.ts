// A chain as data that the panel can draw, with the files that it leads to and the joints that are broken.
import { t } from "@vscode/l10n";
import { fileNameOf, folderOf, stemOf } from "../formats/paths.ts";
import type { SourceFile, Span } from "../language/span.ts";
import type { Analysis, Fault } from "../lint/analyse.ts";
import type { Surroundings } from "../lint/surroundings.ts";
import type { Chain, Role } from "../model/chain.ts";
import { receivedBy } from "../model/flow.ts";
import type { Call, Definition, Exit } from "../model/joints.ts";
import type { Named } from "../model/settings.ts";
import type {
  Diagram,
  DiagramActor,
  DiagramExit,
  DiagramFault,
  DiagramLabel,
  DiagramRole,
  EditorLocation,
} from "../protocol.ts";
import {
  analyseJoints,
  brokenJoints,
  callsOf,
  exitsOf,
  isAtCall,
  isAtExit,
  isOnArrow,
  jointsForCaller,
  roleAtFault,
} from "./broken-joints.ts";
import { whyNotRun } from "./runnable.ts";

/** What a drawing needs of the project around its file. */
export interface DiagramHost {
  surroundingsOf(path: string): Surroundings;
  locate(span: Span): EditorLocation;
}

interface Drawing {
  host: DiagramHost;
  places: EditorLocation[];
  /** The index of the role that stands for each file, for the handoffs that lead there. */
  roleOfFile: Map<string, number>;
  /** The agents that handoffs lead to. It grows while they are drawn. */
  reached: Definition[];
  /** The files whose faults are drawn already, since one agent may play several steps. */
  checked: Set<string>;
  size: number;
  isCutShort: boolean;
}

const MOST_ROLES = 200;
const MOST_REACHED = 40;
const LONGEST_LABEL = 200;

/** Undefined for another tool's file that is no chain. */
export function diagramOf(opened: Analysis, host: DiagramHost): Diagram | undefined {
  const analysis = homeOf(opened, host);
  const { chain } = analysis.reading;
  const isChain = chain.roles.length > 1 || chain.roles.some(({ actor, exits }) => actor || exits?.length);
  if (!isChain && !chain.isNative) return undefined;

  const own = chain.roles.slice(0, MOST_ROLES);
  const exits = exitsOf(chain);
  // The handoffs of an agent that has steps are its own, and not those of whoever plays its last step.
  const caller = exits.length > 0 ? chain.caller : undefined;
  const drawing: Drawing = {
    host,
    places: [],
    roleOfFile: new Map([[chain.file, caller ? own.length : 0]]),
    reached: [],
    checked: new Set([chain.file]),
    size: own.length + (caller ? 1 : 0),
    isCutShort: own.length < chain.roles.length,
  };
  const faults = brokenJoints(analysis);
  const placed = faults
    .filter((fault) => !isAtExit(fault, exits))
    .map((fault) => ({ fault, role: roleAtFault(chain, fault) }));
  const faultsOf = (role?: Role): Fault[] => placed.filter((each) => each.role === role).map(({ fault }) => fault);
  const drawExits = (ways: Exit[] = []): DiagramExit[] => ways.map((exit) => drawExit(drawing, exit, faults));
  const stages = stagesOf(own);
  const roles = own.map((role, index): DiagramRole => {
    const loopsTo = own.indexOf(loopOf(chain, role) as Role);
    return {
      name: { text: role.name.text, place: placeOf(drawing, role.header) },
      step: role.step,
      stage: stages[index],
      actors: actorsOf(drawing, chain, role),
      ...resultOf(drawing, analysis.file, role),
      receives: receivesOf(chain, role, own.slice(0, stages.indexOf(stages[index] as number))),
      loopsTo: loopsTo < 0 ? undefined : loopsTo,
      exits: caller ? [] : drawExits(role.exits),
      faults: stepFaults(drawing, role, faultsOf(role)),
    };
  });
  if (caller)
    roles.push({ name: labelOf(drawing, caller.name), actors: [], passes: [], exits: drawExits(exits), faults: [] });
  for (const agent of drawing.reached) roles.push(drawReached(drawing, agent));
  return {
    name: chain.settings.name ?? nameOfFile(chain.file),
    file: chain.file,
    whyNotRun: whyNotRun(chain, "editor"),
    hasSettings: chain.isNative,
    inputs: chain.inputs.map(({ name }) => labelOf(drawing, name)),
    roles,
    faults: faultsOf(undefined).map((fault) => drawFault(drawing, fault)),
    isCutShort: drawing.isCutShort,
    places: drawing.places,
  };
}

/** The roles of a crew stand in its file of tasks, whichever of its files is open. */
function homeOf(opened: Analysis, host: DiagramHost): Analysis {
  const path = opened.reading.chain.file;
  if (path === opened.file.path) return opened;
  const surroundings = host.surroundingsOf(path);
  const home = surroundings.neighbours.read(path);
  return home ? analyseJoints(home, surroundings) : opened;
}

/** Every skill's file has the same name, so its folder names it. */
function nameOfFile(path: string): string {
  return fileNameOf(path) === "SKILL.md" ? fileNameOf(folderOf(path)) : stemOf(path);
}

function stagesOf(roles: Role[]): number[] {
  let stage = 0;
  return roles.map(({ isParallel }, index) => (isParallel || index === 0 ? stage : ++stage));
}

function loopOf({ references }: Chain, role: Role): Role | undefined {
  if (role.loopsTo || !role.settings?.returnsTo) return role.loopsTo;
  const target = references.find(({ setting, from }) => setting === "returns_to" && from === role)?.target;
  return target?.kind === "role" ? target.role : undefined;
}

/** `earlier` holds the roles of the stages before this role's own. */
function receivesOf(chain: Chain, role: Role, earlier: Role[]): DiagramRole["receives"] {
  const indexesOf = (roles: Role[]): number[] => earlier.flatMap((each, index) => (roles.includes(each) ? index : []));
  const { sources } = role;
  if (sources) {
    if (earlier.every((each) => sources.includes(each))) return undefined;
    return { names: sources.map(({ name }) => name.text), roles: indexesOf(sources) };
  }
  if (!role.settings?.receives) return undefined;
  const { inputs, roles } = receivedBy(chain, role);
  const isAll =
    inputs.length >= chain.inputs.length && roles.length >= earlier.length && roles.every(({ fields }) => !fields);
  if (isAll) return undefined;
  const parts = [...inputs, ...roles.flatMap((source): { name: Named }[] => source.fields ?? [source.role])];
  return { names: parts.map(({ name }) => name.text), roles: indexesOf(roles.map((source) => source.role)) };
}

function actorsOf(drawing: Drawing, { personas, isNative }: Chain, role: Role): DiagramActor[] {
  if (role.actor)
    return callsOf(role).flatMap(({ definition }) => (definition ? definedActor(drawing, definition) : []));
  const persona = isNative ? undefined : personas.find(({ roles }) => roles.includes(role));
  return persona && persona.name.text !== role.name.text ? [{ source: labelOf(drawing, persona.name) }] : [];
}

function definedActor(drawing: Drawing, definition: Definition): DiagramActor {
  const { path } = definition.file;
  const { description, tools } = definition.details();
  const text = definition.kind === "skill" ? `${fileNameOf(folderOf(path))}/${fileNameOf(path)}` : fileNameOf(path);
  return {
    source: { text, place: placeOf(drawing, definition.name.span) },
    description: description && shortened(description),
    tools,
  };
}

/** What the step asks for comes before what the agent's own file promises. */
function resultOf(drawing: Drawing, file: SourceFile, role: Role): Pick<DiagramRole, "passes" | "result"> {
  const { handoff, expected, actor, header } = role;
  const fields = handoff?.fields ?? [];
  if (fields.length > 0) return { passes: fields.map(({ name }) => labelOf(drawing, name)) };
  const definition = actor?.definition;
  const promised = definition?.details().result;
  if (promised?.parts.length)
    return { passes: promised.parts.map((text) => labelOf(drawing, { text, span: promised.span })) };
  const quoted = (source: SourceFile | undefined, span: Span | undefined): Named | undefined =>
    span && span.file === source?.path && span !== header
      ? { text: source.text.slice(span.start, span.end).replace(/^[\s#>*-]+|\*\*|`+/gm, ""), span }
      : undefined;
  const said = expected ?? quoted(file, handoff?.span) ?? quoted(definition?.file, promised?.span);
  return { passes: [], result: said?.text.trim() ? labelOf(drawing, said) : undefined };
}

/** `reported` holds the faults that the chain's own file has at this step. Those of its agents' files follow them. */
function stepFaults(drawing: Drawing, role: Role, reported: Fault[]): DiagramFault[] {
  // A step that asks for a result itself does not depend on its agent's file to name one.
  const isResultCovered = role.handoff !== undefined || reported.some(isOnArrow);
  const ofAgents = callsOf(role).flatMap((call) =>
    call.definition ? agentFaults(drawing, call.definition) : undefinedCall(drawing, call, reported),
  );
  return [
    ...reported.map((fault) => drawFault(drawing, fault)),
    ...ofAgents.filter(({ rule }) => !isResultCovered || rule !== "missing-handoff"),
  ];
}

function agentFaults(drawing: Drawing, { file }: Definition): DiagramFault[] {
  if (drawing.checked.has(file.path)) return [];
  drawing.checked.add(file.path);
  return jointsForCaller(analyseJoints(file, drawing.host.surroundingsOf(file.path))).map((fault) => {
    const drawn = drawFault(drawing, fault);
    const { range } = drawing.places[drawn.place] as EditorLocation;
    return { ...drawn, elsewhere: `${fileNameOf(file.path)}:${range.start.line + 1}` };
  });
}

/** No rule reports a name that the host may have by itself, but the drawing has nothing to show behind it. */
function undefinedCall(drawing: Drawing, call: Call, reported: Fault[]): DiagramFault[] {
  const rule = `unknown-${call.kind}`;
  if (call.definition || reported.some((fault) => fault.rule === rule || isAtCall(fault, call))) return [];
  const message = t(
    'No file of this project defines "{0}". It may be built in, or installed elsewhere.',
    call.name.text,
  );
  return [{ rule, severity: "info", message, place: placeOf(drawing, call.name.span), isOnArrow: false }];
}

function drawExit(drawing: Drawing, { label, prompt, call }: Exit, faults: Fault[]): DiagramExit {
  const own = faults.filter((fault) => isAtCall(fault, call));
  return {
    label: labelOf(drawing, { text: label || call.name.text, span: call.name.span }),
    prompt: shortened(prompt),
    agent: call.name.text,
    to: call.definition && reach(drawing, call.definition),
    faults: [...own.map((fault) => drawFault(drawing, fault)), ...undefinedCall(drawing, call, own)],
  };
}

/** Each file is drawn once, so a cycle of handoffs comes back to a role that is already there. */
function reach(drawing: Drawing, agent: Definition): number | undefined {
  const known = drawing.roleOfFile.get(agent.file.path);
  if (known !== undefined) return known;
  if (drawing.reached.length >= MOST_REACHED) {
    drawing.isCutShort = true;
    return undefined;
  }
  drawing.reached.push(agent);
  drawing.roleOfFile.set(agent.file.path, drawing.size);
  return drawing.size++;
}

/** An agent that a handoff leads to is one role here, whatever steps it has inside. */
function drawReached(drawing: Drawing, agent: Definition): DiagramRole {
  const analysis = analyseJoints(agent.file, drawing.host.surroundingsOf(agent.file.path));
  const exits = exitsOf(analysis.reading.chain);
  const faults = brokenJoints(analysis);
  return {
    name: labelOf(drawing, agent.name),
    actors: [definedActor(drawing, agent)],
    passes: [],
    exits: exits.map((exit) => drawExit(drawing, exit, faults)),
    faults: faults.filter((fault) => !isAtExit(fault, exits)).map((fault) => drawFault(drawing, fault)),
  };
}

function drawFault(drawing: Drawing, fault: Fault): DiagramFault {
  const { rule, severity, report } = fault;
  return { rule, severity, message: report.message, place: placeOf(drawing, report.span), isOnArrow: isOnArrow(fault) };
}

function labelOf(drawing: Drawing, { text, span }: Named): DiagramLabel {
  return { text: shortened(text), place: placeOf(drawing, span) };
}

function placeOf({ places, host }: Drawing, span: Span): number {
  return places.push(host.locate(span)) - 1;
}

function shortened(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > LONGEST_LABEL ? `${line.slice(0, LONGEST_LABEL).replace(/ \S*$/, "")}…` : line;
}
