import { computed } from "@preact/signals";
import { TYPED_AWARDS } from "../games/blind-justice/books/kept";
import { gameIds } from "../games/registry";
import { club } from "../session/club";
import { BOOKS, KNOWN_CASES, LESSONS, releasedKey } from "../setup/released";
import { recall } from "../ui/storage";

const KEYS = [BOOKS, LESSONS, KNOWN_CASES, TYPED_AWARDS, ...gameIds.map(releasedKey)];

let moving: Promise<unknown> = Promise.resolve();

function moveIn() {
  moving = moving
    .then(async () => KEYS.some((key) => recall(key, null)) && (await import("./moving-van")).moveEverything())
    // It is all still on the phone, for the next try.
    .catch(() => {});
}

/** Hands the club whatever only this phone holds: now, when the phone gets a club, and when the network is back. */
export function moveInWhenPossible() {
  computed(() => Boolean(club.value)).subscribe(moveIn);
  addEventListener("online", moveIn);
}
