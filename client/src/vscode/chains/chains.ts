import * as vscode from "vscode";
import type { RunState } from "#runtime";
import { LANGUAGE } from "../language/selector.ts";
import { POLL_MS } from "../runs/store.ts";
import { throttled } from "../throttle.ts";
import { OpenChain, type Services } from "./open-chain.ts";

const REPLAN_MS = 150;
/** Another tool's chain is drawn from many files, and the findings of the next keystroke should not wait for that. */
const REDRAW_MS = 500;

/** The chains that are open, kept in step with their text and their runs. */
export class Chains implements vscode.Disposable {
  /** The one that the panel shows. It stays while the person looks at another kind of file, say to select an input. */
  current?: OpenChain;
  readonly #chains = new Map<string, OpenChain>();
  readonly #edited = new Set<OpenChain>();
  readonly #changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.#changed.event;
  readonly #services: Services;
  readonly #subscriptions: vscode.Disposable;

  constructor(services: Services) {
    this.#services = services;
    const follow = (editor: vscode.TextEditor | undefined): void => {
      if (editor) this.#follow(editor.document);
    };
    const catchUp = (): void => {
      for (const chain of this.#edited) if (chain.document) chain.replan().catch(chain.report);
      this.#edited.clear();
    };
    const [replan, redraw] = [throttled(REPLAN_MS, catchUp), throttled(REDRAW_MS, catchUp)];
    const markEdited = (chain: OpenChain | undefined): void => {
      if (!chain) return;
      this.#edited.add(chain);
      if (chain.planned) replan();
      else redraw();
    };
    // Another process tells this one nothing of its progress, nor that it was killed.
    const polling = setInterval(() => {
      for (const chain of this.all)
        if (services.store.isAtWorkElsewhere(chain.run)) chain.reloadRuns().catch(chain.report);
    }, POLL_MS);
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (document === vscode.window.activeTextEditor?.document) this.#follow(document);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.#close(uri)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) markEdited(this.of(document.uri));
      }),
      services.server.onDidCheck((uri) => {
        const chain = this.of(uri);
        const editor = vscode.window.visibleTextEditors.find(({ document }) => `${document.uri}` === `${uri}`);
        if (chain) markEdited(chain);
        else if (editor) this.#discover(editor.document);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("rolechain")) for (const chain of this.all) void chain.estimate();
      }),
      services.store.onDidUpdate((run) => this.#update(run)),
      services.store.onDidChangeFiles(() => {
        for (const chain of this.all) chain.reloadRuns().catch(chain.report);
      }),
      { dispose: () => clearInterval(polling) },
    );
    follow(vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0]);
    for (const { document } of vscode.window.visibleTextEditors) this.#discover(document);
  }

  get all(): OpenChain[] {
    return [...this.#chains.values()];
  }

  of(uri: vscode.Uri): OpenChain | undefined {
    return this.#chains.get(uri.toString());
  }

  /** Makes this document's chain the current one, if it may have one. */
  select(document: vscode.TextDocument): OpenChain | undefined {
    if (!this.#services.server.covers(document)) return undefined;
    const chain = this.#open(document);
    chain.visited = undefined;
    this.current = chain;
    this.#changed.fire();
    return chain;
  }

  /** A role file is a chain even while it is empty. Of any other file, only the server can tell. */
  async isChain(document: vscode.TextDocument): Promise<boolean> {
    const { server } = this.#services;
    if (!server.covers(document)) return false;
    if (document.languageId === LANGUAGE) return true;
    return (await server.request("rolechain/diagram", { uri: document.uri.toString() })) !== null;
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #open({ uri }: vscode.TextDocument): OpenChain {
    let chain = this.of(uri);
    if (!chain) {
      chain = new OpenChain(uri, this.#services, () => this.#changed.fire());
      this.#chains.set(uri.toString(), chain);
      chain.load().catch(chain.report);
    }
    return chain;
  }

  #follow(document: vscode.TextDocument): void {
    if (document.languageId !== LANGUAGE && !this.of(document.uri)?.diagram) this.#discover(document);
    else if (!this.#isVisited(document)) this.select(document);
  }

  #isVisited({ uri }: vscode.TextDocument): boolean {
    return this.current?.visited === uri.toString();
  }

  /** Takes up another tool's file if it turns out to be a chain. */
  #discover(document: vscode.TextDocument): void {
    if (this.of(document.uri)) return;
    const takeUp = (isChain: boolean): void => {
      if (!isChain || document.isClosed) return;
      this.#open(document);
      const isInView = !this.current || vscode.window.activeTextEditor?.document === document;
      if (isInView && !this.#isVisited(document)) this.select(document);
    };
    // The person asked for nothing, and the language client reports a server that is down.
    this.isChain(document).then(takeUp, () => undefined);
  }

  #close(uri: vscode.Uri): void {
    const chain = this.of(uri);
    // A run at work stays in the panel, where it can be stopped.
    if (!chain || chain.run?.status === "running" || chain.table?.isAtWork) return;
    this.#chains.delete(uri.toString());
    if (this.current === chain) this.current = undefined;
    this.#changed.fire();
  }

  #update(run: RunState): void {
    for (const chain of this.all) {
      if (chain.run?.id === run.id) chain.change({ run });
      // A table changes hundreds of runs a second, and History then follows the folder instead.
      if (chain.table?.isAtWork) continue;
      const listed = chain.history.find(({ id }) => id === run.id);
      if (chain.planned?.plan.file === run.plan.file && listed?.status !== run.status) {
        chain.reloadHistory().catch(chain.report);
      }
    }
  }
}
