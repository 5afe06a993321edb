import "./host.css";
import { useEffect, useMemo } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Loading } from "../session/lazy";
import { h, size } from "../strings/host";
import { Choice } from "../ui/controls";
import { Icon } from "../ui/icons";
import { LanguageSwitch } from "../ui/language-switch";
import { Page, Stage, Strip } from "../ui/page";
import { Link } from "../ui/router";
import { Backups } from "./backups";
import { act, takeKeyFromAddress, useHost } from "./calls";
import { Contents } from "./contents";

type Facts = Schemas["HostFacts"];

const FACTS_MS = 2000;

function Invitation({ facts, refresh }: { facts: Facts; refresh: () => void }) {
  const chosen = new URL(facts.address).hostname.replace(/[[\]]/g, "");
  return (
    <section class="card stack host-invitation">
      <h2>{h.scan}</h2>
      <img src={facts.link.qr} alt={h.qr} width="260" height="260" />
      <p class="host-address" translate={false}>
        {facts.address}
      </p>
      <p class="muted">{h.sameWifi}</p>
      {facts.phone_has_arrived ? (
        <p class="good" role="status">
          <Icon name="check" /> {h.arrived}
        </p>
      ) : (
        <div class="host-causes small">
          <b>{h.noPhone}</b>
          <ul>
            {[...(facts.advice ? [facts.advice] : []), ...h.causes].map((cause) => (
              <li key={cause}>{cause}</li>
            ))}
          </ul>
        </div>
      )}
      {facts.choices.length > 1 && (
        <>
          <Choice
            label={h.otherAddress}
            options={facts.choices.map((each) => [each.host, `${each.host} (${each.interface || h.byName})`])}
            value={chosen}
            onChange={(host) => void act("PUT", "/address", { host }).then(refresh)}
          />
          <p class="muted small">{h.otherAddressHint}</p>
        </>
      )}
      <Link to="/" class="button plain">
        {h.playHere}
      </Link>
    </section>
  );
}

function Health({ facts }: { facts: Facts }) {
  const warnings = facts.healthy || facts.trouble ? facts.warnings : [h.storeDown, ...facts.warnings];
  return (
    <section class="card stack">
      <h2>{h.health}</h2>
      {!facts.healthy && <b class="bad">{h.unhealthy}</b>}
      {warnings.length === 0 && (
        <p class="good">
          <Icon name="check" /> {h.healthy}
        </p>
      )}
      {warnings.map((warning) => (
        <p class="host-warning" key={warning} role="alert">
          <Icon name="alert" /> {warning}
        </p>
      ))}
      <p class="muted small">
        {h.room(size(facts.free_bytes))} {h.keptIn} <code>{facts.data_dir}</code>
      </p>
      {facts.passphrase && <p class="muted small">{h.passphraseOn}</p>}
    </section>
  );
}

export function HostPage() {
  useMemo(takeKeyFromAddress, []);
  const { data: facts, reply, refresh } = useHost<Facts>("", FACTS_MS);
  useEffect(() => {
    const takeAnother = () => {
      takeKeyFromAddress();
      refresh();
    };
    addEventListener("hashchange", takeAnother);
    return () => removeEventListener("hashchange", takeAnother);
  }, []);
  const failure = reply && !reply.ok ? reply.problem : null;
  const shutOut = failure && failure.status >= 400 && failure.status < 500;
  return (
    <div class="host-page">
      <Page title={h.title} subtitle={facts && h.version(facts.version)} back={null}>
        {failure && !shutOut && <Strip warning text={h.stopped} />}
        <Stage>
          {!reply && <Loading />}
          {shutOut && (
            <p class="card">
              {h.needsKey} {h.needsKeyHow}
            </p>
          )}
          {facts && !shutOut && (
            <div class="host-columns">
              <div class="stack">
                <Invitation facts={facts} refresh={refresh} />
              </div>
              <div class="stack">
                <Health facts={facts} />
                <Backups />
                <Contents />
              </div>
            </div>
          )}
          <LanguageSwitch />
        </Stage>
      </Page>
    </div>
  );
}
