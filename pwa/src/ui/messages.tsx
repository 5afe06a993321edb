import { signal } from "@preact/signals";
import { t } from "../strings/shell";
import { Icon } from "./icons";

const BANNER_MS = 3500;

/** Why the last thing that was tried didn't happen. It stays until it is dismissed or something else is tried. */
export const complaint = signal<string | null>(null);

const banner = signal<string | null>(null);
let bannerTimer = 0;

export function announce(text: string) {
  banner.value = text;
  clearTimeout(bannerTimer);
  bannerTimer = window.setTimeout(() => (banner.value = null), BANNER_MS);
}

export function Messages() {
  return (
    <div class="messages">
      <div role="alert">
        {complaint.value && (
          <div class="complaint">
            <Icon name="alert" />
            <p>{complaint.value}</p>
            <button type="button" class="icon-button" aria-label={t.dismiss} onClick={() => (complaint.value = null)}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
      <div aria-live="assertive">
        {banner.value && (
          <p class="banner" key={banner.value}>
            <Icon name="bell" />
            {banner.value}
          </p>
        )}
      </div>
    </div>
  );
}
