// The side panel. It knows nothing of files, keys or VS Code's API: it draws a state and sends back what the person did.
import "./styles/index.css";
import { config } from "@vscode/l10n";
import { render } from "preact";
import type { PanelState, ToPanel } from "../panel/messages.ts";
import { setLocale } from "../panel/wording.ts";
import { App } from "./app.tsx";
import { askForInputs } from "./chain/inputs-form.tsx";
import { send } from "./host.ts";
import { publishLive } from "./run/live.tsx";

function draw(state: PanelState): void {
  render(<App state={state} />, document.body);
}

window.addEventListener("message", ({ data: message }: MessageEvent<ToPanel>) => {
  if (message.type === "language") config({ contents: message.bundle });
  else if (message.type === "state") draw(message.state);
  else if (message.type === "live") publishLive(message.live);
  else if (message.type === "ask-inputs") askForInputs();
});

setLocale(document.documentElement.lang);
send({ type: "ready" });
