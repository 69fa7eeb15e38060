/** Where a stat block may go. It has no lineage to be known by, so it updates an actor only when the user says so. */
import { NEW_ACTOR } from "../../views/import/paste";
import { isCharacter } from "../data/documents";
import { isBlank } from "./save";

function ownCharacters(): Actor.Implementation[] {
  return game.actors.filter((actor) => actor.isOwner && isCharacter(actor));
}

export function namesakesOf(name: string): Actor.Implementation[] {
  return ownCharacters().filter((actor) => actor.name.toLowerCase() === name.toLowerCase());
}

export interface Destinations {
  mayCreate: boolean;
  actors: Actor.Implementation[];
  /** What is chosen until the user says otherwise. Blank where they must say. */
  usual: string;
}

/** `droppedOn` is the actor whose sheet the text's file was dropped on. */
export function destinationsOf(name: string, droppedOn: Actor.Implementation | null): Destinations {
  const mayCreate = game.user.can("ACTOR_CREATE");
  if (droppedOn) {
    const isMeant = droppedOn.name === name || isBlank(droppedOn);
    return { mayCreate, actors: [droppedOn], usual: isMeant ? droppedOn.uuid : "" };
  }
  // Several namesakes could not be told apart in the list. Dropping a file on one's sheet chooses it.
  const namesakes = namesakesOf(name);
  if (mayCreate) return { mayCreate, actors: namesakes.length === 1 ? namesakes : [], usual: NEW_ACTOR };
  return { mayCreate, actors: ownCharacters(), usual: "" };
}
