import { type Area, covers, diceAt, scatter } from "../attack/area";
import { FURTHER_DEFLECTION } from "../attack/defender";
import type { Plan } from "../attack/plan";
import type { Defender } from "../attack/situation";
import { hits, planTarget, type TargetPlan } from "../attack/target-plan";
import { addUp } from "../core/total";
import { countTotal } from "../dice/count";
import { facesNeeded } from "../dice/dice";
import type { Cup } from "../dice/source";
import { succeeds } from "../dice/success";
import { layered, NO_DEFENSE } from "../powers/defenses";
import { lossFrom, type LossGrade } from "../state/push-risk";
import { isDeflection, type Ruling } from "./card-actions";
import { deliver, rollToHit, takeRoll } from "./deliver";
import { knockBack, recoil } from "./forced-moves";
import { blankOutcome, type Exchange, note, offer, rollShared, type Row } from "./outcome";

/** The attacker's row, when a target's comes back on it, has that row's id plus this. Victims' start at twice this. */
export const BACK_ROWS = 1000;

export interface Landing {
  roll: number;
  hit: boolean;
  /** Where it came down, and how far from where it was aimed. */
  area: Area;
  inches: number;
}

/** What an attack costs whoever makes it, besides END and charges. */
export interface Price {
  own: Exchange["own"];
  loss: LossGrade;
  burnedStun: number;
}

/** Its own price is the first attacker's. */
export interface Outcome extends Price {
  rows: Row[];
  /** One for each attacker: several only in a volley. */
  prices: Price[];
  /** By attack: its activation roll, if it has one. */
  activations: ({ roll: number; made: boolean } | null)[];
  landing: Landing | null;
  /** What a power that was used on nobody rolled. */
  effect: number | null;
}

interface Table {
  cup: Cup;
  rulings: readonly Ruling[];
  own: Exchange["own"];
  rows: Exchange[];
  /** The token of each row that was aimed at, by the row's id. */
  tokens: readonly string[];
}

/** A figure's Deflections on one card grow harder in the order that it tries them. */
function afterEarlierTries({ rulings, tokens }: Table, id: number, target: Defender): Defender {
  const { deflection, token } = target;
  if (!deflection) return target;
  const tries = rulings.filter((call) => isDeflection(call.ruling) && tokens[call.target] === token);
  const own = tries.findIndex((call) => call.target === id);
  const earlier = own < 0 ? tries.length : own;
  return earlier > 0
    ? { ...target, deflection: { ...deflection, ocv: deflection.ocv + earlier * FURTHER_DEFLECTION } }
    : target;
}

/** The target's plan with the GM's amendment worked in. Only a target that was aimed at can be taken down. */
function aimFor(plan: Plan, role: Row["role"], index: number, target: Defender, calls: readonly Ruling[]): TargetPlan {
  const amend = calls.find((call) => call.amend)?.amend;
  const planned = role === "target" ? plan.targets[index] : undefined;
  if (planned?.target === target && !amend) return planned;
  const granted = { ...NO_DEFENSE, total: amend?.defense ?? 0, resistant: amend?.defense ?? 0 };
  const amended = {
    ...{
      ...target,
      pd: target.pd + granted.total,
      defense: layered(target.defense, granted),
      physical: layered(target.physical, granted),
    },
    vulnerability: { ...target.vulnerability, stun: target.vulnerability.stun * (amend?.vulnerability ?? 1) },
  };
  const chosen = amend?.surprised ?? (planned && plan.choices.surprised[index]) ?? "none";
  const surprised = Array.from({ length: index + 1 }, () => chosen);
  const aim = planTarget({ ...plan, choices: { ...plan.choices, surprised } }, amended, index);
  return planned ? aim : { ...aim, rolled: false, takedown: null, shots: 1, atEntangle: false };
}

function open(table: Table, place: Omit<Row, "aim" | "result">, target: Defender): Exchange {
  const { cup, own, rulings } = table;
  const calls = rulings.filter((call) => call.target === place.id);
  const exchange: Exchange = {
    ...{ ...place, cup, own, calls },
    aim: aimFor(place.plan, place.role, place.index, afterEarlierTries(table, place.id, target), calls),
    result: { ...blankOutcome(), hit: place.role !== "target" },
    beget(role, victim) {
      const defender = victim?.defender ?? place.plan.situation.self;
      const id = victim?.row ?? BACK_ROWS + place.id;
      return defender && open(table, { ...place, id, role, figure: victim?.figure ?? null }, defender);
    },
  };
  if (offer(exchange, "amend")) note(exchange, "amended");
  const defense = calls.find((call) => call.amend)?.amend?.defense;
  if (defense) note(exchange, "granted", { defense });
  table.rows.push(exchange);
  return exchange;
}

function aimArea({ area, hex }: Plan, cup: Cup): Landing | null {
  if (!area || !hex) return null;
  const roll = addUp(cup("hex", 3));
  if (hits(hex, roll)) return { roll, hit: true, area, inches: 0 };
  return { roll, hit: false, ...scatter(area, roll - hex.needs, addUp(cup("scatter", 1))) };
}

function catchIn(exchange: Exchange, { area, roll, hit }: Landing): void {
  const { plan, aim, result } = exchange;
  result.hit = covers(area, aim.target.place, aim.target.girth);
  if (!result.hit) note(exchange, "outside");
  else if (hit && plan.hex) result.hit = takeRoll(exchange, plan.hex, roll);
}

