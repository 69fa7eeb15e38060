import type { Data } from "./data";
import type { Operation } from "./world";

export type Generation = 13 | 14;

export interface PackMetadata {
  name: string;
  label: string;
  type: "Actor" | "Item" | "JournalEntry";
  path: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackMetadata[];
  grid?: Data;
  socket?: boolean;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface IndexEntry {
  _id: string;
  name: string;
  img: string;
  type: string;
}

export interface Welcome {
  kind: "welcome";
  generation: Generation;
  manifest: Manifest;
  world: Data;
  /** The name of the file that the world is saved in, if any. */
  worldFile: string | null;
  indexes: Record<string, IndexEntry[]>;
  userId: string;
  connected: string[];
}

export type ServerMessage =
  | Welcome
  | { kind: "written"; operation: Operation; userId: string; serial: number; request?: number }
  | { kind: "refused"; request: number; reason: string }
  | { kind: "socket"; channel: string; payload: unknown; userId: string }
  | { kind: "targets"; ids: string[]; userId: string }
  | { kind: "presence"; userId: string; connected: boolean }
  | { kind: "turnedAway"; reason: string }
  | { kind: "reload" };

export type ClientMessage =
  // `after` is the serial number of the last write that the tab had heard of.
  | { kind: "write"; request: number; operation: Operation; after: number }
  | { kind: "socket"; channel: string; payload?: unknown }
  | { kind: "targets"; ids: string[] }
  | { kind: "generation"; generation: Generation }
  | { kind: "reset" };
