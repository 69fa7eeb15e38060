import { text } from "../fields";
import { typedTexts } from "../hero-designer";
import { definePower } from "./define";

/** Nothing solid touches its owner, who touches nothing. The special effects in `affectedBy` still do. */
export const desolidification = definePower({
  key: "desolidification",
  heroDesigner: ["DESOLIDIFICATION"],
  icon: "desolid",
  fields: { affectedBy: text() },
  baseCost: () => 40,
  costsEnd: () => true,
  showsOnToken: true,
  defensive: true,
  whileOn: ({ affectedBy }) => [{ kind: "desolid", affectedBy }],
  fromHeroDesigner: (bought) => ({ affectedBy: typedTexts(bought)[0] }),
});
