import { useEffect, useState } from "preact/hooks";
import { type Reply, request } from "../../api/client";
import { shelfWords as words } from "../../strings/shelf";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Page, Stage } from "../../ui/page";
import { Link } from "../../ui/router";

/** A page that only says why it has nothing to show. */
export function Notice({ text, onRetry }: { text: string; onRetry?: (() => unknown) | undefined }) {
  return (
    <Page title={words.title} back="/shelf">
      <Stage>
        <p role="alert">{text}</p>
        {onRetry && <Button onClick={onRetry}>{words.tryAgain}</Button>}
      </Stage>
    </Page>
  );
}

/** The reply is undefined until it comes, and with no path. */
export function useReading<T>(path: string | null): [reply: Reply<T> | undefined, readAgain: () => Promise<void>] {
  const [reply, setReply] = useState<Reply<T>>();
  const read = async () => setReply(path ? await request<T>("GET", path) : undefined);
  useEffect(() => void read(), [path]);
  return [reply, read];
}

const THREE_DOTS = "M12 4a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M12 18a1 1 0 1 0 .01 0";

interface ItemProps {
  to: string;
  name: string;
  about: string;
  tag?: string | false;
  onMore?: () => void;
}

/** A set or a book. A tap opens it. */
export function Item({ to, name, about, tag, onMore }: ItemProps) {
  return (
    <li>
      <Link to={to} class="shelf-item">
        <b>
          <bdi translate={false}>{name}</bdi>
        </b>{" "}
        {tag && <span class="tag brass">{tag}</span>} <small class="muted">{about}</small>
      </Link>
      {onMore && (
        <button type="button" class="icon-button" aria-label={words.moreFor(name)} onClick={onMore}>
          <Icon path={THREE_DOTS} />
        </button>
      )}
    </li>
  );
}
