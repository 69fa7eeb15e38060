/**
 * Foundry's documents as the rest of the system reads them. The values are live, so they show each write as soon as it
 * is made, and one document is always the same object.
 */
import type { Owned } from "../rules/character/character";
import type { StoredCharacter } from "../rules/character/stored";
import type { Fight } from "../rules/clock/fight";
import type { Arrangement } from "../rules/clock/fighter";
import type { PhaseRecord } from "../rules/clock/phase-uses";
import type { LastStep } from "../rules/clock/stored-fight";
import type { OwedTime, WorldClock } from "../rules/clock/world-clock";
import type { LineSegment, Point } from "../rules/core/geometry";
import type { Ruleset } from "../rules/core/ruleset";
import type { StoredItems } from "../rules/powers/stored";
import type { ApplyMode } from "../rules/record/rights";
import type { FigureState } from "../rules/state/figure";
import type { Translate } from "../views/text";

/** Everything that one user's client can read. */
export interface World {
  readonly t: Translate;
  /** Whose client this is. */
  readonly user: ReadonlyUser;
  readonly users: readonly ReadonlyUser[];
  readonly gmConnected: boolean;
  /** World time in seconds, with the `offset` of its clock. It goes back only when a fight does. */
  readonly now: number;
  readonly clock: WorldClock;
  readonly settings: Settings;
  /** The characters in the Actors tab. */
  readonly actors: readonly ReadonlyActor[];
  readonly scenes: readonly ReadonlyScene[];
  readonly combats: readonly ReadonlyCombat[];
  /** The end of the chat log, oldest first. */
  readonly recentMessages: readonly ReadonlyMessage[];
  /** What this user has on screen. The referee never reads it, since the GM may be on another scene. */
  readonly canvas: ReadonlyCanvas;
  /** Null once the token, or its scene, is deleted. */
  token(uuid: string): ReadonlyToken | null;
  /** A character by its own UUID or its token's, never by id: unlinked tokens share their base actor's. */
  actor(uuid: string): ReadonlyActor | null;
  message(id: string): ReadonlyMessage | null;
}

export const KNOCKBACK_MODES = ["click", "automatic", "off"] as const;

/** Who the user's roll mode says should see a roll. */
export type Audience = "public" | "gm" | "blind" | "self";

/** The settings that play depends on. */
export interface Settings {
  readonly ruleset: Ruleset;
  readonly applyMode: ApplyMode;
  readonly knockbackMode: (typeof KNOCKBACK_MODES)[number];
  readonly showsOdds: boolean;
  readonly audience: Audience;
}

export interface ReadonlyUser {
  readonly id: string;
  readonly name: string;
  readonly isGM: boolean;
}

/** An actor's `system`: the character as it was built, and what fights have done to it. */
export interface ActorSystem
  extends StoredCharacter, Pick<FigureState, "losses" | "spent" | "conditionCauses" | "surplus"> {
  lastingEffects: object[];
  /** The parts of cards that have been applied to it. */
  ledger: object[];
  /** A `Journal`. */
  journal: object;
  /** The latest step of each combat, and of the world's clock, that has been applied to it. */
  steps: { combat: string; step: number }[];
  owed: OwedTime;
}

export type ReadonlyItem = {
  [Type in keyof StoredItems]: Owned<StoredItems[Type]> & { type: Type };
}[keyof StoredItems];

/** In grid spaces. */
export interface TokenSize {
  readonly width: number;
  readonly height: number;
}

/** An actor of the type `character`. */
export interface ReadonlyActor {
  readonly uuid: string;
  readonly id: string;
  readonly name: string;
  readonly img: string;
  /** The name that its new tokens get. */
  readonly tokenName: string;
  readonly tokenSize: TokenSize;
  /** The unlinked token that it belongs to. */
  readonly token: ReadonlyToken | null;
  /** A player owns it. */
  readonly isPC: boolean;
  /** With Active Effects applied. */
  readonly system: ActorSystem;
  /** As it is stored. */
  readonly source: ActorSystem;
  /** In the order of the sheet. */
  readonly items: readonly ReadonlyItem[];
  readonly statuses: readonly string[];
  /** Whether a user has at least these rights to it. A GM has all. */
  permits(user: ReadonlyUser, level: "OBSERVER" | "OWNER"): boolean;
}

