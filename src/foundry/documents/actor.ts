import { openAttack } from "../../client/attack/open";
import { rollCheck } from "../../client/character/checks";
import { cure, push, recover, rest } from "../../client/character/recovery";
import { tokenOf } from "../../client/selection";
import { tierOf } from "../../rules/character/character";
import { builtCharacteristics, ROLLABLE } from "../../rules/character/characteristics";
import { PERCEPTION } from "../../rules/character/checks";
import { afterEdit } from "../../rules/character/edit";
import type { StoredCharacter } from "../../rules/character/stored";
import { isExtra } from "../../rules/character/tiers";
import { HERO_IDENTITY } from "../../rules/clock/power-use";
import { readNumber, STORED_LIMITS } from "../../rules/core/limits";
import { isOneOf } from "../../rules/core/one-of";
import { PUNCH } from "../../rules/powers/defaults";
import { STANDARD_KEYS } from "../../rules/powers/maneuvers";
import { POOLS, type Pools } from "../../rules/state/conditions";
import { badNumberText } from "../../views/text";
import { characterOf, stateOf } from "../../world/character";
import { publishedOf, shortNamesOf } from "../../world/published";
import { systemPath } from "../../world/system";
import { client } from "../apps/client";
import { t, warn } from "../core/notifications";
import { settings } from "../core/settings";
import { LINKED_TOKEN_VISION } from "../core/token-vision";
import { appliedChanges } from "../data/active-effects";
import { actorAt, characterData, isCharacter } from "../data/documents";
import { newFace } from "../data/faces";
import { newItemInFormat2 } from "../data/format-1-macros";
import { forgetPlain } from "../data/plain";
import { characterBeforeEffects, characterInPreparation, forgetCharacter, plainSystemOf } from "../data/preparing";
import { noteChange } from "../readers/revision";
import { read, world } from "../readers/world";
import { followThresholds, noteThresholds, withThresholds } from "../writes/thresholds";
import { changesFrom, ownedCharacter, type Targeting, targetsFrom, wordFrom } from "./arguments";
import { switchTo } from "./switching";

