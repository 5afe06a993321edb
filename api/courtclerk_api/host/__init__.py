"""The machine that a server runs on, as the command line and the host page both need to know it. No Flask."""
