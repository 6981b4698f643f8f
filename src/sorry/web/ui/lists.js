// Safari has `at` and `findLast` only from 15.4.

/**
 * A list's last item, or the last that passes a test.
 * @template T @param {readonly T[]} items @param {(item: T) => unknown} [test] @returns {T | undefined}
 */
export const last = (items, test = () => true) => [...items].reverse().find(test);
