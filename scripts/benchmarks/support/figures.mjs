// How every benchmark sums up and prints what it measured.

/** The least value that this share of them are within. @param {number[]} values @param {number} share @returns {number} */
export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

/**
 * A figure with a target has to say whether it meets it.
 * @param {string} what @param {string} measured @param {[] | [target: string, isMet: boolean]} verdict
 * @returns {void}
 */
export function report(what, measured, ...verdict) {
  const [target, isMet] = verdict;
  if (target && typeof isMet !== "boolean") throw new Error(`"${what}" has a target, but is not compared with it`);
  console.log(`${what}: ${measured}${target ? ` (target: ${target})${isMet ? "" : " MISSED"}` : ""}`);
}
