// @ts-check
// Reaching the server. The token goes with each request, in case cookies are blocked.

const NO_LINE = "The Banker's computer did not answer. Try again: it will count only once.";
const token = new URLSearchParams(location.search).get("token");

/** @param {string} path @param {Record<string, string>} query */
export const address = (path, query = {}) => `${path}?${new URLSearchParams({ ...query, ...(token && { token }) })}`;

/**
 * Send one of the commands of banker.lobby.commands.py.
 * @param {string} command @param {object} body
 * @returns {Promise<{ refusal: string, passing?: boolean, reply?: any }>} A passing refusal is worth another try.
 */
export async function post(command, body) {
  const options = { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(8000) };
  try {
    const answer = await fetch(address(`/players/${command}`), options);
    if (!answer.ok) return { refusal: await answer.text(), passing: answer.status === 429 };
    return { refusal: "", reply: answer.status === 204 ? null : await answer.json() };
  } catch {
    return { refusal: NO_LINE, passing: true };
  }
}
