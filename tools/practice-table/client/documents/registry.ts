/** Where documents find each other's classes and collections, without importing each other. */
import type { DocumentName } from "../../shared/world";
import { session } from "../core/session";
import type { TypeDataModel } from "../data/type-data-model";
import type { Actor, Combat, Document, DocumentClass, DocumentCollection, Scene, Sheet, User } from "./shapes";

interface DocumentConfig {
  documentClass: DocumentClass;
  dataModels: Record<string, typeof TypeDataModel>;
}

/** `CONFIG.Actor` and its like. */
export const configs = {} as Record<DocumentName, DocumentConfig>;

/** Empty until `init` is over. */
export const world = {} as {
  users: DocumentCollection<User> & { readonly activeGM: User | null };
  actors: DocumentCollection<Actor>;
  items: DocumentCollection;
  scenes: DocumentCollection<Scene>;
  combats: DocumentCollection<Combat>;
  messages: DocumentCollection;
  macros: DocumentCollection;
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

export const sheetClasses: {
  documentName: DocumentName;
  types: string[] | undefined;
  Sheet: new (options: { document: Document }) => Sheet;
}[] = [];

export const initiative: { formula: string | null; decimals: number } = { formula: null, decimals: 2 };

/** `ui.combat`. Undefined until `setup` is over. */
export const sidebarApps: { combat?: Sheet & { hoverCombatant(combatant: object, hover: boolean): void } } = {};
