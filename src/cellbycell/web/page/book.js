// The page's script starts here. The page can be read without any of it.
import { setUpCell } from "./cells.js";
import { Explorer } from "./explorers.js";
import { keepFitted } from "./fitting.js";
import { followRenumberedLink } from "./links.js";
import { finishOutput } from "./outputs.js";
import { readData } from "./settings.js";
import { offerWork } from "./work.js";

for (const element of document.querySelectorAll(".cell[data-key]")) {
  const cell = { key: element.dataset.key, ...readData(element) };
  for (const figure of element.querySelectorAll("figure")) {
    const board = readData(figure);
    if (board) new Explorer(figure, board, { cellKey: cell.key });
  }
  setUpCell(element, cell);
}
document.querySelectorAll(".result, .submission").forEach(finishOutput);
keepFitted(document);
offerWork(document.querySelector("main"), document.querySelector("footer"));

addEventListener("hashchange", followRenumberedLink);
followRenumberedLink();

// From this width on, screens.css puts the contents beside the text.
const hasNoRoomBesideText = matchMedia("(max-width: 81em)").matches;
if (hasNoRoomBesideText) document.querySelector(".contents details").open = false;
