/** The long words of powers and modifiers are known with one letter wrong, missing, added or swapped. */

const KNOWN =
  `absorption advantage autofire barrier charges concentration continuous control darkness defense deflection density
  desolidification duplication elemental endurance energy entangle explosion flight gliding healing illusions increase
  invisibility killing knockback leaping mental multipower negation penetrating piercing protection reduction reflection regeneration
  resistance resistant running shrinking stretching suppress swimming swinging telekinesis telepathy teleportation transfer
  transform tunneling`.split(/\s+/);

/** Two words that are one slip apart have one of these in common. */
function withOneLetterLess(word: string): string[] {
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}

const BY_SLIP = new Map(KNOWN.flatMap((word) => withOneLetterLess(word).map((slip) => [slip, word] as const)));

export function respelt(text: string): string {
  return text.replace(/(?<![a-z])[a-z]{6,17}(?![a-z])/gi, (word) => {
    const typed = word.toLowerCase();
    const meant = KNOWN.includes(typed)
      ? undefined
      : withOneLetterLess(typed)
          .map((slip) => BY_SLIP.get(slip))
          .find(Boolean);
    return meant ?? word;
  });
}
