export const sharingWords = {
  copy: "Copy",
  copyWhat: (what: string) => `Copy: ${what}`,
  copied: "The link is copied",
  notCopied: "The link is selected. Copy it from your browser’s menu.",
  share: "Share",
  shareWhat: (what: string) => `Share: ${what}`,
  qrCode: (what: string) => `QR code: ${what}`,
};
