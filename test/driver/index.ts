/**
 * Plays a fight through the real rules, referee, views and templates, with no browser. It stands in for Foundry's
 * documents only, so whatever is Foundry's own (drags, focus, sockets, sight, sheets' fields) is tested in `test/browser`.
 */
export * from "./dice";
export { fightOf, Game } from "./game";
export type { Screen } from "./screen";
export type { User } from "./user";
