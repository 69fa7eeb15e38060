/** One labelled step of a sum, so that every number can show its working. */
export interface Term {
  label: string;
  /** What its owner calls it, shown in place of the label. */
  name?: string;
  value: number;
}

/** A number with the labelled terms that add up to it. */
export interface Total {
  value: number;
  terms: Term[];
}

/** Adds up labelled terms. The first term is the base and stays even at 0; modifiers of 0 are only noise. */
export function sum(base: Term, ...modifiers: Term[]): Total {
  const terms = [base, ...modifiers.filter((term) => term.value !== 0)];
  return { value: addUp(terms.map((term) => term.value)), terms };
}

export function plus(total: Total, term: Term): Total {
  return term.value === 0 ? total : { value: total.value + term.value, terms: [...total.terms, term] };
}

export function addUp(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
