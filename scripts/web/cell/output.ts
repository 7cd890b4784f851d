// What stands under a cell's code. The kernel makes and escapes the HTML.

import { button, element, VERBATIM } from "../dom";
import type { OutputEvent } from "../protocol";
import { PythonFailure } from "../python/failure";

const SPOKEN_CHARACTERS = 300;

export class Output {
  /** The code that what is on show came from. */
  code: string;

  private readonly recorded: { code: string; nodes: Node[] };
  /** The HTML of each child, once this run has begun to replace the last one's. */
  private live?: string[];
  private readonly unpainted = new Map<number, string>();

  constructor(
    readonly root: HTMLElement,
    published: string,
  ) {
    this.code = published;
    this.recorded = { code: published, nodes: [...root.childNodes] };
  }

  get empty(): boolean {
    return !this.root.querySelector(":scope > :not(.cell-message)");
  }

  /** The start of it, in words. */
  get spoken(): string {
    const pictures = [...this.root.querySelectorAll("[role=img]")].map((plot) => plot.ariaLabel);
    // biome-ignore lint/performance/useDomNodeTextContent: table cells must not run together
    return [this.root.innerText, ...pictures].join(" ").trim().slice(0, SPOKEN_CHARACTERS);
  }

  /** The old output stays until there is new, and its room is held, so the page does not jump. */
  begin(code: string): void {
    this.code = code;
    this.live = undefined;
    this.root.style.minHeight = `${this.root.offsetHeight}px`;
  }

  /** Paints once a frame, however fast Python prints. */
  update({ index, html }: OutputEvent): void {
    if (!this.unpainted.size) requestAnimationFrame(() => this.unpainted.size && this.paint());
    this.unpainted.set(index, html);
  }

  /** With no `outputs`, the run was cut short and what it sent so far stays. */
  finish(outputs?: string[]): void {
    for (const [index, html] of outputs?.entries() ?? []) this.unpainted.set(index, html);
    this.paint();
    if (outputs) for (const extra of [...this.root.children].slice(outputs.length)) extra.remove();
    this.root.style.minHeight = "";
  }

  restore(): void {
    this.code = this.recorded.code;
    this.root.replaceChildren(...this.recorded.nodes);
  }

  /** Says something that is the page's, not Python's, after the output. */
  tell(message: string, tone: "bad" | "quiet", ...rest: Node[]): void {
    const attributes = { class: "cell-message", "data-tone": tone, translate: "yes" };
    this.root.append(element("div", attributes, element("span", {}, message), ...rest));
  }

  dropMessages(): void {
    for (const message of this.root.querySelectorAll(".cell-message")) message.remove();
  }

  /** Answers `input()`. */
  ask(prompt: string, signal: AbortSignal): Promise<string> {
    const field = element("input", { ...VERBATIM, class: "field", enterkeyhint: "send" });
    const label = element("label", {}, element("span", {}, prompt.trim() || "Your answer"), field);
    const send = button("Enter", () => form.requestSubmit());
    const form = element("form", { class: "cell-input" }, label, send);
    this.paint();
    this.root.style.minHeight = "";
    this.root.after(form);
    field.focus();
    return new Promise<string>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new PythonFailure("stopped")));
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        resolve(field.value);
      });
    }).finally(() => form.remove());
  }

  private paint(): void {
    if (!this.live) this.root.replaceChildren();
    this.live ??= [];
    for (const [index, html] of this.unpainted) {
      if (this.live[index] === html) continue;
      this.live[index] = html;
      const old = this.root.children[index];
      if (old) old.outerHTML = html;
      else this.root.insertAdjacentHTML("beforeend", html);
    }
    this.unpainted.clear();
  }
}
