import type {
  ActorSystem,
  ReadonlyActor,
  ReadonlyItem,
  ReadonlyToken,
  ReadonlyUser,
  TokenSize,
} from "../../world/documents";
import { characterData, rememberIfInCompendium } from "../data/documents";
import { plainItemsOf, plainSystemOf } from "../data/preparing";
import type { Readers } from "./readers";

/** A Foundry Actor, read as a `ReadonlyActor`. */
export class ActorReader implements ReadonlyActor {
  constructor(
    private readonly document: Actor.Implementation,
    private readonly read: Readers,
  ) {
    characterData(document);
    rememberIfInCompendium(document);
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

  get tokenSize(): TokenSize {
    const { width, height } = this.document.prototypeToken;
    return { width, height };
  }

  get token(): ReadonlyToken | null {
    const { token } = this.document;
    return token ? this.read.token(token) : null;
  }

  get isPC(): boolean {
    return this.document.hasPlayerOwner;
  }

  get system(): ActorSystem {
    return plainSystemOf(this.document);
  }

  get source(): ActorSystem {
    return characterData(this.document).toObject();
  }

  get items(): ReadonlyItem[] {
    return plainItemsOf(this.document);
  }

  get statuses(): string[] {
    return [...this.document.statuses];
  }

  permits({ id }: ReadonlyUser, level: "OBSERVER" | "OWNER"): boolean {
    const user = game.users.get(id);
    return user !== undefined && this.document.testUserPermission(user, level);
  }
}
