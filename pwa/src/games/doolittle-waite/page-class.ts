import { useLayoutEffect } from "preact/hooks";

/** Marks the whole page while a screen is up, for styles outside that screen. Older TVs lack `:has()`. */
export function usePageClass(name: string | false) {
  useLayoutEffect(() => {
    if (!name) return;
    document.body.classList.add(name);
    return () => document.body.classList.remove(name);
  }, [name]);
}
