/** A small bar chart of STUN, in the units of its own picture. */
import type { Translate } from "../text";

export interface ChartView {
  label: string;
  bars: { x: number; y: number; width: number; height: number; zone: "plain" | "stunned" | "out" }[];
  /** `at` is a percentage of the width. A `flipped` label is left of its line, and a `lowered` one beneath the other. */
  markers: { at: number; label: string; zone: string; flipped: boolean; lowered: boolean }[];
  most: number;
}

const WIDTH = 100;
const HEIGHT = 20;
const MOST_BARS = 60;
/** The far tail is too thin to see, and would squeeze the rest. */
const TAIL = 0.0005;

/** A label takes up to this percentage of the width. */
const LABEL_WIDTH = 22;

/** Two labels that would run into each other go on two lines. The upper one reaches over the other's line, never through it. */
function keptApart(markers: Omit<ChartView["markers"][number], "lowered">[]): ChartView["markers"] {
  const [stunned, out] = markers;
  if (!stunned || !out) return markers.map((marker) => ({ ...marker, lowered: false }));
  const between = LABEL_WIDTH * (Number(!stunned.flipped) + Number(out.flipped));
  const collide = out.at - stunned.at < between;
  return [
    { ...stunned, lowered: collide && out.flipped },
    { ...out, lowered: collide && !out.flipped },
  ];
}

/** `thresholds` are the least STUN that Stuns and that knocks out. */
export function chartView(
  t: Translate,
  chances: ReadonlyMap<number, number>,
  thresholds: { stunned: number; out: number } | null,
): ChartView | null {
  const likely = [...chances].filter(([, chance]) => chance >= TAIL).map(([stun]) => stun);
  if (likely.length === 0) return null;
  const limits = thresholds ? [thresholds.stunned, thresholds.out].filter((stun) => stun > 0) : [];
  const most = Math.max(5, ...likely, ...limits) + 1;
  // Doubled STUN comes in twos, which bars an odd number wide would show as a comb.
  const even = likely.every((stun) => stun % 2 === (likely.at(-1) ?? 0) % 2 || stun === 0) ? 2 : 1;
  const each = even * Math.ceil(most / MOST_BARS / even);
  const sums = Array.from({ length: Math.ceil(most / each) }, () => 0);
  for (const [stun, chance] of chances) {
    const bar = Math.floor(stun / each);
    if (bar < sums.length) sums[bar] = (sums[bar] ?? 0) + chance;
  }
  const tallest = Math.max(...sums);
  const width = WIDTH / sums.length;
  const round = (value: number): number => Math.round(value * 100) / 100;
  const zoneOf = (stun: number) =>
    (["out", "stunned"] as const).find((zone) => thresholds && stun >= thresholds[zone]) ?? "plain";
  const markers = (["stunned", "out"] as const).flatMap((zone) => {
    const stun = thresholds?.[zone] ?? 0;
    if (stun <= 0 || (zone === "stunned" && stun >= (thresholds?.out ?? 0))) return [];
    const at = round((WIDTH * stun) / (each * sums.length));
    return [{ at, zone, label: t(`odds.marker.${zone}`, { stun }), flipped: zone === "stunned" ? at > 25 : at > 80 }];
  });
  return {
    label: t(thresholds ? "odds.chartTaken" : "odds.chartRolled"),
    bars: sums.flatMap((sum, index) => {
      const height = round((HEIGHT * sum) / tallest);
      return height > 0
        ? [
            {
              x: round(index * width),
              y: round(HEIGHT - height),
              width: round(width * 0.85),
              height,
              zone: zoneOf(index * each),
            },
          ]
        : [];
    }),
    markers: keptApart(markers),
    most: each * sums.length,
  };
}
