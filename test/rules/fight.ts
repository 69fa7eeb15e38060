/** A fight with no Foundry in it. */
import { inState, limitsOf } from "../../src/rules/character/figure-state";
import { DEFAULT_CHARACTER } from "../../src/rules/character/stored";
import { openActions, fullRestriction } from "../../src/rules/clock/actions";
import { clockOf, NEW_FIGHT, stepBack, stepForward, stepRestoring, withRoll } from "../../src/rules/clock/fight";
import { presetRuleset } from "../../src/rules/core/ruleset";
import { segmentOf } from "../../src/rules/core/speed-chart";
import { DEFAULT_MOVEMENT } from "../../src/rules/powers/defaults";
import { applyChange } from "../../src/rules/state/apply";
import { undoChange } from "../../src/rules/state/undo";
import { NO_CHANGE, NO_POOLS } from "../../src/rules/state/figure";
import { EMPTY_JOURNAL } from "../../src/rules/state/journal";
import { applyDiff } from "../../src/rules/state/state-diff";

export function stateWith({ stun = 40, body = 10, end = 40, ...rest }: any = {}) {
  const usual = {
    pools: { stun, body, end },
    full: { stun: 40, body: 10, end: 40 },
    con: 18,
    unstunnable: false,
    rec: 8,
    regeneration: 0,
    journal: EMPTY_JOURNAL,
    unused: NO_POOLS,
    surplus: NO_POOLS,
    activePowers: [],
    nonpersistent: [],
    endReserves: [],
    statuses: [],
    conditionCauses: [],
    spent: [],
    losses: [],
    lastingEffects: [],
  };
  // A misspelt field would otherwise leave a test passing without what it set up.
  const unknown = Object.keys(rest).filter((key) => !(key in usual));
  if (unknown.length > 0) throw new Error(`A figure's state has no ${unknown.join(" or ")}.`);
  return { ...usual, ...rest };
}

export const power = (id: string, system = {}) => ({
  id,
  name: id,
  img: "",
  system: { ...DEFAULT_MOVEMENT, ...system },
});

export class TestFight {
  fight = NEW_FIGHT;
  figures = new Map<string, any>();
  /** Faces to come; after them every die is a 3. */
  dice: number[] = [];
  rollsMade = 0;
  report = null;
  ruleset;

  constructor(roster: Record<string, any>, switches = {}, preset: any = "house") {
    const base = presetRuleset(preset);
    this.ruleset = { ...base, house: { ...base.house, ...switches } };
    for (const [id, figure] of Object.entries(roster)) this.join(id, figure);
  }

  join(
    id: string,
    {
      spd = 4,
      dex = 20,
      pc = false,
      templateName = null,
      tier = "super",
      movement = [],
      arrangement = {},
      ...state
    }: any,
  ) {
    this.figures.set(id, { spd, dex, pc, templateName, tier, movement, arrangement, state: stateWith(state) });
  }

  get encounter(): any {
    const { fight, ruleset } = this;
    const fighters = [...this.figures].map(
      ([id, { spd, dex, pc, templateName, tier, movement, arrangement, state }]) => {
        const combatantState = fight.clock.combatants.find((each) => each.id === id);
        const up = fight.clock.up?.ids.includes(id) ? fight.clock.up.kind : null;
        const stored = {
          ...DEFAULT_CHARACTER,
          tier,
          characteristics: { ...DEFAULT_CHARACTER.characteristics, spd, dex, rec: state.rec },
        };
        const character = {
          stored,
          lastingEffects: state.lastingEffects,
          statuses: state.statuses,
          losses: state.losses,
          spent: [],
          isPC: pc,
          ruleset,
          now: fight.clock.tick,
          items: {
            attack: [],
            maneuver: [],
            trait: [],
            defense: [],
            movement,
            power: [],
            skill: [],
            levels: [],
            framework: [],
          },
          phaseState: combatantState
            ? {
                combatantState,
                up,
                metresMoved: 0,
                attacked: false,
                risked: 0,
                halvesOnRolls: 0,
                maneuvers: [],
                multiple: false,
              }
            : null,
        };
        state.nonpersistent = limitsOf(character).nonpersistent;
        return {
          id,
          who: id,
          name: id,
          img: "",
          hidden: false,
          hostile: false,
          templateName,
          state,
          character: inState(character, state),
          arrangement: { id, ...arrangement, roleSwapped: !!arrangement.roleSwapped },
        };
      },
    );
    return { fight, fighters, ruleset, now: fight.clock.tick };
  }

  /** Such as "4 villain", or "4 hero (held)". */
  get up(): string {
    const { tick, up } = clockOf(this.encounter);
    return `${segmentOf(tick)} ${up?.ids.join("+") ?? "-"}${up && up.kind !== "phase" ? ` (${up.kind})` : ""}`;
  }

  state = (id: string) => this.figures.get(id).state;
  combatantState = (id: string) => clockOf(this.encounter).combatants.find((each) => each.id === id);

  private settle(fight) {
    this.fight = JSON.parse(JSON.stringify(fight));
    for (const { id, diff } of fight.due) this.figures.get(id).state = applyDiff(this.state(id), diff);
    return this;
  }

  private forward(act?) {
    for (;;) {
      const taken = stepForward(this.encounter, act);
      if (!("wanted" in taken)) return Object.assign(this.settle(taken.fight), { report: taken.report });
      this.rollsMade++;
      this.fight = withRoll(
        this.fight,
        taken.wanted.key,
        Array.from({ length: taken.wanted.count }, () => this.dice.shift() ?? 3),
      );
    }
  }

  /** The stops that this many advances come to. */
  next(times = 1): string[] {
    return Array.from({ length: times }, () => this.forward().up);
  }

  until(stop: string) {
    for (let tries = 0; this.up !== stop; tries++) if (this.next() && tries > 99) throw new Error(`never ${stop}`);
    return this;
  }

  back(toLastStop = true) {
    const undone = stepBack(this.encounter, toLastStop);
    return undone ? this.settle(undone.fight) : this;
  }

  /** Whether there was anything to give back. */
  restore(id: string, lifted: { knockout?: boolean; stunning?: boolean }): boolean {
    const taken = stepRestoring(this.encounter, id, { knockout: false, stunning: false, ...lifted });
    if (taken) this.settle(taken.fight).report = taken.report;
    return taken !== null;
  }

  /** Does it, or says why not. */
  act(id: string, action: string, details = {}): string {
    const { encounter } = this;
    const each = {
      fighter: encounter.fighters.find((other) => other.id === id),
      combatantState: this.combatantState(id),
    };
    if (!openActions(clockOf(encounter), each).includes(action as any)) return "closed";
    const restriction = fullRestriction(clockOf(encounter), each, { kind: action, ...details } as any);
    return restriction?.code ?? this.forward({ id, action: { kind: action, ...details } }).up;
  }

  hold = (id: string, trigger = "a move") => this.act(id, "hold", { hold: { kind: "attack", trigger, maneuver: "" } });

  /** Returns its undo. */
  hit(id: string, stun: number) {
    const figure = this.figures.get(id);
    const { state, receipt } = applyChange(figure.state, { ...NO_CHANGE, blow: true, stun }, `hit${this.fight.step}`);
    figure.state = state;
    return () => void (figure.state = undoChange(figure.state, receipt));
  }
}
