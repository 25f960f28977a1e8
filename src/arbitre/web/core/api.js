import { t } from "../text/common.js";
import { language } from "./i18n.js";

/** What the server refused, in the player's language. A status of 0 means that it was not reached. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{text?: string, key?: string, rule?: string}} details
   */
  constructor(status, { text, key, rule }) {
    super(text ?? t("unreachable"));
    this.status = status;
    this.key = key;
    this.rule = rule;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [method] POST by default if there is a body, else GET.
 * @property {unknown} [body] Sent as JSON, unless it is a file.
 * @property {string | null} [token]
 * @property {Record<string, string | number | string[]>} [query]
 */

/**
 * @param {string} path Under /api/.
 * @param {Call} call
 */
export async function send(path, { method, body, token, query } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body)
    headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const pairs = Object.entries({ lang: language(), ...query }).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, `${value}`]),
  );
  const response = await fetch(`/api/${path}?${new URLSearchParams(pairs)}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  if (!response) throw new ApiError(0, {});
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

/**
 * As `send`, for an answer in JSON.
 * @template T
 * @param {string} path
 * @param {Call} [call]
 * @returns {Promise<T>}
 */
export async function api(path, call) {
  return (await send(path, call)).json();
}

/**
 * Hand a file to the browser's downloads.
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const address = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
