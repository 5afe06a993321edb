"""Work that is too heavy for the process that serves every table: RQ jobs whose answer a request waits for."""
