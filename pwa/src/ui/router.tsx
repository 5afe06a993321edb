import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { caughtBack, enter } from "./back";
import { complaint } from "./messages";
import { closeSheet } from "./sheet";

export const path = signal(location.pathname);

function arrive() {
  closeSheet();
  complaint.value = null;
  path.value = location.pathname;
}

addEventListener("popstate", () => caughtBack() || arrive());

export function go(to: string, replace = false) {
  enter(to, replace);
  arrive();
  scrollTo(0, 0);
}

export function Link(props: { to: string; class?: string; label?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(props.to);
  };
  return (
    <a href={props.to} class={props.class} aria-label={props.label} onClick={follow}>
      {props.children}
    </a>
  );
}
