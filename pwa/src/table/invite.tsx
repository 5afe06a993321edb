import { useEffect, useState } from "preact/hooks";
import { type Reply, request, undecided } from "../api/client";
import type { Schemas } from "../api/types";
import { t } from "../strings/shell";

const JUST_LOADED_MS = 2500;

/** What anyone with the code may know. With `everyMs` it is kept fresh. `known` stands in until the first reply. */
export function useLobby(code: string, everyMs?: number, known?: Schemas["Lobby"] | null) {
  const [lobby, setLobby] = useState<Reply<Schemas["Lobby"]> | undefined>(
    known ? { ok: true, data: known } : undefined,
  );
  useEffect(() => {
    const load = async () => {
      const reply = await request<Schemas["Lobby"]>("GET", `/tables/${code}/lobby`);
      // Asking again and again for a table that is gone would use up this address's guesses.
      if (!reply.ok && reply.problem.status === 404) clearInterval(timer);
      setLobby((last) => (last?.ok && undecided(reply) ? last : reply));
    };
    const timer = everyMs ? setInterval(load, everyMs) : undefined;
    // What has only just come with the page needn't compete with the game's files.
    if (!known || performance.now() > JUST_LOADED_MS) void load();
    return () => clearInterval(timer);
  }, [code]);
  return lobby;
}

export function Invite({ code }: { code: string }) {
  const lobby = useLobby(code);
  const address = lobby?.ok ? lobby.data.join_url : "";
  return (
    <section class="invite card">
      <img src={`/api/v1/tables/${code}/qr.svg`} alt={t.qrCode} width="132" height="132" />
      <div>
        <p class="muted small">{t.scanToJoin}</p>
        <p class="code">{code}</p>
        <p class="address small">{address.replace(/^http:\/\//, "")}</p>
      </div>
    </section>
  );
}
