"""The command line and the process supervisor."""