export type Disposition = "secret" | "hostile" | "neutral" | "friendly";

/** A token's top left corner on a path, with the movement action and the cost, in the scene's units, that got it there. */
export interface Waypoint {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
  readonly action: string;
  readonly cost?: unknown;
}

/** A token on a scene. Points are in pixels. */
export interface ReadonlyToken {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly scene: ReadonlyScene;
  /** Null unless it stands for a character. */
  readonly actor: ReadonlyActor | null;
  /** The id of the actor that it was placed from. */
  readonly actorId: string;
  /** That actor's name. Null for a linked token. */
  readonly templateName: string | null;
  readonly linked: boolean;
  /** It is unlinked, and has pools, lasting effects or a ledger of its own. Asking this does not build its actor. */
  readonly hasOwnState: boolean;
  readonly hidden: boolean;
  readonly disposition: Disposition;
  /** Everyone sees its name, on hover at least. */
  readonly showsName: boolean;
  /** How far it sees with no light, from its edge and in the scene's units. */
  readonly sightRange: number;
  /** The light that it carries, if that is lit. */
  readonly light: Omit<ReadonlyLight, "at"> | null;
  /** Its top left corner. During a move that is where it will come to rest. */
  readonly corner: Point;
  /** In grid spaces. */
  readonly width: number;
  readonly height: number;
  /** In the scene's units. */
  readonly elevation: number;
  /** The elevation that it would fall to: the base of its Level, or 0. */
  readonly floor: number;
  /** The id of the Level that it stands on. v13 has no Levels. */
  readonly level: string | undefined;
  /** The centres of the spaces that it stands on: one, unless it is large. */
  readonly spaces: readonly Point[];
  /** Where it has been since its history was last cleared. The first is where it started. */
  readonly movementHistory: readonly Waypoint[];
  /** Where its centre would be with its corner here. */
  centreAt(corner: Point): Point;
  /** The nearest corner that puts it on the grid. */
  snap(corner: Point): Point;
}

export interface ReadonlyGrid {
  /** Pixels across a space. */
  readonly size: number;
  /** Units across a space. */
  readonly distance: number;
  readonly units: string;
  readonly isGridless: boolean;
  /** The centre of the space that holds a point. */
  centreOf(point: Point): Point;
  /** In units, by the grid's own rule for diagonals. */
  measure(from: Point, to: Point): number;
}

/** What the GM has chosen for a wall, or for all of a scene's. */
export interface WallSettings {
  /** One of MATERIAL_KEYS, or blank. */
  readonly material: string;
  /** Above the floor, in the scene's units. Null if it is not set. */
  readonly height: number | null;
}

/** BODY that one part of one card has taken from a wall. `at` is in metres. */
export interface WallHit {
  readonly key: string;
  readonly at: Point;
  readonly body: number;
}

/** A wall that is broken stays as the gap, and stops nothing. What is left on either side are new walls. */
export interface WallHole {
  /** The hit that made it. */
  readonly key: string;
  /** Those of the whole wall, before it was broken. */
  readonly ends: LineSegment;
  readonly pieces: readonly { id: string; ends: LineSegment }[];
}

/** A wall or a door. Points are in pixels. */
export interface ReadonlyWall extends WallSettings {
  readonly id: string;
  /** A secret door is not one. */
  readonly isDoor: boolean;
  readonly hits: readonly WallHit[];
  readonly hole: WallHole | null;
  readonly ends: LineSegment;
  readonly isOpenDoor: boolean;
  readonly stopsMovement: boolean;
  /** Foundry's kinds of restriction. The last two go by `threshold`, which is in the scene's units. */
  readonly sight: "none" | "normal" | "limited" | "proximity" | "distance";
  readonly threshold: number | null;
  /** The Levels that it is on. None means all. */
  readonly levels: readonly string[];
}

