// Answers without Python, from the frames drawn ahead. display/frames.py describes their tree.
import { add, tr } from "./page.js";

// The values that each control has frames for, in this state.
export function offered({ tree, screen: { controls } }, state) {
  let node = tree;
  return controls.map(({ name }) => {
    const { values, start, below } = node,
      place = values.indexOf(state[name]);
    node = below[place < 0 ? start : place];
    return values;
  });
}

export function frameFor({ tree, restarts, timeline, screen: { controls } }, state, event) {
  // Go down the tree, choosing a place at each level.
  function walk(choose) {
    let node = tree;
    const path = controls.map(({ name }, level) => {
      const count = node.values.length,
        place = choose(name, node, level);
      node = node.below[place];
      return { name, count, place };
    });
    return { file: node, path };
  }
  // The value if it is on offer, or else the next number that is, in the direction of travel.
  function nearest({ values, start }, value, from) {
    if (typeof value !== "number") return values.includes(value) ? values.indexOf(value) : start;
    const place =
      value > from ? values.findIndex((v) => v >= value) : values.findLastIndex((v) => v <= value);
    return place >= 0 ? place : value > from ? values.length - 1 : 0;
  }

  const set = event.set ?? {};
  let changed = false;
  const { file, path } = walk((name, node, level) => {
    if (changed && restarts[level] && !(name in set)) return node.start;
    const value = set[name] ?? state[name];
    changed ||= value !== state[name];
    return nearest(node, value, state[name]);
  });
  if (!event.step && !event.rewind) return file;

  // The timeline turns like an odometer, and has no state past either end.
  const stopped = path
    .filter(({ name }) => timeline.includes(name))
    .findLast((wheel) => {
      const next = wheel.place + event.step;
      wheel.place = event.rewind ? 0 : (next + wheel.count) % wheel.count;
      return wheel.place === next;
    });
  return stopped || event.rewind ? walk((name, node, level) => path[level].place).file : file;
}

export const loadFrame = (file) =>
  new Promise((resolve, reject) => {
    const script = add(document.head, "script", { src: `frames/${file}.js` });
    script.onload = () => {
      resolve(script.frame);
      script.remove();
    };
    script.onerror = () => {
      reject({ message: tr("The picture could not be loaded.") });
      script.remove();
    };
  });
