/** The characters that the Danger Room can be given: the scene's tokens, the Actors tab and every compendium of actors. */
import * as v from "valibot";
import type { Source } from "../../../views/danger-room/setup";
import type { ReadonlyActor } from "../../../world/documents";
import { SYSTEM_ID } from "../../../world/system";
import { refusal, t } from "../../core/notifications";
import { isCharacter } from "../../data/documents";
import { read, world } from "../../readers/world";

type ActorPack = foundry.documents.collections.CompendiumCollection<"Actor">;

function actorPacks(): ActorPack[] {
  const packs = game.packs.filter(
    ({ documentName, collection }) => documentName === "Actor" && collection !== `${SYSTEM_ID}.objects`,
  );
  return packs as ActorPack[];
}

function entriesOf(all: readonly { uuid: string; name?: string }[]): Source["entries"] {
  return all
    .map(({ uuid, name = "" }) => ({ value: uuid, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
}

/** An entry's value is a UUID or, for a whole compendium, its id. */
export function sources(): Source[] {
  const fights = (actor: ReadonlyActor | null): boolean => actor !== null && !actor.system.inanimate;
  return [
    {
      label: t("dangerRoom.source.scene"),
      entries: entriesOf(world.canvas.tokens.filter(({ actor }) => fights(actor))),
    },
    { label: t("dangerRoom.source.actors"), entries: entriesOf(world.actors.filter(fights)) },
    ...actorPacks().map(({ collection, metadata: { label }, index }) => ({
      label,
      entries: [
        { value: collection, label: t("dangerRoom.source.all", { name: label }) },
        ...entriesOf(index.contents),
      ],
    })),
  ].filter(({ entries }) => entries.length > 0);
}

/** The characters that an entry stands for. A compendium's are read where they are, and not imported. */
export async function actorsAt(value: string): Promise<ReadonlyActor[]> {
  const known = world.actor(value);
  if (known) return [known];
  const pack = actorPacks().find(({ collection }) => collection === value);
  const found: unknown[] = pack ? await pack.getDocuments() : [await fromUuid(value)];
  const characters = found
    .filter((each): each is Actor.Implementation => each instanceof Actor.implementation)
    .filter(isCharacter);
  if (characters.length === 0) throw refusal("dangerRoomNoCharacter");
  return characters.map((actor) => read.actor(actor));
}

const dragSchema = v.pipe(v.string(), v.parseJson(), v.object({ type: v.literal("Actor"), uuid: v.string() }));

/** The same for what has been dropped. */
export function actorsDropped({ dataTransfer }: DragEvent): Promise<ReadonlyActor[]> {
  const { success, output } = v.safeParse(dragSchema, dataTransfer?.getData("text/plain"));
  if (!success) throw refusal("dangerRoomNoCharacter");
  return actorsAt(output.uuid);
}
