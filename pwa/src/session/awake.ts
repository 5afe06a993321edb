import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { recall, remember } from "../ui/storage";

const FETCH_VIDEO_AFTER_MS = 2000;

const { audioSession } = navigator as { audioSession?: { type: string } };

/** Whether keeping the screen on would stop the owner's music: on an iPhone or iPad that can't mix a page's sound. */
export const stopsMusic =
  /Apple/.test(navigator.vendor) && navigator.maxTouchPoints > 0 && !audioSession && !("wakeLock" in navigator);

export const staysAwake = signal(recall("awake", !stopsMusic));

export function setStaysAwake(value: boolean) {
  staysAwake.value = value;
  remember("awake", value);
}

/** Keeps the screen on. Safari grants that only during a tap, and takes it back, so every tap asks again. */
export function useAwake(needed: boolean) {
  const wanted = needed && staysAwake.value;
  useEffect(() => {
    if (!wanted) return;
    const hold = "wakeLock" in navigator ? holdLock() : holdVideo();
    document.addEventListener("visibilitychange", hold.renew);
    addEventListener("click", hold.renew, true);
    hold.renew();
    return () => {
      document.removeEventListener("visibilitychange", hold.renew);
      removeEventListener("click", hold.renew, true);
      hold.release();
    };
  }, [wanted]);
}

function holdLock() {
  let lock: WakeLockSentinel | undefined;
  let ended = false;
  const keep = (granted: WakeLockSentinel) => {
    void (ended ? granted : lock)?.release();
    lock = granted;
  };
  return {
    renew() {
      if (!document.hidden && (!lock || lock.released)) navigator.wakeLock.request("screen").then(keep, () => {});
    },
    release() {
      ended = true;
      void lock?.release();
    },
  };
}

/** Plain http has no wake lock, so there a silent video plays. It is fetched ahead, to start within the tap itself. */
function holdVideo() {
  let video: { enable(): Promise<unknown>; disable(): void } | undefined;
  const fetchVideo = async () => {
    const { default: NoSleep } = await import("nosleep.js");
    video = new NoSleep();
  };
  const timer = setTimeout(() => fetchVideo().catch(() => {}), FETCH_VIDEO_AFTER_MS);
  // The video works only with a sound track. An ambient one plays beside the owner's music instead of stopping it.
  if (audioSession) audioSession.type = "ambient";
  return {
    renew(event?: Event) {
      if (event?.type === "click") video?.enable().catch(() => {});
    },
    release() {
      clearTimeout(timer);
      video?.disable();
    },
  };
}
