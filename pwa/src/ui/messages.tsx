import { effect, signal } from "@preact/signals";
import { isolateWithin } from "../strings/format";
import { t } from "../strings/shell";
import { Icon } from "./icons";

const BANNER_MS = 3500;
const READING_MS = 4000;

/** Why the last thing that was tried didn't happen. It goes when something else is tried, typed or opened. */
export const complaint = signal<string | null>(null);

/** How many docks are on the screen. A complaint goes in the one that is. */
export const docks = signal(0);

let complainedAt = 0;
let retiring = 0;

effect(() => {
  if (complaint.value) complainedAt = performance.now();
  clearTimeout(retiring);
  retiring = 0;
});

/** For when things have changed, so that the complaint may no longer be true. It first gets time to be read. */
export function retireComplaint() {
  if (!complaint.peek() || retiring) return;
  retiring = window.setTimeout(() => (complaint.value = null), complainedAt + READING_MS - performance.now());
}

for (const change of ["input", "online"]) addEventListener(change, retireComplaint);

const banner = signal<string | null>(null);
const alarm = signal<string | null>(null);
const timers = new Map<unknown, number>();

function show(slot: typeof banner, text: string) {
  slot.value = text;
  clearTimeout(timers.get(slot));
  timers.set(
    slot,
    window.setTimeout(() => (slot.value = null), BANNER_MS),
  );
}

export const bannerIsUp = () => banner.value !== null;

export const announce = (text: string) => show(banner, text);

/** Lights up the screen's edge, for what must be noticed on a phone that is silent and can't vibrate. */
export const flash = (text: string) => show(alarm, text);

/** It takes its own room, above a dock or a sheet, so that it covers no control and moves none. */
export function Complaint() {
  return (
    <div class="complaints" role="alert">
      {complaint.value && (
        <div class="complaint">
          <Icon name="alert" />
          <p>{isolateWithin(complaint.value)}</p>
          <button type="button" class="icon-button" aria-label={t.dismiss} onClick={() => (complaint.value = null)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}

/** What calls for attention and takes no taps. */
export function Signals() {
  return (
    <div class="signals" aria-live="assertive">
      {banner.value && (
        <p class="banner" key={banner.value}>
          <Icon name="bell" />
          {banner.value}
        </p>
      )}
      {alarm.value && (
        <p class="alarm">
          <b>
            <Icon name="gavel" /> {alarm.value}
          </b>
        </p>
      )}
    </div>
  );
}
