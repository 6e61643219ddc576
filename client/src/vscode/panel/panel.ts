import { t } from "@vscode/l10n";
import * as vscode from "vscode";
import { readableText } from "#runtime";
import type { ChainState, PanelState, ToExtension, ToPanel } from "../../panel/messages.ts";
import type { Chains } from "../chains/chains.ts";
import type { OpenChain } from "../chains/open-chain.ts";
import { newRunDestination, runDestination } from "../runs/destination.ts";
import type { RunStore } from "../runs/store.ts";
import { traceValue } from "../runs/trace.ts";
import { performOnTable } from "../tables/actions.ts";
import { tableState } from "../tables/state.ts";
import type { Tables } from "../tables/tables.ts";
import { throttled } from "../throttle.ts";
import { perform } from "./dispatch.ts";
import { pageOf } from "./page.ts";

const STATE_MS = 30;
const LIVE_MS = 80;
/** Only the end of a streaming reply is in view, so only that is sent. */
const LIVE_LENGTH = 2000;
const FILES_OFFERED = 30;

/** The extension's side of the panel. It keeps no state of the page's, so the page can be reloaded at any time. */
export class Panel implements vscode.Disposable {
  readonly #dist: vscode.Uri;
  readonly #chains: Chains;
  readonly #store: RunStore;
  readonly #tables: Tables;
  readonly #subscriptions: vscode.Disposable;
  #view?: vscode.WebviewView;
  #isReady = false;
  #isAskingForInputs = false;
  #files: PanelState["files"] = [];

  constructor(context: vscode.ExtensionContext, chains: Chains, store: RunStore, tables: Tables) {
    this.#dist = vscode.Uri.joinPath(context.extensionUri, "dist");
    this.#chains = chains;
    this.#store = store;
    this.#tables = tables;
    const sendState = throttled(STATE_MS, () => this.#sendState());
    const files = vscode.workspace.createFileSystemWatcher("**/*.roles.md", false, true);
    this.#subscriptions = vscode.Disposable.from(
      files,
      files.onDidCreate(() => this.#findFiles()),
      files.onDidDelete(() => this.#findFiles()),
      chains.onDidChange(sendState),
      tables.onDidChange(sendState),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("rolechain") && sendState()),
      vscode.workspace.onDidGrantWorkspaceTrust(sendState),
      store.onDidStream(throttled(LIVE_MS, () => this.#sendLive())),
    );
  }

  get isVisible(): boolean {
    return this.#view?.visible ?? false;
  }

  attach(view: vscode.WebviewView): void {
    this.#view = view;
    this.#isReady = false;
    view.webview.options = { enableScripts: true, localResourceRoots: [this.#dist] };
    view.webview.onDidReceiveMessage((message: ToExtension) => this.#receive(message));
    view.onDidDispose(() => {
      if (this.#view === view) this.#view = undefined;
    });
    view.webview.html = pageOf(view.webview, this.#dist);
    void this.#findFiles();
  }

  async reveal(): Promise<void> {
    await vscode.commands.executeCommand("rolechain.panel.focus");
  }

  askForInputs(): void {
    this.#chains.current?.change({ page: "chain" });
    this.#isAskingForInputs = true;
    this.#sendState();
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #receive(message: ToExtension): unknown {
    if (message.type === "ready") return this.#greet();
    if (message.type === "new-run") return this.askForInputs();
    const { current } = this.#chains;
    if (message.type === "table") return current && performOnTable(this.#tables.of(current), message.action);
    return perform(message, current);
  }

  #greet(): void {
    this.#isReady = true;
    if (vscode.l10n.bundle) this.#post({ type: "language", bundle: vscode.l10n.bundle });
    this.#sendState();
  }

  #post(message: ToPanel): void {
    void this.#view?.webview.postMessage(message);
  }

  #sendState(): void {
    if (!this.#view || !this.#isReady) return;
    const { current } = this.#chains;
    // Until the server's first answer the page stays as it is, and does not flash its welcome.
    if (current && current.plannedVersion === undefined && !current.problem) return;
    const state: PanelState = {
      chain: current && stateOf(current, this.#tables),
      diagram: current?.diagram,
      problem: current?.problem,
      files: this.#files,
      isTrusted: vscode.workspace.isTrusted,
    };
    this.#view.badge = { value: current?.run?.status === "waiting" ? 1 : 0, tooltip: t("Waiting for you") };
    this.#post({ type: "state", state });
    this.#sendLive();
    if (this.#isAskingForInputs) this.#post({ type: "ask-inputs" });
    this.#isAskingForInputs = false;
  }

  #sendLive(): void {
    if (!this.#isReady) return;
    const streams = Object.entries(this.#store.liveOf(this.#chains.current?.run?.id));
    const live = streams.map(([role, { text, ...wait }]) => [
      role,
      { text: readableText(text).slice(-LIVE_LENGTH), ...wait },
    ]);
    this.#post({ type: "live", live: Object.fromEntries(live) });
  }

  async #findFiles(): Promise<void> {
    const found = await vscode.workspace.findFiles("**/*.roles.md", "**/node_modules/**", FILES_OFFERED);
    this.#files = found
      .map((uri) => ({ uri: uri.toString(), label: vscode.workspace.asRelativePath(uri) }))
      .sort((a, b) => a.label.localeCompare(b.label));
    this.#sendState();
  }
}

function stateOf(chain: OpenChain, tables: Tables): ChainState | undefined {
  const { planned, page, inputs, inputsVersion, preview, history, run, original, selected } = chain;
  if (!planned) return undefined;
  const trace = run && selected && traceValue(run, selected);
  return {
    uri: chain.uri.toString(),
    ...planned,
    hasSettings: chain.diagram?.hasSettings ?? true,
    page,
    inputs,
    inputsVersion,
    preview,
    destination: newRunDestination(planned.plan),
    history,
    run,
    isElsewhere: chain.services.store.isAtWorkElsewhere(run),
    runDestination: run && runDestination(chain, run),
    recovery: chain.recovery,
    original,
    trace,
    table: tableState(tables.of(chain)),
  };
}
