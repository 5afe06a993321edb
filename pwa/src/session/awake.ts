import { useEffect } from "preact/hooks";

/** Keeps the screen on. Plain http has no wake lock, so there a silent video plays, started by a tap. */
export function useAwake(wanted: boolean) {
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
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  return {
    renew() {
      lock = lock.then((held) => (held && !held.released ? held : navigator.wakeLock.request().catch(() => undefined)));
    },
    release() {
      void lock.then((held) => held?.release());
    },
  };
}

function holdVideo() {
  let player: Promise<{ enable(): Promise<unknown>; disable(): void }> | undefined;
  return {
    renew(event?: Event) {
      if (event?.type !== "click") return;
      player ??= import("nosleep.js").then(({ default: NoSleep }) => new NoSleep());
      player.then((video) => video.enable()).catch(() => {});
    },
    release() {
      player?.then((video) => video.disable()).catch(() => {});
    },
  };
}
