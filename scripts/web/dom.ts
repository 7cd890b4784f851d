/** The element that a widget's own template is sure to hold. */
export function part<T extends HTMLElement = HTMLElement>(within: ParentNode, selector: string): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function parts<T extends HTMLElement = HTMLElement>(
  within: ParentNode,
  selector: string,
): T[] {
  return [...within.querySelectorAll<T>(selector)];
}
