import { Document } from "./document";
import { statuses, world } from "./registry";
import * as schemas from "./schemas";
import type { Actor, TokenDocument, User } from "./shapes";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  static override defineSchema = schemas.combatant;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  get combat(): Document["parent"] {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return world.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? world.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || this.actor?.statuses.has(statuses.special.DEFEATED ?? "") === true;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override $level(user: User): number {
    return this.actor?.$level(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown";
    this.img ??= this.token?.texture.src ?? schemas.DEFAULT_PORTRAIT;
  }
}
