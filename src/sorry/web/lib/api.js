// Requests to the server. Addresses are relative, so the game also works under a proxy's sub-path.

const PATIENCE_MS = 15000;
const UNREACHABLE =
  "The game's server cannot be reached. Check that it is running and that you are connected.";

export class ApiError extends Error {
  /**
   * @param {string} message in plain words, fit to show
   * @param {number} status 0 when no answer came from the game's server
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {number[]} statuses
 */
export function failedWith(error, ...statuses) {
  return error instanceof ApiError && statuses.includes(error.status);
}

/**
 * Sends a request, and gives the answer's JSON or text.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path after `api/`
 * @param {{body?: unknown, token?: string | null, patience?: number}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token, patience = PATIENCE_MS } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body !== undefined) headers.set("Content-Type", "application/json");

  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patience),
    });
    const text = await response.text();
    answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  }
  if (response.ok) return answer;
  if (answer.error) throw new ApiError(answer.error, response.status);
  // Not the game's own words, so a proxy is speaking for it.
  if (response.status >= 502) throw new ApiError(UNREACHABLE, 0);
  throw new ApiError(`The request was refused (${response.status} ${response.statusText}).`, response.status);
}

/**
 * @param {string} id
 * @param {string} [rest]
 */
export function tablePath(id, rest) {
  return `tables/${encodeURIComponent(id)}${rest ? `/${rest}` : ""}`;
}
