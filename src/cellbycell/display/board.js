// A picture and its caption, in Jupyter and on the web. `send` takes an event for
// Explorer.respond, and the function returned shows its answer.
export function board(root, { spoken, arrows }, send) {
  const add = (tag, name) =>
    root.appendChild(
      Object.assign(document.createElement(tag), { className: `cellbycell-${name}` }),
    );
  root.replaceChildren();
  root.classList.add("cellbycell-board");
  const notice = add("p", "notice"),
    picture = add("div", "picture"),
    caption = add("p", "caption");
  notice.role = "status";
  caption.ariaLive = "polite";
  picture.role = arrows ? "application" : "img";
  picture.ariaLabel = spoken;

  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  if (arrows) picture.tabIndex = 0;
  picture.onkeydown = (event) => {
    if (!arrows || !ARROWS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    send({ arrow: ARROWS[event.key] });
  };

  // The controls that a shape sets, as a function of the pointer's distance from somewhere.
  function reader(shape, action, whole) {
    const [sets, ...axes] = JSON.parse(action),
      scale = shape.getScreenCTM().a;
    return (...distances) => {
      const values = { ...sets };
      axes.forEach((axis, i) => axis && (values[axis[0]] += whole(distances[i] / scale / axis[1])));
      return values;
    };
  }
  picture.onclick = ({ target, clientX, clientY }) => {
    if (!target.dataset.click) return;
    const { left, top } = target.getBoundingClientRect();
    send({ set: reader(target, target.dataset.click, Math.floor)(clientX - left, clientY - top) });
  };
  picture.onpointerdown = ({ target, clientX, clientY, pointerId }) => {
    if (!target.dataset.drag) return;
    const values = reader(target, target.dataset.drag, Math.round);
    let last = JSON.stringify(values(0, 0));
    picture.setPointerCapture(pointerId); // the shape itself may be replaced as it moves
    picture.onpointermove = (event) => {
      const set = values(event.clientX - clientX, event.clientY - clientY);
      if (last !== (last = JSON.stringify(set))) send({ set });
    };
  };
  picture.onlostpointercapture = ({ target }) =>
    target === picture && (picture.onpointermove = null);

  // Only the panels that changed are replaced.
  let shown = [];
  return ({ panels = [], caption: text, refused = false }) => {
    root.classList.toggle("cellbycell-refused", refused);
    while (picture.children.length > panels.length) picture.lastChild.remove();
    panels.forEach((panel, i) => {
      if (i >= shown.length) picture.insertAdjacentHTML("beforeend", panel);
      else if (panel !== shown[i]) picture.children[i].outerHTML = panel;
    });
    shown = panels;
    caption.textContent = text;
    notice.textContent = "";
  };
}
