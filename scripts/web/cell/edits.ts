// Keeps a cell's code and the store in step, and makes every way of replacing the code undoable.

import { button, element, part } from "../dom";
import type { Page } from "../page";
import { store } from "../store";
import type { Cell } from "./cell";
import { displacedId } from "./playground";

export class Edits {
  /** The published code that the edit began from. */
  private starter: string;
  private readonly note: HTMLElement;

  constructor(
    private readonly cell: Cell,
    private readonly page: Page,
  ) {
    this.starter = cell.source.published;
    this.note = part(cell.root, ".cell-note");
    this.load();
    this.offerWhatIsWaiting();
    cell.events.addEventListener("type", () => this.save());
    store.onChange(({ erased }) => {
      if (erased) this.say();
      this.load();
    }, page.signal);
  }

  /** Back to the code and the output that were published. */
  reset(): void {
    const { cell, starter } = this;
    const { code } = cell;
    cell.output.restore();
    this.put(cell.source.published, cell.source.published);
    cell.setState("idle");
    cell.source.mark(null);
    if (code === cell.code) return;
    this.say("The original code is back.", {
      Undo: () => this.put(code, starter),
    });
    cell.announce("The original code is back. Undo is the next button.");
    // Once the reader types again, Undo would be what loses work.
    cell.events.addEventListener("type", () => this.say(), { once: true });
  }

  /** Only typing saves, so what arrives from another tab is never written back. */
  private load(): void {
    const { published } = this.cell.source;
    const edit = store.getEdit(this.page.address, this.cell.id);
    this.starter = edit?.starter || published;
    this.cell.setCode(edit?.code ?? published);
  }

  private save(): void {
    const { id, code, source } = this.cell;
    if (code === source.published) store.clearEdit(this.page.address, id);
    else store.setEdit(this.page.address, id, code, this.starter);
  }

  private put(code: string, starter: string): void {
    this.starter = starter;
    this.cell.setCode(code);
    this.save();
  }

  private offerWhatIsWaiting(): void {
    const { cell, page } = this;
    const { published } = cell.source;
    const displaced = store.getEdit(page.address, displacedId(cell.id));
    const forget = () => store.clearEdit(page.address, displacedId(cell.id));
    if (displaced) {
      this.say("This script has taken the place of your own code.", {
        "Bring mine back": () => {
          this.put(displaced.code, published);
          forget();
        },
        "Keep the script": forget,
      });
    } else if (this.starter !== published && cell.code !== published) {
      this.say("The lesson's code here has changed since you edited it.", {
        "Use the new code": () => this.reset(),
        "Keep mine": () => this.put(cell.code, published),
      });
    }
  }

  private say(message = "", choices: Record<string, () => void> = {}): void {
    const buttons = Object.entries(choices).map(([label, choose]) =>
      button(label, () => {
        this.cell.focus();
        this.say();
        choose();
      }),
    );
    this.note.replaceChildren(element("span", {}, message), ...buttons);
    this.note.hidden = !message;
  }
}
