import { autocompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, StateEffect, StateField, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import { findChange } from '../../../src/client/drafts.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';

// The site's own tokens, so that the editor follows light and dark.
const LOOK = [
  EditorView.theme({
    '&': { height: '100%', color: 'var(--ink)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)' },
    '.cm-gutters, .cm-panels, .cm-tooltip': {
      background: 'var(--well)',
      color: 'var(--soft-ink)',
      border: 'none',
    },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
    '.cm-line.fault': {
      background: 'var(--blocked-wash)',
      boxShadow: 'inset 3px 0 var(--blocked)',
    },
    '.cm-line.step, .cm-line.mention': {
      background: 'var(--glow)',
      boxShadow: 'inset 3px 0 var(--fish-edge)',
    },
    '.cm-cursor': { borderColor: 'var(--ink)' },
    '.cm-placeholder': { color: 'var(--soft-ink)' },
    '.cm-selectionBackground': { background: 'var(--visited) !important' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.processingInstruction], color: 'var(--route)' },
      { tag: [tags.number, tags.bool, tags.typeName], color: 'var(--frontier)' },
      { tag: tags.string, color: 'var(--smell)' },
      { tag: tags.comment, color: 'var(--soft-ink)' },
    ]),
  ),
];

/** A line that we are talking about. */
export interface Mark {
  line: number;
  kind: 'fault' | 'mention' | 'step';
}

const setMark = StateEffect.define<Mark | undefined>();
const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes, newDoc }) {
    const effect = effects.find((one) => one.is(setMark));
    if (!effect) return old.map(changes);
    if (!effect.value) return Decoration.none;
    const { line, kind } = effect.value;
    const attributes = { class: kind, 'aria-current': kind === 'step' ? 'step' : 'true' };
    return Decoration.set(Decoration.line({ attributes }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const UNTIL_NEXT_KEY = 86_400_000;

/** Tab indents, but goes on through for a reader who has only tabbed in, or who pressed Escape. */
const TABBING = [
  keymap.of([indentWithTab]),
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(UNTIL_NEXT_KEY),
    pointerup: (_, view) => view.setTabFocusMode(false),
  }),
];

interface Settings {
  label: string;
  hint: string;
  /** Says how to leave by keyboard. */
  keys: string;
  text: string;
  onChange(text: string, removed: string): void;
}

export interface CodeEditor {
  setLanguage(language: CodeLanguage): Promise<void>;
  setText(text: string): void;
  showMark(mark?: Mark): void;
}

export function mountEditor(
  host: HTMLElement,
  { label, hint, keys, text, onChange }: Settings,
): CodeEditor {
  const hadFocus = host.contains(document.activeElement);
  const syntax = new Compartment();
  const view = new EditorView({
    // In a shadow root CodeMirror needs no inline style sheet, which our CSP would refuse.
    parent: host.attachShadow({ mode: 'open' }),
    doc: text,
    extensions: [
      // Or Enter would finish a name instead of the line.
      autocompletion({ activateOnTyping: false }),
      basicSetup,
      syntax.of([]),
      LOOK,
      marks,
      TABBING,
      indentUnit.of('    '),
      placeholder(hint),
      EditorView.contentAttributes.of({
        'aria-label': label,
        'aria-description': keys,
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, changes, startState, state, transactions }) => {
        if (!docChanged || transactions.some((one) => one.annotation(Transaction.remote))) return;
        let removed = '';
        changes.iterChangedRanges((from, to) => (removed += startState.sliceDoc(from, to)));
        onChange(state.doc.toString(), removed);
      }),
    ],
  });
  if (hadFocus) view.focus();

  let wanted: CodeLanguage | undefined;
  return {
    async setLanguage(language) {
      wanted = language;
      // Without its colours the editor still works.
      const extension = await language.loadSyntax().catch(() => undefined);
      if (wanted === language) view.dispatch({ effects: syntax.reconfigure(extension ?? []) });
    },
    showMark(mark) {
      const { doc } = view.state;
      const shown = mark && mark.line <= doc.lines ? mark : undefined;
      view.dispatch({ effects: setMark.of(shown) });
      if (!shown) return;
      // CodeMirror's own scrolling would move the page too.
      const { top } = view.lineBlockAt(doc.line(shown.line).from);
      const { scrollTop, clientHeight, clientWidth } = view.scrollDOM;
      // On a phone a deep line would begin out of sight.
      const indent = doc.line(shown.line).text.search(/\S/) * view.defaultCharacterWidth;
      view.scrollDOM.scrollTo({ left: Math.max(indent - clientWidth / 8, 0) });
      if (top < scrollTop + clientHeight / 6 || top > scrollTop + (clientHeight * 2) / 3)
        view.scrollDOM.scrollTo({ top: top - clientHeight / 2.5 });
    },
    setText(text) {
      const old = view.state.doc.toString();
      const changes = findChange(old, text.replace(/\r\n?/g, '\n'));
      if (changes.from === changes.to && !changes.insert) return;
      const anchor = changes.from + changes.insert.length;
      view.dispatch({
        changes,
        annotations: Transaction.remote.of(true),
        // After Undo, the caret goes to what changed.
        ...(view.hasFocus && { selection: { anchor }, scrollIntoView: true }),
      });
      // A line that is added at the end should be seen.
      if (old && text.startsWith(old)) view.scrollDOM.scrollTo({ top: view.contentHeight });
    },
  };
}
