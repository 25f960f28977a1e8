// A ruleset's own words, in the page's language.

import { capitalise } from "../core/i18n.js";
import { request } from "../host.js";

export class Glossary {
  /** @param {string} ruleset */
  static async of(ruleset) {
    /** @type {{words: Record<string, string>}} */
    const { words } = await request(`rulesets/${ruleset}/words`);
    return new Glossary(words);
  }

  /** @param {Record<string, string>} words */
  constructor(words) {
    this.words = new Map(Object.entries(words));
  }

  /** @param {string} term */
  word(term) {
    return this.words.get(term.replaceAll(" ", "-")) ?? term;
  }

  /** @param {string} term */
  title(term) {
    return capitalise(this.word(term));
  }
}
