const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  back: "M15 5l-7 7 7 7",
  backspace: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  bell: "M5 17h14l-2-3V9A5 5 0 0 0 7 9v5zM10 20h4",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  briefcase: "M3 8h18v12H3zM9 8V4h6v4M3 13h18M12 12v3",
  cards: "M9 3h11v15H9zM6 6l-3 1 4 15 7-2",
  check: "M4 13l5 5L20 6",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  close: "M6 6l12 12M18 6 6 18",
  coins: "M12 3a9 9 0 1 0 .01 0M15 9c-1-2-6-2-6 1s6 1 6 4-5 3-6 1M12 6v12",
  die: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
  flame: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3 1-3-1-6 1-10",
  gavel: "M13 3l7 7-4 4-7-7zM12.5 10.5 3 20M13 21h8",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  help: "M12 3a9 9 0 1 0 .01 0M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17v.1",
  home: "M3 9l9-5 9 5zM6 12v6M12 12v6M18 12v6M3 21h18",
  journal: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  next: "M9 5l7 7-7 7",
  pause: "M9 6v12M15 6v12",
  people: "M9 4a4 4 0 1 0 .01 0M2 21c0-8 14-8 14 0M16 5a4 4 0 0 1 0 7M19 15c2 1 3 3 3 6",
  phone: "M7 2h10v20H7zM11 18h2",
  plus: "M5 12h14M12 5v14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  robot: "M5 8h14v12H5zM12 8V4M12 3.5v.1M9.5 12.5v1M14.5 12.5v1M10 17h4M2 12v4M22 12v4",
  scales: "M12 3v18M7 21h10M4 7h16M2 15l3-8 3 8c-1 3-5 3-6 0M16 15l3-8 3 8c-1 3-5 3-6 0",
  screen: "M2 4h20v13H2zM8 21h8",
  search: "M10 3a7 7 0 1 0 .01 0M15 15l6 6",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4 6M17 5h4c0 4-2 6-4 6M12 15v6M8 21h8",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  up: "M5 15l7-7 7 7",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: a label goes beside it or on its button. A game's own icon is a `path` on a 24-unit square. */
export function Icon(props: { name: IconName } | { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"path" in props ? props.path : PATHS[props.name]} />
    </svg>
  );
}
