import { t } from "./i18n.js";

/** What the host refused, in the player's language. A status of 0 means that it was not reached. */
export class HostError extends Error {
  /**
   * @param {number} status
   * @param {{text?: string, key?: string, rule?: string, trail?: (string | number)[], cause?: string}} details
   */
  constructor(status, { text, key, rule, trail = [], cause }) {
    super(text ?? t("common-unreachable"));
    this.status = status;
    this.key = key;
    this.rule = rule;
    /** The keys that lead to the field at fault, in what was sent. */
    this.trail = trail;
    /** What is wrong there, without its place. */
    this.reason = cause ?? this.message;
  }
}
