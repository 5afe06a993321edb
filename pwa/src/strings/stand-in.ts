import { sentences } from "./format";

export const standIn = sentences({
  playFor: (name: string) => `Play for ${name}`,
});
