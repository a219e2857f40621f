// How every benchmark sums up and prints what it measured.

/** The least value that this share of them are within. @param {number[]} values @param {number} share @returns {number} */
export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

/** @param {string} what @param {string} measured @param {string} target @returns {void} */
export function report(what, measured, target = "", isMet = true) {
  console.log(`${what}: ${measured}${target && ` (target: ${target})`}${isMet ? "" : " MISSED"}`);
}
