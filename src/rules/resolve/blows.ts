/** Dealing damage to the figure of one row. */
import { hasLocation } from "../attack/plan";
import { addUp } from "../core/total";
import { type Location, locationAt, rollsOf } from "../damage/locations";
import { stunMultiplier } from "../damage/roll";
import { type Blow, takeDamage } from "../damage/take";
import { allSixes } from "../dice/count";
import { type Dice, facesNeeded, NO_DICE } from "../dice/dice";
import { succeeds } from "../dice/success";
import { type Defense, layered, NO_DEFENSE } from "../powers/defenses";
import { doesBody, type Power } from "../powers/power";
import { type Exchange, granted, type Hurt, note, offer, rollFor, rollShared } from "./outcome";

/** Floors, walls and throws do plain physical damage, whatever power began it. */
function asImpact(power: Power): Power {
  const plain = { nnd: false, weapon: false, armorPiercing: false, penetrating: false, damageAdvantages: 0 };
  return { ...power, ...plain, kind: "normal", against: "pd", own: NO_DICE };
}

/** The armor that is in the way of one blow. `where` is rolled only if some of it is sectional. */
export function protection(exchange: Exchange, layer: "defense" | "physical", key: string, where?: number[]): Defense {
  const { target } = exchange.aim;
  return target.armor.reduce((defense, armor, index) => {
    const { name, covers, activation } = armor;
    if (armor[layer].total + armor[layer].negation + armor[layer].reduction === 0) return defense;
    if (covers.length > 0) {
      const rolls = where ?? [addUp(rollFor(exchange, `location:${key}`, 3))];
      const covered = rolls.some((roll) => covers.includes(roll));
      note(exchange, covered ? "armorHolds" : "armorMissed", { name, location: locationAt(rolls[0] ?? 0) });
      return covered ? layered(defense, armor[layer]) : defense;
    }
    const works = succeeds(addUp(rollFor(exchange, `armor:${key}:${String(index)}`, 3)), activation);
    note(exchange, works ? "armorHolds" : "armorFails", { name });
    return works ? layered(defense, armor[layer]) : defense;
  }, target[layer]);
}

function land(exchange: Exchange, cause: Hurt["cause"], blow: Blow, defense: Defense): Hurt {
  const hurt = { cause, blow, damage: takeDamage(blow, defense, exchange.plan.situation.ruleset.edition) };
  exchange.result.hurts.push(hurt);
  return hurt;
}

/** The rolls that a blow's location stands for, if it has one that multiplies its damage. */
function locate(exchange: Exchange, key: string): { location: Location; rolls: number[] } | null {
  const { location, situation, area } = exchange.plan;
  if (location && exchange.role === "target") return { location, rolls: rollsOf(location) };
  if (!situation.ruleset.hitLocations || area || !hasLocation(situation) || exchange.aim.target.inanimate) return null;
  const roll = addUp(rollFor(exchange, `location:${key}`, 3));
  note(exchange, "located", { location: locationAt(roll), roll });
  return { location: locationAt(roll), rolls: [roll] };
}

/** The first hit of a burst uses the dice that every target shares. */
export function facesFor(exchange: Exchange, dice: Dice, shot = 0): number[] {
  if (exchange.result.slip === "wild") return allSixes(dice);
  return shot > 0
    ? rollFor(exchange, `shot:${String(shot)}`, facesNeeded(dice))
    : rollShared(exchange, "damage", facesNeeded(dice));
}

function blowOf(exchange: Exchange, dice: Dice, shot: number, location: Location | null): Blow {
  const { plan, aim, result } = exchange;
  const { power, ruleset } = plan.situation;
  const faces = facesFor(exchange, dice, shot);
  const rolls = power.kind === "killing" && !location && result.slip !== "wild";
  const [face = 6] = !rolls
    ? []
    : shot > 0
      ? rollFor(exchange, `multiplier:${String(shot)}`, 1)
      : rollShared(exchange, "multiplier", 1);
  return {
    ...{ power, dice, faces, location, vulnerability: aim.target.vulnerability, ridden: result.rode },
    multiplier: stunMultiplier(face, ruleset.edition),
    pulled: (plan.choices.pull || (aim.takedown !== null && granted(exchange) > 0)) && !result.slip,
    doubleStun: aim.surprise === "outOfCombat",
  };
}

/** The attack's own damage, once for each shot that hit. */
export function strike(exchange: Exchange, dice: Dice): void {
  const { plan, aim, result } = exchange;
  const { power } = plan.situation;
  if (power.nnd && (offer(exchange, "immune") || granted(exchange) > 0)) return;
  for (let shot = 0; shot < result.hits; shot++) {
    const place = locate(exchange, String(shot));
    const blow = blowOf(exchange, dice, shot, place?.location ?? null);
    land(exchange, "hit", blow, protection(exchange, "defense", String(shot), place?.rolls));
  }
  const { wall: name, wallDefense } = aim.target;
  if (name === null || !doesBody(power)) return;
  note(exchange, "wall", { name });
  const breaches = ({ blow }: Hurt): boolean => {
    const onWall = { ...blow, location: null, vulnerability: undefined, ridden: false };
    return takeDamage(onWall, wallDefense, plan.situation.ruleset.edition).body > 0;
  };
  if (result.hurts.some(breaches)) note(exchange, "breached");
}

/** Physical damage from something other than the attack's own power. `like` says how else it differs from a fall. */
export function impact(
  exchange: Exchange,
  cause: Hurt["cause"],
  dice: Dice,
  faces: number[],
  like: Partial<Blow> = {},
): Hurt {
  const power = asImpact(exchange.plan.situation.power);
  const blow = { power, dice, faces, multiplier: 1, pulled: false, doubleStun: false, location: null, ...like };
  return land(exchange, cause, blow, protection(exchange, "physical", cause));
}

/** An Entangle has DEF and BODY, and is gone when its BODY is. */
export function wearEntangle(exchange: Exchange, dice: Dice): void {
  const { plan, aim, result } = exchange;
  const { entangle } = aim.target;
  if (!entangle) return;
  const defense = { ...NO_DEFENSE, total: entangle.def, resistant: entangle.def };
  const blows = Array.from({ length: result.hits }, (_, shot) => ({
    ...blowOf(exchange, dice, shot, null),
    vulnerability: undefined,
  }));
  const body = addUp(blows.map((blow) => takeDamage(blow, defense, plan.situation.ruleset.edition).body));
  const left = entangle.body - body;
  if (left <= 0) result.ends.push(entangle.id);
  else if (body > 0) result.marks.push({ ...entangle, body: left });
  note(exchange, left > 0 ? "entangleWorn" : "entangleBroken", { body, left });
}
