import { SampleWorld } from "./sample-world";
import { User } from "./user";

/** The sample world with its users. */
export class Game extends SampleWorld {
  readonly gm = new User(this, "Gamemaster");

  /** The user who plays a hero. The Flier and the Speedster are on the Street. */
  player(hero: "Blaster" | "Brick" | "Gadgeteer" | "Martial Artist" | "Flier" | "Speedster"): User {
    return new User(this, `${hero}'s player`);
  }
}

/** A new game in which the GM has begun a fight of these figures. */
export async function fightOf(...names: string[]) {
  const game = new Game();
  await game.gm.begin(...names);
  return { game, gm: game.gm };
}
