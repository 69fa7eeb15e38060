/** What an attack starts from, before its dialog opens or when the dialog turns to another. */
import { areaOf } from "../../rules/attack/placed";
import type { Situation } from "../../rules/attack/situation";
import { METRES_PER_HEX } from "../../rules/distance";
import { along, atHeight, distance, heading, heightOf, type Point } from "../../rules/geometry";
import { marksOf } from "../../rules/marks/marks";
import { awayFrom, flightAlong } from "../../rules/melee/knockback";
import { usualPartner } from "../../rules/melee/moves";
import { KINDS } from "../../rules/powers/kinds";
import { addUp } from "../../rules/total";
import { spacesAlong, spacesIn } from "../canvas/highlight";
import { centreOf } from "../canvas/measure";
import { groundHeight, pickSpot, spotAt } from "../canvas/pick";
import { courseThrough, standingOn, terrainOf } from "../canvas/terrain";
import { Refusal } from "../messages";
import { type Cast, type Snapshot, snapshot } from "./snapshot";
import { isBlind, possibleTargets } from "./targets";

type Placed = TokenDocument.Implementation;

function mayTargetSelf({ power, attacker }: Situation): boolean {
  return attacker.entangled || power.area || KINDS[power.kind].aim === "given" || power.kind === "other";
}

/** An Escape is from whoever has the grip, and a Squeeze or a Throw is of whoever is held. */
function usualTargets({ character, situation }: Snapshot, cast: Cast): string[] {
  const { effect } = situation.maneuver;
  const [holders, held] = [marksOf(character.marks, "held"), marksOf(character.marks, "holding")].map((marks) =>
    marks.map(({ other }) => other),
  );
  if (effect === "escape") {
    const ties = [...(situation.attacker.entangled ? [cast.attacker] : []), ...(holders ?? [])];
    const chosen = cast.targets.find((token) => ties.includes(token)) ?? ties[0];
    return chosen ? [chosen] : cast.targets;
  }
  if (cast.targets.length > 0) return cast.targets;
  return effect === "squeeze" || effect === "throw"
    ? (held?.slice(0, 1) ?? [])
    : KINDS[situation.power.kind].aim === "given"
      ? [cast.attacker]
      : [];
}

/** Fills in what goes without saying: the usual partner, the obvious target, and an area's aim amid its targets. */
export function castFor(start: Cast, item: string): Cast {
  const bare = snapshot({ ...start, item, using: "" });
  const targets = usualTargets(bare, start).filter(
    (token) => token !== start.attacker || mayTargetSelf(bare.situation),
  );
  const remote = marksOf(bare.character.marks, "holding").some((grip) => grip.remote && grip.other === targets[0]);
  const centres = bare.targets.map(centreOf);
  const mean = (axis: "x" | "y"): number => addUp(centres.map((centre) => centre[axis])) / centres.length;
  const heights = bare.situation.targets.map(({ place }) => heightOf(place));
  const amid =
    centres.length > 0
      ? atHeight(spotAt(bare.scene, { x: mean("x"), y: mean("y") }), addUp(heights) / heights.length)
      : null;
  return {
    ...start,
    item,
    targets,
    using: usualPartner(bare.character, item, remote),
    spot: bare.situation.power.area ? (start.spot ?? amid) : null,
  };
}

export function pickAim(
  { scene, situation: { power, attacker } }: Snapshot,
  usual: Point | null,
): Promise<Point | null> {
  const preview = (spot: Point): Point[] => spacesIn(scene, areaOf(power, attacker.place, spot));
  return pickSpot(scene, {
    purpose: "area",
    preview,
    usual: usual ?? atHeight(along(attacker.place, { x: 0, y: -1 }, 4 * METRES_PER_HEX), groundHeight(scene)),
  });
}

/** Shows how far the throw would really go: no further than `reach` inches, nor through a wall. */
export function pickLanding(token: Placed | null, thrower: Point, reach: number): Promise<Point | null> {
  const scene = token?.parent;
  if (!token || !scene) throw new Refusal("tokenGone");
  const [figure, terrain] = [standingOn(scene, token), terrainOf(scene, token)];
  const preview = (spot: Point): Point[] => {
    const course = courseThrough(terrain, figure, heading(figure.place, spot), "");
    const { to } = flightAlong(course, Math.min(reach, Math.round(distance(figure.place, spot) / METRES_PER_HEX)));
    return spacesAlong(scene, figure.place, to);
  };
  return pickSpot(scene, {
    purpose: "landing",
    preview,
    usual: along(figure.place, awayFrom([thrower], figure.place), reach * METRES_PER_HEX),
  });
}

/** Asks where to aim an area that has no spot yet, and is null if the user gives that up. */
export async function openingCast(
  attacker: Placed,
  item: string,
  targets: readonly Placed[],
  spot: Point | null,
): Promise<Cast | null> {
  const start = {
    attacker: attacker.uuid,
    item: "",
    using: "",
    spot,
    targets: [...new Set(targets.map(({ uuid }) => uuid))],
  };
  const cast = castFor(start, item);
  const shot = snapshot(cast);
  const { power, maneuver } = shot.situation;
  if (power.area) {
    cast.spot ??= await pickAim(shot, null);
    if (!cast.spot) return null;
  } else if (cast.targets.length === 0 && power.kind !== "other") {
    if (maneuver.effect === "escape") throw new Refusal("nothingToEscape", { name: attacker.name });
    // With nobody to point at, a blinded attacker picks from the dialog's list.
    if (isBlind(attacker) && possibleTargets(attacker).length > 0) return cast;
    throw new Refusal(spot ? "dropOnToken" : targets.length > 0 ? "ownTarget" : "noTarget");
  }
  return cast;
}
