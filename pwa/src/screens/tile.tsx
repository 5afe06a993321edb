import { Icon, type IconName } from "../ui/icons";

export interface Face {
  icon: IconName;
  title: string;
  lines: string[];
}

export function TileFace({ icon, title, lines }: Face) {
  return (
    <>
      <span class="emblem">
        <Icon name={icon} />
      </span>
      <span>
        <b>{title}</b>
        {lines.map((line) => (
          <small key={line} class="muted">
            {line}
          </small>
        ))}
      </span>
      <Icon name="next" />
    </>
  );
}
