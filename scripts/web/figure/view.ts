// The only module that imports Vega, so that it is a chunk of its own.
import { parse, View, Warn } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";

/** Gives a function that sets the params, redraws, and returns the words of the readouts. */
export async function drawLive(spec: TopLevelSpec, container: HTMLElement, signal: AbortSignal) {
  signal.throwIfAborted();
  const view = new View(parse(compile(spec).spec), { renderer: "svg", container, logLevel: Warn });
  signal.addEventListener("abort", () => view.finalize());
  await view.runAsync();
  // The figure's alt text speaks for the picture.
  container.setAttribute("aria-hidden", "true");
  return async (values: Record<string, unknown>): Promise<string> => {
    for (const [name, value] of Object.entries(values)) view.signal(name, value);
    await view.runAsync();
    const lines = container.querySelectorAll('[class*="readout_"] :is(tspan, text:not(:has(*)))');
    return [...lines].map((line) => line.textContent).join(". ");
  };
}
