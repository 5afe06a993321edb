import { afterEach, expect, test, vi } from "vitest";
import { bidForStream } from "./stream-slots";

afterEach(() => void vi.restoreAllMocks());

test("the three newest tabs on the screen hold the streams, and one that closes hands its own on", async () => {
  const [hidden, now] = [vi.spyOn(document, "hidden", "get"), vi.spyOn(Date, "now")];
  const tabs = [false, false, true, false, false, true].map((isHidden, opened) => {
    hidden.mockReturnValue(isHidden);
    now.mockReturnValue(opened);
    return bidForStream(() => {});
  });
  const holders = () => tabs.flatMap((tab, index) => (tab.held ? index : []));
  await vi.waitFor(() => expect(holders()).toEqual([1, 3, 4]), 4000);
  for (const tab of tabs.splice(3, 2)) tab.leave();
  await vi.waitFor(() => expect(holders()).toEqual([0, 1, 3]), 4000);
  for (const tab of tabs) tab.leave();
});
