// Follows the games that an event's page shows as small boards.

import { disc, positionAfter, readMoves } from "./goban.js";

async function follow() {
  for (const board of document.hidden ? [] : document.querySelectorAll("[data-follows]")) {
    const reply = await fetch(board.getAttribute("data-follows") ?? "").catch(() => null);
    const text = reply?.ok && (await reply.text().catch(() => null));
    if (typeof text !== "string") continue;
    const moves = readMoves(text);
    const { stones, played } = positionAfter(moves, moves.length - 1);
    board.replaceChildren(...[...stones].map(([point, colour]) => disc(point, colour)), ...(played ? [disc(played, "last", 0.22)] : []));
  }
  setTimeout(follow, 4000);
}

void follow();
