import { t } from "@vscode/l10n";
import { mend, plan } from "../compile.ts";
import { addTest } from "../features/add-test.ts";
import { requestedEdit, requestedReplacement } from "../features/requested-edit.ts";
import { projectRoot } from "../host/paths.ts";
import { readTestsAt } from "../host/tests.ts";
import { diagramOf } from "../plan/diagram.ts";
import { whyNotRun } from "../plan/runnable.ts";
import type { Requests } from "../protocol.ts";
import { pathOf } from "./project.ts";
import { editsOrThrow, promptAt, refusal, type Session, spanOf } from "./session.ts";

type Handlers = { [Method in keyof Requests]: (params: Requests[Method]["params"]) => Requests[Method]["result"] };

/** Our additions to LSP. */
export function addRequests(session: Session): void {
  const handlers: Handlers = {
    "rolechain/plan": ({ uri }) => {
      const view = promptAt(session, uri);
      return view && !whyNotRun(view.analysis.reading.chain, "editor")
        ? plan(view.analysis.file, view.surroundings)
        : null;
    },
    "rolechain/diagram": ({ uri }) => {
      const { project } = session;
      const view = promptAt(session, uri);
      const diagram =
        view &&
        diagramOf(view.analysis, {
          surroundingsOf: (path) => project.surroundingsFor(uri, path),
          locate: (span) => project.locate(view, span),
        });
      return diagram ?? null;
    },
    "rolechain/project": ({ path }) => projectRoot(path),
    "rolechain/edit": ({ uri, edit }) => {
      const view = promptAt(session, uri);
      if (!view) throw refusal(t("The prompt is not open. Open it and try again."));
      const result =
        edit.kind === "replace"
          ? requestedReplacement(view.analysis, spanOf(view, edit.range), edit.text)
          : requestedEdit(view.analysis, edit);
      return editsOrThrow(result).map(({ span, text }) => ({ ...session.project.locate(view, span), newText: text }));
    },
    "rolechain/tests": ({ uri }) => readTestsAt(pathOf(uri) ?? uri, session.project.snapshot()) ?? null,
    "rolechain/addTest": ({ uri, text, chain, added }) => {
      const path = pathOf(uri) ?? uri;
      const { neighbours } = session.project.snapshot().surroundingsOf(path);
      const result = addTest({ path, text }, pathOf(chain) ?? chain, added, neighbours);
      if ("refusal" in result) throw refusal(result.refusal);
      return result;
    },
    "rolechain/mend": ({ text }) => mend(text),
  };
  for (const [method, handler] of Object.entries(handlers))
    session.connection.onRequest(method, (params): unknown => handler(params));
}
