import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import type { Span } from "../../planner/tree/node.ts";
import { suggest } from "./completion.ts";
import type { QueryEditorProps } from "./QueryEditor.tsx";
import { tokenize } from "./tokens.ts";

/** Only this much of a text is coloured, so that pasting megabytes does not freeze typing. */
const LONGEST_COLOURED = 100_000;

export interface Editor {
  /** Brings the editor in line with the latest props. */
  refresh(): void;
  destroy(): void;
}

/** A mark that follows its text through edits until it is set again. */
function spanMark(className: string) {
  const set = StateEffect.define<Span | undefined>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { effects, changes, newDoc }) {
      const effect = effects.find((candidate) => candidate.is(set));
      if (!effect) return marks.map(changes);
      const span: Span | undefined = effect.value;
      if (!span || newDoc.length === 0) return Decoration.none;
      const start = Math.min(span.start, newDoc.length - 1);
      const end = Math.max(start + 1, Math.min(span.end, newDoc.length));
      return Decoration.set(Decoration.mark({ class: className }).range(start, end));
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { set, field };
}

const errorMark = spanMark("pl-error-mark");
const sourceMark = spanMark("pl-source-mark");

/** The one edit that turns a text into another, so that the cursor stays where it was. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  let from = 0;
  while (from < old.length && old[from] === next[from]) from++;
  let tail = 0;
  while (tail < Math.min(old.length, next.length) - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

export function createEditor(parent: HTMLElement, props: () => QueryEditorProps, cursor: number | undefined): Editor {
  const { value, language, label } = props();
  let shown: Partial<QueryEditorProps> = { value };

  async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
    const vocabulary = await props().vocabulary?.();
    if (!vocabulary) return null;
    const { typed, options } = suggest(state.doc.toString(), pos, language, vocabulary);
    const invited = explicit || typed > 0 || state.sliceDoc(pos - 1, pos) === ".";
    return invited ? { from: pos - typed, options, validFor: /^\w+$/ } : null;
  }

  const view: EditorView = new EditorView({
    parent,
    doc: value,
    extensions: [
      history(),
      // Tab takes a suggestion. Enter does so only once one is chosen, so that it never spoils a finished line.
      autocompletion({ override: [complete], icons: false, selectOnOpen: false, interactionDelay: 0 }),
      keymap.of([{ key: "Tab", run: acceptFirst }, ...defaultKeymap, ...historyKeymap]),
      errorMark.field,
      sourceMark.field,
      EditorState.languageData.of(() => [
        { commentTokens: { line: { sql: "--", python: "#", scala: "//" }[language] } },
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.decorations.compute(["doc"], ({ doc }) =>
        Decoration.set(
          tokenize(doc.sliceString(0, LONGEST_COLOURED), language).map(({ kind, start, end }) =>
            Decoration.mark({ class: `pl-token-${kind}` }).range(start, end),
          ),
        ),
      ),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || state.doc.toString() === shown.value) return;
        shown = { ...shown, value: state.doc.toString() };
        props().onChange(state.doc.toString());
      }),
      EditorView.domEventHandlers({
        mousemove: ({ clientX: x, clientY: y }) => props().onPoint?.(view.posAtCoords({ x, y }) ?? undefined),
        mouseleave: () => props().onPoint?.(undefined),
      }),
    ],
  });

  function refresh(): void {
    const [old, next] = [shown, props()];
    shown = next;
    const text = view.state.toText(next.value).toString();
    const effects = [
      ...(next.error === old.error ? [] : [errorMark.set.of(next.error)]),
      ...(next.highlight === old.highlight ? [] : [sourceMark.set.of(next.highlight)]),
    ];
    if (next.value !== old.value) view.dispatch({ changes: difference(view.state.doc.toString(), text), effects });
    else if (effects.length > 0) view.dispatch({ effects });
  }

  refresh();
  if (cursor !== undefined) {
    view.dispatch({ selection: { anchor: Math.min(cursor, view.state.doc.length) } });
    view.focus();
  }
  return { refresh, destroy: () => view.destroy() };
}

function acceptFirst(view: EditorView): boolean {
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}
