/**
 * For a value that is sure to be there by now, such as the greeting once a button is enabled.
 * @template Value
 * @param {Value | null | undefined} value
 */
export function known(value) {
  if (value === null || value === undefined) throw new TypeError("a part of the page ran before its data had come");
  return value;
}
