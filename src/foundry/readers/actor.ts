import { isOneOf } from "../../rules/core/one-of";
import { ITEM_TYPES } from "../../rules/powers/stored";
import type { ActorSystem, ReadonlyActor, ReadonlyItem, ReadonlyToken, ReadonlyUser } from "../../world/documents";
import type { CharacterData } from "../data/character";
import { characterData, itemsOf, rememberIfInCompendium } from "../data/documents";
import { ITEM_MODELS } from "../data/items";
import { plainOf } from "../data/plain";
import type { Readers } from "./readers";

/** Null for an item of a type that a module has added. */
function readItem({ id, name, img, type, system }: Item.Implementation): ReadonlyItem | null {
  if (!isOneOf(ITEM_TYPES, type) || !(system instanceof ITEM_MODELS[type])) return null;
  return { id: id ?? "", name, img: img ?? "", type, system: plainOf<object>(system) } as ReadonlyItem;
}

/** A Foundry Actor, read as a `ReadonlyActor`. */
export class ActorReader implements ReadonlyActor {
  constructor(
    private readonly document: Actor.Implementation,
    private readonly read: Readers,
  ) {
    characterData(document);
    rememberIfInCompendium(document);
  }

  private get data(): CharacterData {
    return characterData(this.document);
  }

  get uuid(): string {
    return this.document.uuid;
  }

  get id(): string {
    return this.document.id ?? "";
  }

  get name(): string {
    return this.document.name;
  }

  get img(): string {
    return this.document.img ?? "";
  }

  get tokenName(): string {
    return this.document.prototypeToken.name;
  }

  get token(): ReadonlyToken | null {
    const { token } = this.document;
    return token ? this.read.token(token) : null;
  }

  get isPC(): boolean {
    return this.document.hasPlayerOwner;
  }

  get system(): ActorSystem {
    const { data } = this;
    const plain = plainOf(data);
    return data.cvBonuses ? { ...plain, cvBonuses: data.cvBonuses } : plain;
  }

  get source(): ActorSystem {
    return this.data.toObject();
  }

  get items(): ReadonlyItem[] {
    return itemsOf(this.document).flatMap((item) => readItem(item) ?? []);
  }

  get statuses(): string[] {
    return [...this.document.statuses];
  }

  permits({ id }: ReadonlyUser, level: "OBSERVER" | "OWNER"): boolean {
    const user = game.users.get(id);
    return user !== undefined && this.document.testUserPermission(user, level);
  }
}
