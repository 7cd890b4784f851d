// What the page and the worker say to each other. Each task gets one `reply` or `failure`, in order.
import type { OutputEvent } from "../protocol";

export type Task =
  | { kind: "start"; siteRoot: string; manifest: string; code: string[] }
  | { kind: "call"; request: object; canAsk: boolean }
  | { kind: "suits"; code: string[] }
  | { kind: "write"; path: string; bytes: Uint8Array };

export type ToWorker = Task | { kind: "answer"; text: string };

export type FromWorker =
  | { kind: "alive" }
  | { kind: "progress"; loaded: number; total: number }
  | { kind: "event"; event: OutputEvent }
  | { kind: "ask"; prompt: string }
  | { kind: "reply"; value: unknown }
  | { kind: "failure"; reason: "download" | "start" | "crash"; detail: string };
