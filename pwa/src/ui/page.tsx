import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { hostTrouble } from "../api/trouble";
import { isolateWithin } from "../strings/format";
import { t } from "../strings/shell";
import { Button } from "./controls";
import { Icon } from "./icons";
import { Complaint, docks } from "./messages";
import { Link } from "./router";
import { sheetIsOpen } from "./sheet";
import { upgrade, upgradeReady } from "./upgrade";

interface PageProps {
  title: string;
  subtitle?: ComponentChildren;
  /** Where the arrow leads. Null leaves it out. */
  back?: string | null;
  /** Shown in the place of both. */
  tip?: ComponentChildren;
  /** Icon buttons at the right of the bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen. Its children are a `Stage` and, if it has actions, a dock. */
export function Page({ title, subtitle, tip, back = "/", tools, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · ${t.appName}`;
  }, [title]);
  return (
    <div class="page">
      <header class="bar">
        {back !== null && (
          <Link to={back} class="icon-button" label={back === "/" ? t.home : t.back}>
            <Icon name="back" />
          </Link>
        )}
        {tip}
        <div>
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {tools}
      </header>
      <main>
        <UpgradeOffer />
        {hostTrouble.value && <Strip warning text={hostTrouble.value} />}
        {children}
      </main>
    </div>
  );
}

/** The part of a screen that is read. It scrolls. */
export function Stage({ children }: { children: ComponentChildren }) {
  return <div class="stage stack">{children}</div>;
}

/** The part of a screen that is tapped. It stays under the thumb. */
export function Actions({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    docks.value++;
    return () => void docks.value--;
  }, []);
  return (
    <div class="dock">
      {!sheetIsOpen.value && <Complaint />}
      {children}
    </div>
  );
}

/** A line across the top of the page, with its buttons. */
export function Strip({ text, warning, children }: { text: string; warning?: boolean; children?: ComponentChildren }) {
  return (
    <div class={warning ? "strip warning" : "strip"} role={warning ? "alert" : "status"}>
      <p>{isolateWithin(text)}</p>
      {children && <div>{children}</div>}
    </div>
  );
}

export function UpgradeOffer() {
  if (!upgradeReady.value) return null;
  return (
    <Strip text={t.upgradeReady}>
      <Button onClick={upgrade}>{t.reload}</Button>
    </Strip>
  );
}

export function HttpsHint() {
  if (isSecureContext) return null;
  return (
    <p class="muted small">
      {t.httpsAdds} <Link to="/trust">{t.httpsHow}</Link>
    </p>
  );
}
