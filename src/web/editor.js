// The code editor. The build bundles it with CodeMirror, and the Edit button loads the bundle.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// Pygments' class names, so that the editor and the static code share one style sheet.
const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
]);

const theme = EditorView.theme({
  ".cm-scroller": { fontFamily: "var(--md-code-font-family)", lineHeight: "1.5" },
  // iOS zooms in on a focused field whose font size is under 16px, whatever its children's is.
  ".cm-content": { caretColor: "var(--ink)", padding: "0.6rem 0", fontSize: "16px" },
  ".cm-line, .cm-gutters": { fontSize: "var(--editor-font-size)" },
  ".cm-line": {
    padding: "0 0 0 var(--hanging-indent)",
    textIndent: "calc(-1 * var(--hanging-indent))",
  },
  ".cm-gutters": { background: "none", border: "none", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.75ch 0 0.25ch", minWidth: "3ch" },
  "&.cm-focused": { outline: "2px solid var(--link)" },
});

// Indents a wrapped line's continuation by two more columns, as in the static code.
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const style = `--hanging-indent: min(${text.search(/[^ ]|$/) + 2}ch, 60cqi)`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
});

/**
 * Tab indents, except after Escape, when it moves the focus.
 * @param {{code: string, label: string, onChange(code: string): void, onRun(): void}} options
 */
export function createEditor({ code, label, onChange, onRun }) {
  const runCommand = () => {
    onRun();
    return true;
  };
  let isReplacing = false;
  const extensions = [
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    history(),
    lineNumbers(),
    syntaxHighlighting(highlighter),
    theme,
    EditorView.lineWrapping,
    hangingIndent,
    keymap.of([
      { key: "Mod-Enter", run: runCommand },
      { key: "Tab", run: indentMore, shift: indentLess },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of((update) => {
      if (update.docChanged && !isReplacing) onChange(update.state.doc.toString());
    }),
  ];
  const view = new EditorView({ doc: code, extensions });
  return {
    element: view.dom,
    focus: () => view.focus(),
    /** Replaces the document in a single undo step, without `onChange`. @param {string} newCode */
    setCode(newCode) {
      if (newCode === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert: newCode };
      isReplacing = true;
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
      isReplacing = false;
    },
    /** Replaces a different document and clears the undo history. @param {string} newCode */
    resetCode(newCode) {
      if (newCode === view.state.doc.toString()) return;
      view.setState(EditorState.create({ doc: newCode, extensions }));
    },
  };
}
