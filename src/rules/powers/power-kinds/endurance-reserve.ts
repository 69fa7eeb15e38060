import { levels } from "../fields";
import { definePower } from "./define";

/** END of its own for the powers that draw on it. It regains its REC after Segment 12 only. */
export const enduranceReserve = definePower({
  key: "enduranceReserve",
  heroDesigner: ["ENDURANCERESERVE"],
  icon: "battery",
  fields: { end: levels(1, 9999, 50), rec: levels(0, 999, 10) },
  baseCost: ({ end, rec }, edition) =>
    edition === 5 ? Math.ceil(end / 10) + rec : Math.ceil(end / 4) + 2 * Math.ceil(rec / 3),
  persistent: true,
  whileOn: ({ end, rec }) => [{ kind: "endReserve", end, rec }],
  fromHeroDesigner: (bought) => ({ end: bought.levels, rec: bought.take("ENDURANCERESERVEREC")?.levels ?? 0 }),
});
