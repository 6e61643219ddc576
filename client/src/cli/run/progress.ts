// A run as it happens, on standard error. A terminal also gets one line that shows the reply as it streams.
import { clearLine, cursorTo } from "node:readline";
import { t } from "@vscode/l10n";
import { printable, styled } from "#host";
import {
  findingLines,
  handoffLines,
  type Line,
  type Notice,
  type RunEvent,
  type RunState,
  readableText,
  roleFigures,
  toolLine,
} from "#runtime";
import { printNote, write } from "../terminal.ts";

const REDRAW_MS = 80;
/** A log cannot redraw a line, so it gets one this often. */
const LOGGED_SILENCE_S = 10;
const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";

export function progressPrinter(): (event: RunEvent | Notice, run: RunState) => void {
  const streams = new Map<string, string>();
  const announced = new Map<string, number>();
  let drawnAt = 0;

  const onNotice = (notice: Notice): void => {
    if (notice.type === "text") {
      const text = (streams.get(notice.role) ?? "") + notice.delta;
      streams.set(notice.role, text);
      if (!isLive || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      showLive(readableText(text));
      return;
    }
    if (notice.type === "silence") {
      const wait = t("The service has sent nothing for {0} s. Waiting up to {1} s.", notice.seconds, notice.limit);
      if (isLive) showLive(wait);
      else if (notice.seconds % LOGGED_SILENCE_S === 0) showLines([[styled("dim", `  ${notice.role}: ${wait}`)]]);
      return;
    }
    const countdown = t("Attempt {0} of {1} in {2} s.", notice.attempt, notice.attempts, notice.seconds);
    streams.delete(notice.role);
    if (announced.get(notice.role) !== notice.attempt) {
      // The message's last sentence is advice, which is left out while the run retries by itself.
      const cause = notice.problem.message.replace(/\. [^.]+\.$/, ".");
      showLines([[styled("yellow", `  ${cause}`), isLive ? "" : ` ${countdown}`]]);
    }
    announced.set(notice.role, notice.attempt);
    showLive(countdown);
  };

  return (event, run) => {
    if (event.type === "text" || event.type === "retry" || event.type === "silence") return onNotice(event);
    if (event.type === "request-sent") {
      streams.delete(event.role);
      announced.delete(event.role);
    }
    showLines(eventLines(event, run));
  };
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
      return [heading, ...(role === run.roles.at(-1) ? [] : handoffLines(role.handoff)), ...findingLines(role)];
    }
    default:
      return [];
  }
}
