// Which of the frames drawn ahead answers an event, where there is no Python to draw one.
//
// `explorer` comes from display/frames.py. Its tree has one level for each control, in order:
//   a branch is { values, start, below }, where below[i] is the subtree for values[i], and `start`
//   is the place of the starting value; a leaf is the name of a frame's file.
// A state is { name of a control: value }.
//
// These functions follow Explorer's methods in display/explorer.py, and tests/web/test_frames.py
// shows that they choose the same states.

// The index of `wanted` in a branch's values. For a number that has no frame, take the next value
// in the direction of the move from `before`, so that a small move still does something.
function findPlace({ values, start }, wanted, before) {
  if (values.includes(wanted)) return values.indexOf(wanted);
  if (typeof wanted !== "number") return start;
  if (wanted > before) {
    const next = values.findIndex((value) => value > wanted);
    return next >= 0 ? next : values.length - 1;
  }
  const previous = values.findLastIndex((value) => value < wanted);
  return previous >= 0 ? previous : 0;
}

// Go down the tree to the frame nearest to `wanted`. A control missing from it takes its start.
function settle(explorer, wanted, before) {
  const state = {};
  const offered = {}; // for each control, the values that have frames
  let branch = explorer.tree;
  for (const { name } of explorer.screen.controls) {
    const place = findPlace(branch, wanted[name], before[name]);
    state[name] = branch.values[place];
    offered[name] = branch.values;
    branch = branch.below[place];
  }
  return { state, offered, file: branch };
}

// The state wanted once these values are set. A control marked in `restarts` goes back to its
// start when an earlier control changes, so it is left out, and `settle` fills it in.
function move(explorer, state, values) {
  const wanted = { ...state, ...values };
  let hasChanged = false;
  explorer.screen.controls.forEach(({ name }, level) => {
    if (hasChanged && explorer.restarts[level] && !(name in values)) delete wanted[name];
    hasChanged ||= wanted[name] !== state[name];
  });
  return wanted;
}

// The timeline turns like an odometer, its last control fastest. It stays put past either end.
function step(explorer, { state, offered }, by) {
  const wanted = { ...state };
  const names = explorer.screen.controls.map(({ name }) => name);
  const timeline = names.filter((name) => explorer.timeline.includes(name));
  for (const name of timeline.reverse()) {
    const values = offered[name];
    const place = values.indexOf(state[name]) + by;
    if (place >= 0 && place < values.length) return { ...wanted, [name]: values[place] };
    // This control wraps round to its other end, and the one before it takes the step.
    wanted[name] = by > 0 ? values[0] : values.at(-1);
  }
  return state;
}

function rewind(explorer, { state, offered }) {
  const wanted = { ...state };
  for (const name of explorer.timeline) wanted[name] = offered[name][0];
  return wanted;
}

// For each control, the values that have frames in this state.
export function listOffered(explorer, state) {
  return settle(explorer, state, state).offered;
}

// The name of the frame's file. An arrow key needs Python, so it leaves the frame as it is.
export function chooseFrame(explorer, state, event) {
  const current = settle(explorer, state, state);
  let wanted = move(explorer, state, event.set ?? {});
  if (event.step) wanted = step(explorer, current, event.step);
  if (event.rewind) wanted = rewind(explorer, current);
  return settle(explorer, wanted, state).file;
}
