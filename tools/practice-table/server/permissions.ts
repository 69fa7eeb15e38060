import { type Data, type Stored, text } from "../shared/data";
import { actorOfToken, find, type Operation, OWNERSHIP, ownershipLevel, ROLES, type Step } from "../shared/world";

export const isGM = (user: Stored): boolean => Number(user.role) >= ROLES.ASSISTANT;

const onlyKeys = (changes: Data, allowed: string[]): boolean =>
  Object.keys(changes).every((key) => ["_id", "type", ...allowed].includes(key));

function actorOfCombatant(world: Data, combatant: Data): Data | undefined {
  const token = find(world, [
    { type: "Scene", id: text(combatant.sceneId) },
    { type: "Token", id: text(combatant.tokenId) },
  ]);
  return token ? actorOfToken(world, token) : find(world, [{ type: "Actor", id: text(combatant.actorId) }]);
}

/** What a user with Foundry's default Player role may write. */
export function playerMay(world: Data, userId: string, { action, type, parent }: Operation, data: Stored): boolean {
  const path: Step[] = [...parent, { type, id: data._id }];
  const subject = action === "create" ? data : (find(world, path) ?? {});
  const owns = (document: Data | undefined): boolean => ownershipLevel(document, userId) >= OWNERSHIP.OWNER;

  switch (type) {
    case "Actor":
    case "Item":
    case "ActiveEffect": {
      if (action === "create" && parent.length === 0) return false;
      // Picture data counts as an upload.
      if (text(data.img).startsWith("data:")) return false;
      if (action === "update" && "ownership" in data) return false;
      return owns(find(world, path.slice(0, path[0]?.type === "Scene" ? 3 : 1)));
    }
    case "Token":
      return action === "update" && owns(actorOfToken(world, subject));
    case "ChatMessage":
    case "Macro":
      return subject.author === userId && (data.author ?? userId) === userId;
    case "User":
      return action === "update" && data._id === userId && onlyKeys(data, ["hotbar", "flags", "character"]);
    case "Combat":
      return action === "update" && onlyKeys(data, ["round", "turn"]);
    case "Combatant": {
      const allowed = action === "create" || (action === "update" && onlyKeys(data, ["initiative", "flags", "system"]));
      return allowed && owns(actorOfCombatant(world, subject));
    }
    case "Wall":
    case "AmbientLight":
    case "Scene":
    case "JournalEntry":
    case "JournalEntryPage":
    case "Setting":
      return false;
  }
}
