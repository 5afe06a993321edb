import { useEffect, useState } from "preact/hooks";
import { request } from "../api/client";
import type { Schemas } from "../api/types";
import { Loading } from "../session/lazy";
import { m } from "../strings/more";
import { Choice } from "../ui/controls";
import { Icon } from "../ui/icons";
import { Actions, Page, Stage } from "../ui/page";
import { Link } from "../ui/router";

type Phone = keyof typeof m.phones;

function Steps({ secureAddress }: { secureAddress: string }) {
  const [phone, setPhone] = useState<Phone>(/Android/.test(navigator.userAgent) ? "android" : "iphone");
  useEffect(() => {
    // This fails until the phone trusts the certificate.
    const tryHttps = () =>
      fetch(`https://${location.host}/healthz`, { mode: "no-cors" }).then(
        () => location.replace(secureAddress),
        () => {},
      );
    void tryHttps();
    document.addEventListener("visibilitychange", tryHttps);
    return () => document.removeEventListener("visibilitychange", tryHttps);
  }, []);
  return (
    <>
      <Choice
        label={m.phoneKind}
        options={Object.entries(m.phones) as [Phone, string][]}
        value={phone}
        onChange={setPhone}
      />
      <ol class="steps">
        {m.trustSteps[phone].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <a class="button plain" href="/courtclerk-ca.crt">
        <Icon name="download" />
        <span>{m.getCertificate}</span>
      </a>
      <a class="button plain" href={secureAddress}>
        <Icon name="lock" />
        <span>{m.openSecurely}</span>
      </a>
      <p class="muted small">{m.trustSafe}</p>
    </>
  );
}

export function Trust({ code }: { code: string }) {
  const [available, setAvailable] = useState<boolean>();
  useEffect(() => {
    void request<Schemas["ServerFacts"]>("GET", "/server").then((reply) =>
      setAvailable(reply.ok && reply.data.local_authority),
    );
  }, []);
  const next = code ? `/t/${code}` : "/";
  const secure = location.protocol === "https:";
  return (
    <Page title={m.trustTitle}>
      <Stage>
        <p>{secure ? m.trustDone : m.trustWhy}</p>
        {available === undefined && <Loading />}
        {!secure && available && <Steps secureAddress={`https://${location.host}${next}`} />}
        {!secure && available === false && (
          <p class="card">
            {m.trustOff} <code>{m.trustCommand}</code>
          </p>
        )}
      </Stage>
      <Actions>
        {!secure && <p class="waiting muted small">{m.playWithoutHint}</p>}
        <Link to={next} class="button primary">
          {m.playWithout}
        </Link>
      </Actions>
    </Page>
  );
}
