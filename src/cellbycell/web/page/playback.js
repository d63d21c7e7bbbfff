// The buttons Back, Play and Step, for an explorer that has a timeline.
import { add, addButton } from "./elements.js";
import { tr } from "./settings.js";

function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class Playback {
  #explorer;
  #playButton;
  // A new symbol at each press of Play, or null while paused. A loop ends once this is not its own.
  #currentPlay = null;

  // `pace` is the seconds from one step of Play to the next.
  constructor(panel, explorer, pace) {
    this.#explorer = explorer;
    const row = add(panel, "div", { className: "buttons" });
    addButton(row, tr("Back"), () => explorer.act({ step: -1 }));
    this.#playButton = addButton(row, tr("Play"), () => {
      if (this.#currentPlay) this.pause();
      else this.#play(pace);
    });
    addButton(row, tr("Step"), () => explorer.act({ step: 1 }));
  }

  pause() {
    this.#currentPlay = null;
    this.#playButton.textContent = tr("Play");
  }

  async #play(pace) {
    const thisPlay = Symbol();
    this.#currentPlay = thisPlay;
    this.#playButton.textContent = tr("Pause");
    let event = this.#explorer.screen.last ? { rewind: true } : { step: 1 };
    while (this.#currentPlay === thisPlay) {
      const nextStepDue = sleep(1000 * pace);
      const stateBefore = JSON.stringify(this.#explorer.screen.state);
      await this.#explorer.enqueue(event);
      const { last, state } = this.#explorer.screen;
      const hasEnded = last || JSON.stringify(state) === stateBefore;
      if (hasEnded && this.#currentPlay === thisPlay) this.pause();
      await nextStepDue;
      event = { step: 1 };
    }
  }
}
