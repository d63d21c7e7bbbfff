// A finger that lands on a slider may be about to scroll the page, and a browser moves the slider
// all the same. So a touch counts only once it has gone sideways, or has lifted without scrolling.

const SIDEWAYS_PIXELS = 8; // how much further across than up or down it must go

// Call `onMove` whenever the reader really moves the slider.
export function listenToSlider(slider, onMove) {
  let undecided = null; // the touch, while it may still turn out to be a scroll

  function acceptTouch() {
    const hasMoved = undecided !== null && slider.value !== undecided.valueBefore;
    undecided = null;
    if (hasMoved) onMove();
  }

  slider.oninput = () => {
    if (undecided === null) onMove();
    else if (undecided.isScroll) slider.value = undecided.valueBefore;
  };
  slider.onpointerdown = ({ pointerType, clientX, clientY }) => {
    const touch = { x: clientX, y: clientY, valueBefore: slider.value, isScroll: false };
    undecided = pointerType === "touch" ? touch : null;
  };
  slider.onpointermove = ({ clientX, clientY }) => {
    if (undecided === null) return;
    const across = Math.abs(clientX - undecided.x);
    const upOrDown = Math.abs(clientY - undecided.y);
    if (across > upOrDown + SIDEWAYS_PIXELS) acceptTouch();
  };
  slider.onpointerup = acceptTouch;
  // The browser cancels the pointer when it starts to scroll.
  slider.onpointercancel = () => {
    if (undecided === null) return;
    undecided.isScroll = true;
    slider.value = undecided.valueBefore;
  };
  for (const ending of ["touchend", "touchcancel"]) {
    slider.addEventListener(ending, () => {
      undecided = null;
    });
  }
}
