/** A choice that the rules forbid. Only the GM may roll regardless. */
export interface Restriction {
  about: "spread" | "pull" | "push" | "attack";
  code:
    | "spreadingOff"
    | "spreadMelee"
    | "spreadArea"
    | "spreadBeam"
    | "spreadMental"
    | "spreadAutofire"
    | "spreadOneForm"
    | "spreadApart"
    | "spreadNothingLeft"
    | "spreadNeeded"
    | "spreadNoRoll"
    | "spreadNoDice"
    | "oneTarget"
    | "pullKilling"
    | "pullNoBody"
    | "pullWeapon"
    | "pushLimit"
    | "pushDevice"
    | "pushNever"
    | "pushPresence"
    | "pushedAlready"
    | "incapable"
    | "powerLost"
    | "powerWeakened"
    | "noCharges"
    | "fewCharges"
    | "fewShots"
    | "manyShots"
    | "focusLost"
    | "focusHeld"
    | "entangled"
    | "overReserve"
    | "tooHeavy"
    | "outOfThrow"
    | "tooFast"
    | "heldFast"
    | "notHolding"
    | "notHeld"
    | "unwilling"
    | "noFocus"
    | "notInMultipleAttack"
    | "powerTrouble"
    | "endReserveLow"
    | "outOfRange"
    | "extraTime"
    | "extraTimeFull"
    | "notInGrip"
    | "noDice";
  values?: Record<string, number | string>;
}

/** Something worth knowing before the roll, which does not stop it. */
export interface Warning {
  code:
    | "holding"
    | "notUp"
    | "phaseSpent"
    | "blocking"
    | "bentLine"
    | "burnsStun"
    | "outOfReach"
    | "farAim"
    | "frail"
    | "shortOfTakedown"
    | "defenseManeuver"
    | "unseenAttacker"
    | "takesItAll"
    | "standingStill"
    | "behindWall"
    | "throughWall"
    | "aimThroughWall"
    | "keptSpread"
    | "needsFullPhase"
    | "unaffected"
    | "caughtInOwn";
  /** The index of the target that it concerns. */
  target?: number;
  values?: Record<string, number | string>;
}