/** What a character made from nothing starts with. Imports and copies bring their own. */
function startingData(name: string): Actor.UpdateData {
  const img = newFace(name);
  const { HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const disposition = CONST.TOKEN_DISPOSITIONS.NEUTRAL;
  return {
    img,
    system: { edition: settings.ruleset.edition },
    prototypeToken: { actorLink: true, texture: { src: img }, displayName: HOVER, displayBars: OWNER, disposition },
    items: [
      { name: t("sheet.punch"), type: "attack", img: systemPath("assets/icons/punch.svg"), system: { ...PUNCH } },
    ],
  };
}

/** Extras' tokens are unlinked. A change of tier that links them gives them a linked character's vision. */
function linkFor(was: StoredCharacter, becomes: StoredCharacter): object {
  const actorLink = !isExtra(tierOf(becomes));
  if (actorLink === !isExtra(tierOf(was))) return {};
  return { prototypeToken: { actorLink, ...(actorLink && LINKED_TOKEN_VISION) } };
}

/** New tokens take a new name, unless they have one of their own, as a villain in disguise has. */
function followName(
  { isToken, _source: { name, prototypeToken } }: Actor.Implementation,
  changes: Actor.UpdateData,
): void {
  const tokenName = changes.prototypeToken?.name ?? prototypeToken.name;
  if (isToken || !changes.name || changes.name === name || tokenName !== name) return;
  foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
}

/** The actors that Foundry is preparing, until their current values are known. */
const unpublished = new WeakSet<object>();

/** Works Active Effects and powers into `system.current`, once in each preparation. */
function publish(actor: Actor.Implementation): void {
  if (!isCharacter(actor) || !unpublished.delete(actor)) return;
  const data = characterData(actor);
  data.settleEffects(appliedChanges(actor));
  forgetPlain(data);
  data.publish(publishedOf(characterInPreparation(actor, plainSystemOf(actor))));
}

/** The system's Actor, with the methods that macros call. */
export class HeroActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Its items are made with it, and do not pass through their own class. */
  static override createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data = [], operation]: Parameters<typeof Actor.createDocuments<Temporary>>
  ) {
    const converted = data.map((each) =>
      Array.isArray(each.items) ? Object.assign({}, each, { items: each.items.map(newItemInFormat2) }) : each,
    );
    return super.createDocuments(converted, operation);
  }

  /** A bad key in an effect can make Foundry's preparation throw before it comes to derived data. */
  override prepareData(): void {
    const { system } = this;
    unpublished.add(this);
    forgetCharacter(this);
    noteChange();
    try {
      super.prepareData();
    } finally {
      // An effect whose key is only "system" has replaced it.
      if (this.system !== system) this.system = system;
      publish(this);
    }
  }

  /** On v14 the final phase of effects comes after this, so a character that has any is published after them. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (!appliedChanges(this).some(({ final }) => final)) publish(this);
  }

  /** Its `system`, and short names such as `@dcv`. While Foundry applies effects, those are the values without any. */
  override getRollData(): Record<string, unknown> {
    const system = { ...super.getRollData() };
    if (!isCharacter(this)) return system;
    const isPlayed = (game as { ready: boolean }).ready && !unpublished.has(this) && actorAt(this.uuid) === this;
    if (isPlayed) return { ...system, ...shortNamesOf(characterOf(world, read.actor(this))) };
    const alone = unpublished.has(this)
      ? characterBeforeEffects(this)
      : characterInPreparation(this, plainSystemOf(this));
    return { ...system, ...shortNamesOf(alone) };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const bare = isCharacter(this) && !data.system && !data.items && !data.prototypeToken && !data.img;
    if (bare) this.updateSource(startingData(this.name));
    const needsVision = isCharacter(this) && this.prototypeToken.actorLink && !data.prototypeToken?.sight;
    if (needsVision) this.updateSource({ prototypeToken: LINKED_TOKEN_VISION });
    return undefined;
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    noteThresholds(this, changes, options);
    followName(this, changes);
    return undefined;
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    followThresholds(this, options);
  }

  /** Resolves once Knocked Out, Dying and Dead have followed it. */
  override update(...request: Parameters<Actor["update"]>): Promise<this | undefined> {
    return withThresholds(this, () => super.update(...request));
  }

  /** An update by hand, with what follows from it. It is worked out from stored values, never from an effect's. */
  async edit(changes: object): Promise<unknown> {
    const edits = changesFrom(changes);
    const was = ownedCharacter(this).source;
    const becomes = characterData(this).toObject();
    for (const [path, value] of Object.entries(edits)) foundry.utils.setProperty({ system: becomes }, path, value);

    const typed: Partial<Pools> = {};
    for (const pool of POOLS) if (`system.${pool}.value` in edits) typed[pool] = becomes[pool].value;
    const pools = afterEdit(
      stateOf(world, read.actor(this)),
      typed,
      builtCharacteristics(was),
      builtCharacteristics(becomes),
    );

    const update = { ...edits };
    for (const pool of POOLS.filter((each) => pools[each] !== was[each].value)) {
      update[`system.${pool}.value`] = pools[pool];
    }
    if (this.isToken) return this.update(update);

    const { img, prototypeToken } = this._source;
    if (edits.img && prototypeToken.texture.src === img) update["prototypeToken.texture.src"] = edits.img;
    return this.update({ ...changesFrom(linkFor(was, becomes)), ...update });
  }

  /** Foundry would hold a bar between 0 and its maximum, but STUN and BODY go below 0. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    if (!isCharacter(this) || !isOneOf(POOLS, attribute)) {
      // Foundry would add a difference to the prepared value, and store that.
      const stored: unknown = foundry.utils.getProperty(this._source, `system.${attribute}`);
      return isDelta && typeof stored === "number"
        ? super.modifyTokenAttribute(attribute, stored + value, false, isBar)
        : super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    const { pools, full } = stateOf(world, read.actor(this));
    const wanted = isDelta ? Math.min(pools[attribute] + value, Math.max(pools[attribute], full[attribute])) : value;
    if (readNumber(String(wanted), STORED_LIMITS.pool) === null) {
      warn(badNumberText(t, t(`field.${attribute}.value`), STORED_LIMITS.pool));
    } else {
      await this.edit({ [`system.${attribute}.value`]: wanted });
    }
    return this;
  }

  /** Opens the attack dialog on a standard maneuver, such as "grab", against the user's targets unless others are given. */
  async maneuver(key: string, options?: Targeting): Promise<void> {
    await openAttack(client, tokenOf(world, ownedCharacter(this)), wordFrom(STANDARD_KEYS, key), targetsFrom(options));
  }

  /** On the speed chart this spends the Phase, and is refused outside it. */
  async takeRecovery(): Promise<void> {
    await recover(client, ownedCharacter(this));
  }

  /** Asks how far to push STR, movement and defenses. */
  async pushPowers(): Promise<void> {
    await push(client, ownedCharacter(this));
  }

  /** Asks how a roll is made. `subject` is a characteristic's key, "perception" or a skill's id. */
  async rollCheck(subject: string): Promise<void> {
    const actor = ownedCharacter(this);
    const isSkill = this.items.get(subject)?.type === "skill";
    await rollCheck(client, actor, isSkill ? subject : wordFrom([...ROLLABLE, PERCEPTION], subject));
  }

  /** Goes into or out of the hero identity, which takes a full Phase on the speed chart. Without `on` it flips. */
  async switchIdentity(on?: boolean): Promise<void> {
    await switchTo(ownedCharacter(this), HERO_IDENTITY, on);
  }

  /** A good rest: all STUN and END, and the powers that a push had cost for the moment or until a rest. */
  async rest(): Promise<void> {
    await rest(client, ownedCharacter(this));
  }

  /** Gives back one power that was lost to a push, whatever its grade. */
  async cure(lossId: string): Promise<void> {
    await cure(client, ownedCharacter(this), lossId);
  }
}
