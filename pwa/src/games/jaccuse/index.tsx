import { Dock } from "../../table/dock";
import { Stage } from "../../ui/page";
import type { GameScreens } from "../contract";

export const screens: GameScreens<"jaccuse"> = {
  Play: () => (
    <>
      <Stage>{null}</Stage>
      <Dock />
    </>
  ),
  Display: () => null,
  Summary: () => null,
  Options: () => null,
  Help: () => null,
  word: () => undefined,
};
