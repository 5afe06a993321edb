"""RQ workers: one kind ends countdowns, the other sends push notices."""
