import { faceFor } from "../../world/faces";

/** A picture for a new character, unlike that of anyone else in the world. Namesakes look alike. */
export function newFace(name: string): string {
  const others = game.actors.filter((actor) => actor.name !== name);
  return faceFor(name, new Set(others.map(({ img }) => img ?? "")));
}
