/** Narrows a stored word to the ones this release knows. */
export function isOneOf<Word extends string>(words: readonly Word[], value: unknown): value is Word {
  return words.some((word) => word === value);
}

export function oneOf<Word extends string>(words: readonly Word[], value: unknown, fallback: Word): Word {
  return isOneOf(words, value) ? value : fallback;
}
