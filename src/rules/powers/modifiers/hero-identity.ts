import { defineModifier, POWER_CLASSES } from "./define";

/** It works only in the hero identity, which one switch changes. */
export const heroIdentity = defineModifier({
  key: "heroIdentity",
  heroDesigner: ["OIHID"],
  goesOn: POWER_CLASSES,
  fields: {},
  value: () => -0.25,
  usage: () => ({ heroIdentityOnly: true }),
});
