// Guessing from the text of some code which packages it will want.

import type { Layer, Manifest, Snapshot } from "./manifest";

export function layersFor({ layers }: Pick<Manifest, "layers">, code: string[]): string[] {
  const wanted = Object.entries(layers)
    .filter(([, { sign }]) => new RegExp(sign).test(code.join("\n")))
    .flatMap(([name, { needs }]) => [...needs, name]);
  return [...new Set(wanted)];
}

export function snapshotFor(manifest: Manifest, code: string[]): Snapshot {
  const wanted = layersFor(manifest, code);
  const fits = ({ layers }: Snapshot) => wanted.every((name) => layers.includes(name));
  return manifest.snapshots.find(fits) as Snapshot;
}

export function layerDetails(manifest: Manifest, code: string[]): Layer[] {
  return layersFor(manifest, code).map((name) => manifest.layers[name] as Layer);
}

/** Every string in a request, since any of them may be code. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}
