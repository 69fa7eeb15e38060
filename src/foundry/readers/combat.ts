import { type Fight, NEW_FIGHT } from "../../rules/clock/fight";
import type { Arrangement } from "../../rules/clock/fighter";
import { NO_PHASES_USED, type PhaseRecord } from "../../rules/clock/phase-uses";
import { type LastStep, readFight, readLastStep } from "../../rules/clock/stored-fight";
import type { ReadonlyCombat, ReadonlyCombatant, ReadonlyToken } from "../../world/documents";
import { isTemporary } from "../core/temporary";
import { CombatData } from "../data/combat";
import type { Readers } from "./readers";

/** A Foundry Combatant, read as a `ReadonlyCombatant`. */
export class CombatantReader implements ReadonlyCombatant {
  constructor(
    private readonly document: Combatant.Implementation,
    private readonly read: Readers,
  ) {}

  get id(): string {
    return this.document.id ?? "";
  }

  get hidden(): boolean {
    return this.document.hidden;
  }

  get token(): ReadonlyToken | null {
    const { token } = this.document;
    return token ? this.read.token(token) : null;
  }
}

/** A Foundry Combat, read as a `ReadonlyCombat`. */
export class CombatReader implements ReadonlyCombat {
  /** Every change to a fight counts a step, so it need be checked only once for each. */
  private checked?: Fight;

  constructor(
    private readonly document: Combat.Implementation,
    private readonly read: Readers,
  ) {}

  private get data(): CombatData | null {
    const { system } = this.document;
    return system instanceof CombatData ? system : null;
  }

  get id(): string {
    return this.document.id ?? "";
  }

  get started(): boolean {
    return this.document.started;
  }

  get fight(): Fight {
    const stored = this.data?.fight;
    if (this.checked && this.checked.step === stored?.step) return this.checked;
    this.checked = stored ? readFight(stored) : NEW_FIGHT;
    return this.checked;
  }

  get stored(): ReadonlyCombat["stored"] {
    const { fight = {}, lastStep = {}, phases = {} } = this.data ?? {};
    return { fight, lastStep, phases };
  }

  get lastStep(): LastStep | null {
    return readLastStep(this.stored.lastStep);
  }

  get phases(): PhaseRecord {
    const { data } = this;
    return data ? data.phaseRecord : NO_PHASES_USED;
  }

  get isUnreadable(): boolean {
    return Object.keys(this.data?.fight ?? {}).length > 0 && this.fight === NEW_FIGHT;
  }

  get isTemporary(): boolean {
    return isTemporary(this.id);
  }

  get arrangements(): Arrangement[] {
    return this.data?.arrangements.map((each) => ({ ...each })) ?? [];
  }

  get combatants(): ReadonlyCombatant[] {
    return this.document.combatants.map((combatant) => this.read.combatant(combatant));
  }
}
