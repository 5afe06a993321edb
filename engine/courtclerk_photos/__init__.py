"""Reads a Verdict Book's figures from photographs of its pages.

`pages` and `intake` serve the API and need nothing extra. The rest runs in a job, and needs the `photos` extra.
"""
