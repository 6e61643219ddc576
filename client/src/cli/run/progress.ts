// A run as it happens, on standard error. A terminal also gets one line that shows the reply as it streams.
import { clearLine, cursorTo } from "node:readline";
import { t } from "@vscode/l10n";
import { printable, styled } from "#host";
import {
  type Adviser,
  findingLines,
  handoffLines,
  type Line,
  type Notice,
  type RunEvent,
  type RunState,
  readableText,
  remarkLines,
  roleFigures,
  toolLine,
} from "#runtime";
import { printNote, write } from "../terminal.ts";

const REDRAW_MS = 80;
/** A log cannot redraw a line, so a silence gets one there after this long, and again each time that it has doubled. */
const LOGGED_SILENCE_S = 5;
const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";

export function progressPrinter(): (event: RunEvent | Notice, run: RunState) => void {
  const requests = new Map<string, RequestPrinter>();
  return (event, run) => {
    if (event.type !== "text" && event.type !== "retry" && event.type !== "silence") {
      if (event.type === "request-sent") requests.delete(event.role);
      return showLines(eventLines(event, run));
    }
    const request = requests.get(event.role) ?? requestPrinter();
    requests.set(event.role, request);
    if (event.type === "text") request.onText(event.delta);
    else if (event.type === "retry") request.onRetry(event);
    else request.onSilence(event);
  };
}

type RequestPrinter = Required<Pick<Adviser, "onText" | "onRetry" | "onSilence">>;

function requestPrinter(): RequestPrinter {
  let streamed = "";
  let drawnAt = 0;
  let announcedAttempt = 0;
  let loggedSeconds = 0;
  return {
    onText(delta) {
      streamed += delta;
      loggedSeconds = 0;
      if (!isLive || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      showLive(readableText(streamed));
    },
    onRetry({ attempt, attempts, seconds, problem }) {
      const countdown = t("Attempt {0} of {1} in {2} s.", attempt, attempts, seconds);
      streamed = "";
      if (announcedAttempt !== attempt) {
        // The message's last sentence is advice, which is left out while the run retries by itself.
        const cause = problem.message.replace(/\. [^.]+\.$/, ".");
        showLines([[styled("yellow", `  ${cause}`), isLive ? "" : ` ${countdown}`]]);
      }
      announcedAttempt = attempt;
      showLive(countdown);
    },
    onSilence({ seconds, limit }) {
      const wait = t("Waiting for the service: {0} s of {1}.", seconds, limit);
      showLive(wait);
      if (isLive || seconds < Math.max(Math.min(LOGGED_SILENCE_S, limit / 2), loggedSeconds * 2)) return;
      loggedSeconds = seconds;
      showLines([[styled("dim", `  ${wait}`)]]);
    },
  };
}

/** For requests outside a run, whose replies are not shown. */
export function waitPrinter(): Omit<Adviser, "provider" | "signal"> {
  let request = requestPrinter();
  const told = new Set<string>();
  return {
    onRetry: (countdown) => request.onRetry(countdown),
    onSilence: (silence) => request.onSilence(silence),
    onText() {
      request = requestPrinter();
      clearWait();
    },
    onAdapt({ message }) {
      if (!told.has(message)) showLines([[styled("yellow", message)]]);
      told.add(message);
    },
  };
}

export function clearWait(): void {
  showLive("");
}

function showLines(lines: Line[]): void {
  showLive("");
  for (const line of lines) printNote(...line);
}

function showLive(text: string): void {
  if (!isLive) return;
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 0);
  // Half the width, as a character may take two columns and the line must not wrap.
  const width = Math.floor((process.stderr.columns || 80) / 2);
  const characters = [...printable(text.slice(-width * 4).replace(/\s+/g, " "))];
  write(process.stderr, [styled("dim", characters.slice(-width).join(""))]);
}

function eventLines(event: RunEvent, run: RunState): Line[] {
  const aside = (text: string): Line[] => [[styled("dim", `  ${text}`)]];
  switch (event.type) {
    case "run-started":
      return [[t("Run {0}", event.id)]];
    case "request-sent":
      if (event.purpose === "role") return [[styled("cyan", `▸ ${event.role}`)]];
      if (event.purpose === "repair") return aside(t("The handoff was invalid, and is being asked for again."));
      if (event.purpose === "mend") return aside(t("The result has a fault, and goes back to its role."));
      if (event.purpose === "closure") return aside(t("The answer falls short, and is being asked for again."));
      return event.purpose === "verify" ? aside(t("Checking the claims against their sources.")) : [];
    case "request-adapted":
      return [[styled("yellow", `  ${event.adaptation.message}`)]];
    case "tool-finished":
      return [toolLine(event)];
    case "work-returned":
      return [
        [styled("yellow", `↩ ${t('"{0}" sends the work back to "{1}".', event.role, event.to)} `), event.remarks],
      ];
    case "role-finished": {
      const role = run.roles.find(({ name }) => name === event.role);
      if (!role?.handoff) return [];
      const heading = [styled("green", `✓ ${role.name}`), styled("dim", `  ${roleFigures(role)}`)];
      // The last role's result is the answer, which goes to standard output.
      return [
        heading,
        ...(role === run.roles.at(-1) ? [] : handoffLines(role.handoff)),
        ...remarkLines(role),
        ...findingLines(role),
      ];
    }
    default:
      return [];
  }
}
