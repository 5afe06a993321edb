"""Running tables on Redis. Every change goes through `submit.Tables.submit`."""
