import "./share-link.css";
import { useId, useRef } from "preact/hooks";
import { sharingWords as words } from "../strings/sharing";
import { Button } from "./controls";
import { announce } from "./messages";

/** A link to pass on, with Copy, and with Share where the browser has it. `qr` is a picture's address. */
export function ShareLink({ label, url, qr }: { label: string; url: string; qr?: string }) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = () => {
    field.current?.select();
    // `navigator.clipboard` is missing on plain http, and this works everywhere.
    announce(document.execCommand("copy") ? words.copied : words.notCopied);
  };
  // Closing the phone's own dialog counts as a failure, and needs no message.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <div class="share-link stack">
      {qr && <img src={qr} alt={words.qrCode(label)} width="180" height="180" />}
      <div>
        <label for={id} class="muted small">
          {label}
        </label>
        <textarea id={id} ref={field} readOnly rows={3} translate={false} value={url} />
      </div>
      <div class="row">
        <Button label={words.copyWhat(label)} onClick={copy}>
          {words.copy}
        </Button>
        {"share" in navigator && (
          <Button label={words.shareWhat(label)} onClick={share}>
            {words.share}
          </Button>
        )}
      </div>
    </div>
  );
}
