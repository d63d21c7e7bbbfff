// Times are the page's own, so they leave out the test driver.
//
// When a watched picture changes, a dot is put on the page for the same frame. Element Timing
// then says when that frame reached the screen, after layout, painting and compositing.
(pictures) => {
  const watch = (window.watch ??= { shown: [] });
  if (!watch.listening) {
    watch.listening = true;
    addEventListener("keydown", (event) => (watch.pressed = event.timeStamp), true);
    addEventListener("mouseup", (event) => (watch.released = event.timeStamp), true);
    new PerformanceObserver((list) => {
      for (const { element, renderTime } of list.getEntries()) {
        element?.remove();
        if (watch.shown.at(-1) !== renderTime) watch.shown.push(renderTime);
      }
      watch.wake?.();
    }).observe({ type: "element" });
  }

  function mark() {
    const dot = Object.assign(document.createElement("div"), { textContent: "." });
    dot.style = "position: fixed; top: 0; right: 0; z-index: 9999; contain: content";
    dot.setAttribute("elementtiming", "picture");
    document.body.append(dot);
  }
  for (const picture of pictures) {
    // A bitmap is not there until it has been decoded, and an emptied output is no picture.
    const changed = () => {
      const image = picture.querySelector("img, svg image");
      if (!image) {
        if (!picture.matches(".widget-output")) mark();
        return;
      }
      if (image.timed) return;
      image.timed = true;
      image.decode().then(mark, () => {});
    };
    picture.querySelectorAll("img, svg image").forEach((image) => (image.timed = true));
    new MutationObserver(changed).observe(picture, { childList: true, subtree: true });
  }

  watch.latency = async () => {
    while (!(watch.shown.at(-1) > watch.pressed)) {
      await new Promise((resolve, reject) => {
        watch.wake = resolve;
        setTimeout(reject, 30000, new Error("no new picture"));
      });
    }
    return watch.shown.find((time) => time > watch.pressed) - watch.pressed;
  };
};
