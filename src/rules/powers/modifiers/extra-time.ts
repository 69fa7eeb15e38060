import { EXTRA_SECONDS, EXTRA_TIMES, type ExtraTime } from "../usage";
import { choice, FLAG } from "../fields";
import { secondsOf } from "../hero-designer";
import { POWER_KINDS } from "../power-kinds";
import { defineModifier, POWER_CLASSES } from "./define";

const VALUES: Record<ExtraTime, number> = {
  delayedPhase: -0.25,
  fullPhase: -0.5,
  extraSegment: -0.5,
  extraPhase: -0.75,
  turn: -1.25,
  minute: -1.5,
  fiveMinutes: -2,
  twentyMinutes: -2.5,
  hour: -3,
};

const SHORT_TIMES: [option: RegExp, time: ExtraTime][] = [
  [/^(DELAYED|PHASE$)/, "delayedPhase"],
  [/^FULL/, "fullPhase"],
  [/SEGMENT$/, "extraSegment"],
  [/^EXTRA/, "extraPhase"],
];

/** It goes off some time after it is begun. A power that is kept up waits only to be switched on. */
export const extraTime = defineModifier({
  key: "extraTime",
  heroDesigner: ["EXTRATIME"],
  goesOn: POWER_CLASSES,
  unless: ({ powerClass, kind }, { time }) =>
    powerClass === "power" && POWER_KINDS[kind]?.places !== undefined && EXTRA_SECONDS[time] > 0,
  fields: { time: choice(EXTRA_TIMES, "fullPhase"), onlyToActivate: FLAG },
  value: ({ time, onlyToActivate }) => Math.min(-0.25, Math.ceil(4 * VALUES[time] * (onlyToActivate ? 0.5 : 1)) / 4),
  usage: ({ time }) => ({ extraTime: time }),
  fromHeroDesigner: (bought) => {
    const seconds = secondsOf(bought);
    const time =
      SHORT_TIMES.find(([option]) => option.test(bought.option()))?.[1] ??
      EXTRA_TIMES.findLast((each) => EXTRA_SECONDS[each] === seconds);
    return time ? { time, onlyToActivate: bought.take("ACTIVATEONLY") !== undefined } : null;
  },
});
