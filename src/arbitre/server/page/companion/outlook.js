// The game as the players at the table see it: past the windows that they have not cared to use.

import { Presenter } from "../game/presenter.js";

export class Outlook extends Presenter {
  /** How many windows a correction declines, so that it applies to what is shown. */
  get depth() {
    return this.session.game.ahead?.depth ?? 0;
  }

  get view() {
    const { game } = this.session;
    return this.past?.view ?? game.ahead?.view ?? game.view;
  }

  get log() {
    return this.past ? super.log : [...this.session.log, ...(this.session.game.ahead?.view.log ?? [])];
  }

  /**
   * @param {string} what The override's verb, without its first word.
   * @param {Record<string, Value>} args
   */
  correct(what, args, depth = this.depth) {
    return this.session.change("/commands", { verb: `override ${what}`, args, depth });
  }
}