/** A light that is on. Its place is in pixels, and its radius in the scene's units. */
export interface ReadonlyLight {
  readonly at: Point;
  readonly radius: number;
  /** It is a darkness source. */
  readonly negative: boolean;
}

export interface ReadonlyScene {
  readonly id: string;
  readonly name: string;
  readonly active: boolean;
  /** It changes whenever the scene, anything on it or any actor has, so what is worked out from those can be kept. */
  readonly revision: number;
  readonly tokenVision: boolean;
  /** All of it is lit. */
  readonly globalLight: boolean;
  readonly lights: readonly ReadonlyLight[];
  readonly grid: ReadonlyGrid;
  /** The map without its padding, in pixels. */
  readonly bounds: { x: number; y: number; width: number; height: number };
  /** The elevation of the floor that this user is looking at, in the scene's units. */
  readonly viewedElevation: number;
  readonly walls: readonly ReadonlyWall[];
  readonly wallDefaults: WallSettings;
  readonly tokens: readonly ReadonlyToken[];
}

export interface ReadonlyCanvas {
  /** The tokens of the viewed scene and Level, seen or not. */
  readonly tokens: readonly ReadonlyToken[];
  readonly selected: readonly ReadonlyToken[];
  readonly targeted: readonly ReadonlyToken[];
}

export interface ReadonlyCombatant {
  readonly id: string;
  readonly hidden: boolean;
  /** Null once it is deleted. */
  readonly token: ReadonlyToken | null;
}

export interface ReadonlyCombat {
  readonly id: string;
  readonly started: boolean;
  readonly fight: Fight;
  readonly lastStep: LastStep | null;
  readonly phases: PhaseRecord;
  /** Those three as they are stored, for working out the smallest update. */
  readonly stored: Record<"fight" | "lastStep" | "phases", object>;
  /** What is stored is no fight that this release can read. */
  readonly isUnreadable: boolean;
  /** It belongs to the System check. */
  readonly isTemporary: boolean;
  readonly arrangements: readonly Arrangement[];
  readonly combatants: readonly ReadonlyCombatant[];
}

/** The `system` of each type of message. Anyone can write one, so what is `unknown` is checked when it is read. */
export interface MessageSystems {
  attack: {
    input: unknown;
    result: unknown;
    receipts: { part?: unknown; outdated?: unknown }[];
    revision: number;
    undone: boolean;
    amending: boolean;
  };
  /** The referee fills in `tier` once the roll has told it. It is `undone` once its time has been given back. */
  check: { check: unknown; tier: string; phaseUses: unknown[]; undone: boolean };
  /** `combat` and `step` name the step of a fight that it tells of, so that stepping back can remove it. */
  report: { report: unknown; combat: string; step: number };
  free: { roll: unknown };
  /** An `offer` is the GM's own message, whose button posts the page. */
  frontPage: { page: unknown; combat: string; offer: boolean };
  /** The referee adds each answer to it. */
  request: { request: unknown };
  traitRolls: { rolls: unknown };
  /** It is `undone` once the GM has taken it back. */
  award: { award: unknown; undone: boolean };
  /** `withheldBy` is the UUID of the item's actor on a whisper, which its owner can post again for everyone. */
  item: { item: unknown; withheldBy: string };
}

export interface ReadonlyMessage {
  readonly id: string;
  readonly author: ReadonlyUser | null;
  /** The ids of its only readers. Empty if it is public. */
  readonly whisper: readonly string[];
  readonly blind: boolean;
  /** Its `system`, or null if it is of another type. */
  systemAs<Type extends keyof MessageSystems>(type: Type): MessageSystems[Type] | null;
}
