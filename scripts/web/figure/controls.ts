// The form controls under a figure, as templates/figure.html makes them.

function inputs(figure: HTMLElement): HTMLInputElement[] {
  return [...figure.querySelectorAll<HTMLInputElement>("[data-param]")];
}

function settingOf(input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  if (input.type === "radio") return JSON.parse(input.value);
  const { stops } = input.dataset;
  return stops ? JSON.parse(stops)[input.valueAsNumber] : input.valueAsNumber;
}

export function readControls(figure: HTMLElement): Record<string, unknown> {
  const chosen = inputs(figure).filter((input) => input.type !== "radio" || input.checked);
  return Object.fromEntries(chosen.map((input) => [input.dataset.param, settingOf(input)]));
}

function showValue(slider: HTMLInputElement): void {
  const { labels, places } = slider.dataset;
  const text = labels
    ? JSON.parse(labels)[slider.valueAsNumber]
    : slider.valueAsNumber.toFixed(Number(places)).replace("-", "−");
  slider.setAttribute("aria-valuetext", text);
  slider.parentElement?.querySelector(".figure-value")?.replaceChildren(text);
}

export function connectControls(figure: HTMLElement, changed: () => void): void {
  for (const input of inputs(figure)) {
    const moved = () => {
      if (input.type === "range") showValue(input);
      changed();
    };
    input.addEventListener("input", moved);
    for (const button of input.parentElement?.querySelectorAll<HTMLElement>("[data-step]") ?? []) {
      button.addEventListener("click", () => {
        input.stepUp(Number(button.dataset.step));
        moved();
      });
    }
  }
}
