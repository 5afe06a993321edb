import { isolate } from "../strings/format";
import { h } from "../strings/host";
import { Button } from "../ui/controls";

interface RowProps {
  /** Tells its buttons from the other rows', for a screen reader. */
  name: string;
  title: string;
  detail: string[];
  deeds: Record<string, () => unknown>;
}

export function Row({ name, title, detail, deeds }: RowProps) {
  return (
    <li>
      <div class="host-row">
        <b>{isolate(title)}</b>
        <span class="muted small">{detail.filter(Boolean).join(" · ")}</span>
      </div>
      <div class="tools">
        {Object.entries(deeds).map(([deed, act]) => (
          <Button key={deed} kind="quiet" label={h.doTo(deed, name)} onClick={act}>
            {deed}
          </Button>
        ))}
      </div>
    </li>
  );
}
