import { unconsciousness } from "../character/conditions";
import { roundHalfUp, TOLERANCE } from "../rounding";
import { plus, sum, type Total } from "../total";
import type { Defender, Surprise } from "./situation";

const POINT_BLANK_METRES = 8;

export function rangePenalty(metres: number): number {
  return metres <= POINT_BLANK_METRES ? 0 : 2 * Math.ceil(Math.log2(metres / POINT_BLANK_METRES) - TOLERANCE);
}

export function numberNeeded(ocv: number, dcv: number): number {
  return 11 + ocv - dcv;
}

function halfDcvCause({ conditions }: Pick<Defender, "conditions">, surprise: Surprise): string | undefined {
  if (surprise !== "none") return "surprised";
  return conditions.find((condition) => condition === "stunned" || condition === "prone");
}

/** Half DCV comes last and only once, however many causes there are. Mental DCV is never halved. */
export function defensiveValue(
  target: Pick<Defender, "dcv" | "conditions">,
  surprise: Surprise,
  mental: boolean,
): Total {
  const total = sum({ label: mental ? "dmcv" : "dcv", value: target.dcv });
  const helpless = unconsciousness(target.conditions);
  if (helpless) return plus(total, { label: helpless, value: -total.value });
  const cause = mental ? undefined : halfDcvCause(target, surprise);
  const half = Math.min(total.value, roundHalfUp(total.value / 2));
  return cause ? plus(total, { label: cause, value: half - total.value }) : total;
}
