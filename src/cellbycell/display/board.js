// A picture and its caption, in Jupyter and on the web.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function addPart(root, tag, name) {
  const part = document.createElement(tag);
  part.className = `cellbycell-${name}`;
  root.append(part);
  return part;
}

function listenToArrows(picture, send) {
  picture.tabIndex = 0;
  picture.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    send({ arrow });
  };
}

// Read a shape's `Touch`, as svg.py writes it. Return a function from the pointer's offset, in
// pixels of the screen, to the values of the controls. `toWhole` rounds each value.
function readTouch(shape, action, toWhole) {
  const [sets, across, down] = JSON.parse(action);
  const scale = shape.getScreenCTM().a; // pixels of the screen to one of the panel
  return (right, below) => {
    const values = { ...sets };
    function count(axis, distance) {
      if (!axis) return;
      const [control, pixelsPerUnit] = axis;
      values[control] += toWhole(distance / scale / pixelsPerUnit);
    }
    count(across, right);
    count(down, below);
    return values;
  };
}

function listenToClicks(picture, send) {
  picture.onclick = ({ target, clientX, clientY }) => {
    if (!target.dataset.click) return;
    const valuesAt = readTouch(target, target.dataset.click, Math.floor);
    const { left, top } = target.getBoundingClientRect();
    send({ set: valuesAt(clientX - left, clientY - top) });
  };
}

function listenToDrags(picture, send) {
  picture.onpointerdown = (start) => {
    if (!start.target.dataset.drag) return;
    const valuesAt = readTouch(start.target, start.target.dataset.drag, Math.round);
    let lastSent = JSON.stringify(valuesAt(0, 0));
    picture.setPointerCapture(start.pointerId); // the shape itself may be replaced as it moves
    picture.onpointermove = ({ clientX, clientY }) => {
      const values = valuesAt(clientX - start.clientX, clientY - start.clientY);
      if (JSON.stringify(values) === lastSent) return;
      lastSent = JSON.stringify(values);
      send({ set: values });
    };
  };
  picture.onlostpointercapture = ({ target }) => {
    if (target === picture) picture.onpointermove = null;
  };
}

// Replace only the panels that differ from those that are shown.
function updatePanels(picture, shown, panels) {
  while (picture.children.length > panels.length) picture.lastChild.remove();
  panels.forEach((panel, place) => {
    if (place >= shown.length) picture.insertAdjacentHTML("beforeend", panel);
    else if (panel !== shown[place]) picture.children[place].outerHTML = panel;
  });
}

// Fill `root` with an empty board. `send` takes an event for Picture.respond, and the function
// returned shows its answer.
export function board(root, { spoken, arrows }, send) {
  root.replaceChildren();
  root.classList.add("cellbycell-board");
  const notice = addPart(root, "p", "notice");
  const picture = addPart(root, "div", "picture");
  const caption = addPart(root, "p", "caption");
  notice.role = "status";
  caption.ariaLive = "polite";
  picture.role = arrows ? "application" : "img";
  picture.ariaLabel = spoken;

  if (arrows) listenToArrows(picture, send);
  listenToClicks(picture, send);
  listenToDrags(picture, send);

  let shown = [];
  return ({ panels = [], caption: text, refused = false }) => {
    root.classList.toggle("cellbycell-refused", refused);
    updatePanels(picture, shown, panels);
    shown = panels;
    caption.textContent = text;
    notice.textContent = "";
  };
}
