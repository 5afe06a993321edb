import { t } from "@lingui/core/macro";

export const standIn = {
  playFor: (name: string) => t`Play for ${name}`,
};
