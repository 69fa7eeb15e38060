/** Where documents find each other's classes and collections, without importing each other. */
import type { DocumentName } from "../../shared/world";
import { session } from "../core/session";
import type { TypeDataModel } from "../data/type-data-model";
import type { Actor } from "./actor";
import type { ChatMessage } from "./chat-message";
import type { Combat } from "./combat";
import type { DocumentCollection } from "./document-collection";
import type { Document } from "./document";
import type { Item } from "./item";
import type { Macro } from "./macro";
import type { Scene } from "./scene";
import type { User, Users } from "./user";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
}

/** `CONFIG.Actor` and its like. */
export const configs = {} as Record<DocumentName, DocumentConfig>;

/** Empty until `init` is over. */
export const world = {} as {
  users: Users;
  actors: DocumentCollection<Actor>;
  items: DocumentCollection<Item>;
  scenes: DocumentCollection<Scene>;
  combats: DocumentCollection<Combat>;
  messages: DocumentCollection<ChatMessage>;
  macros: DocumentCollection<Macro>;
};

export const currentUser = (): User => world.users.get(session.userId) as User;

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  hud?: boolean;
  _id?: string;
}

export const statuses = {
  effects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }] as StatusEffect[],
  special: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" } as Record<string, string>,
};

export interface Sheet {
  render(options?: { force?: boolean }): Promise<unknown>;
  close(): Promise<unknown>;
}

export const sheetClasses: {
  documentName: DocumentName;
  types: string[] | undefined;
  Sheet: new (options: { document: Document }) => Sheet;
}[] = [];

export const initiative: { formula: string | null; decimals: number } = { formula: null, decimals: 2 };
