import { useEffect } from "preact/hooks";
import { request } from "../api/client";
import type { Schemas } from "../api/types";
import { home, refreshClub } from "../session/club";
import { Loading } from "../session/lazy";
import { go } from "../ui/router";

const LOOKUP_MS = 1500;

/** A phone's club and drafts belong to the address that it has used, so such a phone stays there. */
function hasPast() {
  try {
    return Boolean(home.value?.club || home.value?.followed) || Object.keys(localStorage).some((key) => key !== "home");
  } catch {
    return true;
  }
}

async function lastingAddress(): Promise<string | undefined> {
  const [server, answered] = await Promise.all([request<Schemas["ServerFacts"]>("GET", "/server"), refreshClub()]);
  if (!server.ok || !server.data.local_name || !answered || hasPast()) return;
  const address = `http://${server.data.local_name}:${location.port || 80}/`;
  const found = fetch(`${address}healthz`, { mode: "no-cors" }).then(
    () => address,
    () => undefined,
  );
  return Promise.race([found, new Promise<undefined>((giveUp) => setTimeout(giveUp, LOOKUP_MS))]);
}

/** Moves a new phone on to the server's name, if it can look that up, so that a new address can't lose its club. */
export function Onward() {
  useEffect(() => void lastingAddress().then((address) => (address ? location.replace(address) : go("/", true))), []);
  return <Loading />;
}
