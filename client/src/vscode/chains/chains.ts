import * as vscode from "vscode";
import type { RunState } from "../../engine/index.ts";
import { LANGUAGE } from "../language/selector.ts";
import { POLL_MS } from "../runs/store.ts";
import { throttled } from "../throttle.ts";
import { OpenChain, type Services } from "./open-chain.ts";

const REPLAN_MS = 150;

/** The role files that are open, kept in step with their text and their runs. */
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
      if (editor?.document.languageId === LANGUAGE) this.select(editor.document);
    };
    const replan = throttled(REPLAN_MS, () => {
      for (const chain of this.#edited) if (chain.document) chain.replan().catch(chain.report);
      this.#edited.clear();
    });
    // Another process tells this one nothing of its progress, nor that it was killed.
    const polling = setInterval(() => {
      for (const chain of this.all)
        if (services.store.isAtWorkElsewhere(chain.run)) chain.reloadRuns().catch(chain.report);
    }, POLL_MS);
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      vscode.window.onDidChangeActiveTextEditor(follow),
      vscode.workspace.onDidOpenTextDocument(() => follow(vscode.window.activeTextEditor)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.#close(uri)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const chain = this.of(document.uri);
        if (!chain || contentChanges.length === 0) return;
        this.#edited.add(chain);
        replan();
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
    let chain = this.of(document.uri);
    if (!chain) {
      chain = new OpenChain(document.uri, this.#services, () => this.#changed.fire());
      this.#chains.set(document.uri.toString(), chain);
      chain.load().catch(chain.report);
    }
    this.current = chain;
    this.#changed.fire();
    return chain;
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #close(uri: vscode.Uri): void {
    const chain = this.of(uri);
    // A run at work stays in the panel, where it can be stopped.
    if (!chain || chain.run?.status === "running") return;
    this.#chains.delete(uri.toString());
    if (this.current === chain) this.current = undefined;
    this.#changed.fire();
  }

  #update(run: RunState): void {
    for (const chain of this.all) {
      if (chain.run?.id === run.id) chain.change({ run });
      const listed = chain.history.find(({ id }) => id === run.id);
      if (chain.planned?.plan.file === run.plan.file && listed?.status !== run.status) {
        chain.reloadHistory().catch(chain.report);
      }
    }
  }
}