/** All the rolls to hit come first, and then the damage. */
function play(table: Table, plan: Plan, attack: number, exchanges: readonly Exchange[]): Landing | null {
  const { power } = plan.situation;
  const landing = aimArea(plan, table.cup);
  const reaching = ({ aim }: Exchange) =>
    landing ? diceAt(power, plan.dice, landing.area, aim.target.place) : plan.dice;
  for (const exchange of exchanges) {
    if (landing) catchIn(exchange, landing);
    else rollToHit(exchange);
  }
  for (const exchange of exchanges) deliver(exchange, reaching(exchange), landing?.roll);

  for (const { target, victim, ruling } of table.rulings) {
    const source = exchanges.find(({ id, result }) => id === target && result.offers.includes("land"));
    if (ruling !== "land" || !victim || (!source && !landing)) continue;
    const place = {
      id: victim.row,
      role: "stray",
      attack,
      index: source?.index ?? 0,
      figure: victim.figure,
      plan,
    } as const;
    const stray = open(table, place, victim.defender);
    deliver(stray, reaching(stray));
  }
  return landing;
}

/** A Constant attack that takes hold is kept up as it is, Spread and all. */
function keepUp({ own }: Table, { situation, dice, spreadDcs, level }: Plan): void {
  const { attacker, power, time } = situation;
  if (!power.constant || !time) return;
  const { item, itemName: name } = attacker;
  own.marks.push({
    kind: "sustaining",
    id: `kept:${item}`,
    item,
    name,
    focus: attacker.focus,
    dice,
    spreadDcs,
    end: level.end,
    points: level.ownPoints,
    grips: power.kind === "telekinesis",
    at: time.now,
  });
}

function tally({ aim, result }: Exchange): void {
  const taken = result.hurts.map(({ damage }) => damage);
  const stuns = aim.target.inanimate ? [] : [...taken.map(({ stun }) => stun), result.injury];
  result.damage = taken[0] ?? null;
  result.hardest = Math.max(0, ...stuns);
  result.stun = addUp(stuns) + result.sapped.stun;
  result.body = addUp(taken.map(({ body }) => body)) + result.injury + result.sapped.body;
}

/** What is not an attack leaves some of the Phase. */
function halvesFor({ situation: { power, maneuver }, targets }: Plan): number | null {
  if (power.kind === "presence") return 0;
  return maneuver.effect === "carry" || (power.kind === "other" && targets.length === 0) ? 1 : null;
}

/** Of several blows on one figure, only the last sends it flying. */
function sendFlying(rows: readonly Exchange[]): void {
  const struck = rows.filter(({ result }) => result.hurts.length > 0);
  for (const exchange of struck) {
    const last = struck.findLast(({ aim }) => aim.target.token === exchange.aim.target.token) === exchange;
    if (last && exchange.role !== "struck") recoil(exchange, knockBack(exchange));
  }
}

/** Several plans are a volley, or else a Multiple Attack, which ends with the first that hits nobody. */
export function resolveAttacks(
  plans: readonly [Plan, ...Plan[]],
  cup: Cup,
  rulings: readonly Ruling[] = [],
  volley = false,
): Outcome {
  const ownFor = (plan: Plan): Exchange["own"] => ({ marks: [], ends: [], prone: false, halves: halvesFor(plan) });
  const [rows, first]: [Exchange[], Exchange["own"]] = [[], ownFor(plans[0])];
  const tokens = plans.flatMap(({ situation }) => situation.targets.map(({ token }) => token));
  const tables = plans.map((plan, attack) => ({
    plan,
    attack,
    cup,
    rulings,
    rows,
    tokens,
    own: volley && attack > 0 ? ownFor(plan) : first,
  }));
  let [landing, effect, next, over]: [Landing | null, number | null, number, boolean] = [null, null, 0, false];
  const activations: Outcome["activations"] = [];

  for (const table of tables) {
    const { plan, attack } = table;
    const { power, targets } = plan.situation;
    const exchanges = targets.map((target, index) =>
      open(table, { id: next++, role: "target", attack, index, figure: null, plan }, target),
    );
    const roll: number = power.activation > 0 && !over ? addUp(rollShared(table, "activation", 3)) : 0;
    const made: boolean = !over && (roll === 0 || succeeds(roll, power.activation));
    activations.push(roll ? { roll, made } : null);
    for (const exchange of made ? [] : exchanges) {
      exchange.result.offers = [];
      if (over) note(exchange, "seriesOver");
    }
    if (made) landing = play(table, plan, attack, exchanges) ?? landing;
    if (made && targets.length === 0 && power.kind === "other")
      effect = countTotal(plan.dice, cup("damage", facesNeeded(plan.dice)));
    const worked: boolean = made && (targets.length === 0 || exchanges.some(({ result }) => result.hit));
    if (worked) keepUp(table, plan);
    over = !worked && !volley;
  }

  const priceOf = (table: Table & { plan: Plan; attack: number }): Price => {
    const {
      own,
      plan: { riskDice, burnDice },
    } = table;
    return {
      own,
      loss: lossFrom(riskDice, rollShared(table, "risk", riskDice)),
      burnedStun: addUp(rollShared(table, "burn", burnDice)),
    };
  };
  const price = priceOf({ plan: plans[0], attack: 0, cup, rulings, rows, tokens, own: first });
  const prices = [price, ...(volley ? tables.slice(1).map(priceOf) : [])];
  sendFlying(rows);
  rows.forEach(tally);
  return { ...price, prices, rows, activations, landing, effect };
}
