import { useEffect, useState } from "preact/hooks";
import { cookiesBlocked } from "../api/admissions";
import type { View } from "../api/types";
import { setStaysAwake, staysAwake, stopsMusic } from "../session/awake";
import { canPush, pushSubscription, setPush } from "../session/push";
import { m } from "../strings/more";
import { phoneWords } from "../strings/phones";
import { Toggle } from "../ui/controls";
import { complaint } from "../ui/messages";
import { TipsSwitch } from "./teaching/tip";

function PushSwitch({ code }: { code: string }) {
  const [on, setOn] = useState(false);
  const look = async () => setOn(Boolean(await pushSubscription()));
  useEffect(() => void look(), []);
  if (!isSecureContext) return null;
  if (cookiesBlocked.value) return <p class="muted small">{phoneWords.pushNeedsCookies}</p>;
  if (!canPush()) return <p class="muted small">{m.pushNeedsInstall}</p>;
  const flip = async (wanted: boolean) => {
    complaint.value = await setPush(code, wanted);
    await look();
  };
  return <Toggle label={m.push} value={on} onChange={flip} />;
}

/** What this phone does for its owner between moves. */
export function PhoneSwitches({ table }: { table: View }) {
  return (
    <>
      <Toggle
        label={phoneWords.stayAwake}
        {...(stopsMusic && { hint: phoneWords.stopsMusic })}
        value={staysAwake.value}
        onChange={setStaysAwake}
      />
      <TipsSwitch />
      {table.you.seat !== null && <PushSwitch code={table.code} />}
    </>
  );
}
