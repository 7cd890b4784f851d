// The editor's tokens take Pygments' class names, so one style sheet colours code before and after a click.
import { CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { globalCompletion } from "@codemirror/lang-python";
import { HighlightStyle, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { EditorState, Prec, type Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const tokens = HighlightStyle.define([
  { tag: [tags.keyword, tags.modifier, tags.meta], class: "k" },
  { tag: [tags.bool, tags.null], class: "kc" },
  { tag: [tags.operator, tags.operatorKeyword], class: "o" },
  { tag: tags.punctuation, class: "p" },
  { tag: tags.string, class: "s" },
  { tag: tags.escape, class: "se" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.variableName, tags.propertyName], class: "n" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    class: "nf",
  },
]);

const everyGlobal = globalCompletion(new CompletionContext(EditorState.create(), 0, true));
const BUILTINS = new Set(
  (everyGlobal as CompletionResult).options
    .filter(({ type }) => type === "function" || type === "class" || type === "type")
    .map(({ label }) => label),
);

/** Pygments also picks out built-ins, modules and colons, which the grammar leaves plain. */
const names = EditorView.decorations.of(({ state }) => {
  const marks: Range<Decoration>[] = [];
  syntaxTree(state).iterate({
    enter({ name, from, to, node }) {
      if (name === ":") marks.push(Decoration.mark({ class: "p" }).range(from, to));
      if (name !== "VariableName") return;
      const statement = node.parent?.name === "ImportStatement" ? node.parent : null;
      const isModule =
        statement &&
        (!statement.getChild("from") || to <= (statement.getChild("import")?.from ?? to));
      if (isModule || BUILTINS.has(state.sliceDoc(from, to))) {
        marks.push(Decoration.mark({ class: isModule ? "nn" : "nb" }).range(from, to));
      }
    },
  });
  return Decoration.set(marks);
});

export const colours = [syntaxHighlighting(tokens), Prec.highest(names)];
