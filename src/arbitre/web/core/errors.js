import { t } from "./i18n.js";

/** What the host refused, in the player's language. A status of 0 means that it was not reached. */
export class HostError extends Error {
  /**
   * @param {number} status
   * @param {{text?: string, key?: string, rule?: string}} details
   */
  constructor(status, { text, key, rule }) {
    super(text ?? t("common-unreachable"));
    this.status = status;
    this.key = key;
    this.rule = rule;
  }
}
