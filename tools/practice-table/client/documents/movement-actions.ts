import { strict } from "../core/strict";

type CostFunction = (cost: number, from: object, to: object, distance: number) => number;

interface MovementAction {
  getCostFunction(token: object, options: object): CostFunction;
}

const COST_MULTIPLIERS = { walk: 1, fly: 1, swim: 1, burrow: 1, crawl: 2, climb: 2, jump: 2, blink: 1, displace: 0 };

/** `CONFIG.Token.movement.actions`. */
export const movementActions: Record<string, MovementAction> = Object.fromEntries(
  Object.entries(COST_MULTIPLIERS).map(([action, multiplier]) => [
    action,
    strict(`CONFIG.Token.movement.actions.${action}`, { getCostFunction: () => (cost: number) => cost * multiplier }),
  ]),
);
