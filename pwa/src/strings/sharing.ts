import { t } from "@lingui/core/macro";

export const sharingWords = {
  copy: t`Copy`,
  copyWhat: (what: string) => t`Copy: ${what}`,
  copied: t`The link is copied`,
  notCopied: t`The link is selected. Copy it from your browser’s menu.`,
  share: t`Share`,
  shareWhat: (what: string) => t`Share: ${what}`,
  qrCode: (what: string) => t`QR code: ${what}`,
};
